package io.platen.read;

import io.platen.control.Verdict;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Steps through the good records of some sources in one reused row, and so allocates nothing. */
public final class Cursor implements Closeable {
  private final MultiFileReader reader;
  private final Row row;
  private final Policy policy;
  private long problems;

  /**
   * Reads one split of a source.
   *
   * @hidden
   */
  public Cursor(Schema schema, Source source, Split split, Policy policy) throws IOException {
    this(
        schema,
        new MultiFileReader(schema, new SchemaParser(schema, split), List.of(source)),
        policy);
  }

  /**
   * Opens the reader's first source.
   *
   * @hidden
   */
  public Cursor(Schema schema, MultiFileReader reader, Policy policy) throws IOException {
    this.reader = reader;
    this.row = new Row(schema);
    this.policy = policy;
    reader.open();
  }

  /**
   * Moves to the next good record; false at the end. Bad ones go to the policy.
   *
   * @throws ProblemException if the policy stops at one
   */
  public boolean next() throws IOException {
    while (reader.next(row)) {
      Problem problem = reader.problem();
      if (problem == null) {
        return true;
      }
      report(problem);
    }
    return false;
  }

  /** Reports the current record, which a binder refused. */
  void reject() {
    reader.reject();
    report(row.problem());
  }

  MultiFileReader reader() {
    return reader;
  }

  void report(Problem problem) {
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
    return reader.verdict();
  }

  /** The place after the current record, from which another read can go on. */
  public Position position() {
    return progress().inFirstSource();
  }

  /** The same among several sources. */
  public Progress progress() {
    return reader.progress();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
