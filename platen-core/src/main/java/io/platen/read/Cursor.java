package io.platen.read;

import io.platen.control.Verdict;
import io.platen.decode.Decoder;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;

/** Steps through the good records of a source in one reused row, and so allocates nothing. */
public final class Cursor implements Closeable {
  private final RecordScanner scanner;
  private final Decoder decoder;
  private final Row row;
  private final Policy policy;
  private long problems;

  public Cursor(Schema schema, Source source, Split split, Policy policy) throws IOException {
    this.scanner = RecordScanner.open(schema, source, split);
    this.decoder = new Decoder(schema, scanner.encoding());
    this.row = scanner.row();
    this.policy = policy;
  }

  /**
   * Moves to the next good record; false at the end. Bad ones go to the policy.
   *
   * @throws ProblemException if the policy stops at one
   */
  public boolean next() throws IOException {
    while (scanner.next()) {
      Problem problem = scanner.problem();
      if (problem == null && scanner.decode(decoder, row)) {
        return true;
      }
      report(problem == null ? row.problem() : problem);
    }
    return false;
  }

  /** Reports the current record, which a binder refused. */
  void reject() {
    scanner.reject();
    report(row.problem());
  }

  private void report(Problem problem) {
    policy.apply(problem, ++problems);
  }

  /** The current record. It is the same object each time. */
  public Row row() {
    return row;
  }

  /** How many records were bad so far. */
  public long problemCount() {
    return problems;
  }

  /** Whether the order and the totals are right; final once {@link #next} has returned false. */
  public Verdict verdict() {
    return scanner.verdict();
  }

  /** The place after the current record, from which another read can go on. */
  public Position position() {
    return scanner.position();
  }

  @Override
  public void close() throws IOException {
    scanner.close();
  }
}
