package io.platen.read;

import io.platen.control.Verdict;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.SchemaParser;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of one source after another into rows. Implement it for a format of your own,
 * and a {@link MultiFileReader} adds file sets, skipping, autofilled fields and resuming. One
 * thread at a time may use it.
 */
public interface Parser extends Closeable {
  /** The parser of the fixed-width and delimited records that a schema describes. */
  static Parser of(Schema schema) {
    return new SchemaParser(schema, ChosenFields.ALL);
  }

  /**
   * Leaves any earlier source, and starts on this one.
   *
   * @param from at offset 0, or else what {@link #position} once gave for this source
   */
  void reset(Source source, Position from) throws IOException;

  /**
   * Refills the caller's row with the next record, or else finds a {@link #problem} in its place.
   * Where the source {@linkplain Source#mayGrow may grow}, it ends before an unfinished record.
   *
   * @return false at the source's end
   */
  boolean next(Row row) throws IOException;

  /** Why the last record is bad; null if it is good, and in the row. */
  @Nullable Problem problem();

  /**
   * Skips the next record, good or bad. A {@link #problem} of order or totals is not a record, and
   * is still reported.
   *
   * @param spare a row that it may overwrite
   * @return false at the source's end
   */
  default boolean skip(Row spare) throws IOException {
    return next(spare);
  }

  /** Whether the order and the totals of the source are right so far. */
  default Verdict verdict() {
    return Verdict.PASSED;
  }

  /** The position after the last record. */
  Position position();

  /** Whether the source has ended before an unfinished record. */
  default boolean leftUnfinished() {
    return false;
  }

  /** Closes the stream that it opened from its source, if any. It may be reset afterwards. */
  @Override
  void close() throws IOException;
}
