package io.platen.read;

import io.platen.control.Verdict;
import io.platen.internal.read.RowFeed;
import io.platen.row.Row;
import java.io.Closeable;
import java.io.IOException;

/** Steps through the good records of some sources in one reused row, and so allocates nothing. */
public final class Cursor implements Closeable {
  private final RowFeed feed;

  /**
   * For {@code RecordReader}.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public Cursor(RowFeed feed) {
    this.feed = feed;
  }

  /**
   * Moves to the next good record; false at the end. Bad ones go to the policy.
   *
   * @throws ProblemException if the policy stops at one
   */
  public boolean next() throws IOException {
    return feed.next();
  }

  /** The current record. It is the same object each time. */
  public Row row() {
    return feed.row();
  }

  /**
   * Rejects the current record: its {@link Row#problem} goes to the policy, and its child records
   * become problems.
   */
  public void reject() {
    feed.reject();
  }

  /** How many records were bad so far. */
  public long problemCount() {
    return feed.problemCount();
  }

  /** Whether the order and the totals are right; final once {@link #next} has returned false. */
  public Verdict verdict() {
    return feed.reader().verdict();
  }

  /**
   * The position after the current record, from which another read can continue. If {@link #next}
   * has thrown a problem, the current record is the bad one.
   */
  public Position position() {
    return feed.reader().firstPosition();
  }

  /** The position within a list of sources. */
  public Progress progress() {
    return feed.reader().progress();
  }

  @Override
  public void close() throws IOException {
    feed.reader().close();
  }
}
