package io.platen.internal.read;

import io.platen.control.Verdict;
import io.platen.read.Position;
import io.platen.read.Progress;
import java.io.IOException;

/** A feed that reads in the caller's thread. */
abstract class SequentialFeed<T> implements ObjectFeed<T> {
  final RowFeed rows;

  SequentialFeed(RowFeed rows) {
    this.rows = rows;
    rows.reader().startMarking();
  }

  @Override
  public long problemCount() {
    return rows.problemCount();
  }

  @Override
  public Verdict verdict() {
    return rows.reader().verdict();
  }

  @Override
  public Position position() {
    return rows.reader().firstPosition();
  }

  @Override
  public Progress progress() {
    return rows.reader().progress();
  }

  @Override
  public void close() throws IOException {
    rows.reader().close();
  }
}
