package io.platen.internal.read;

import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.IOException;
import org.apache.commons.io.IOUtils;

/** A reader's good records in one row. The bad ones go to a policy. */
public final class RowFeed {
  private final SourceReader reader;
  private final Row row;
  private final Policy policy;
  private long problems;

  /** Opens the reader's first source. */
  public RowFeed(Schema schema, SourceReader reader, Policy policy) throws IOException {
    this.reader = reader;
    this.row = new Row(schema);
    this.policy = policy;
    try {
      reader.open();
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(reader);
      throw e;
    }
  }

  /** Moves to the next good record; false at the end. */
  public boolean next() throws IOException {
    return next(reader, row);
  }

  /** The same for a loop that has this feed's reader and row at hand. */
  boolean next(SourceReader reader, Row row) throws IOException {
    while (reader.next(row)) {
      Problem problem = reader.problem();
      if (problem == null) {
        return true;
      }
      report(problem);
    }
    return false;
  }

  /** Reports the current record, which a later stage refused. */
  public void reject() {
    reader.reject();
    report(row.problem());
  }

  /** A problem at which the policy stops has not been handled. */
  void report(Problem problem) {
    reader.holdLast(true);
    policy.apply(problem, ++problems);
    reader.holdLast(false);
  }

  public SourceReader reader() {
    return reader;
  }

  public Row row() {
    return row;
  }

  public long problemCount() {
    return problems;
  }
}
