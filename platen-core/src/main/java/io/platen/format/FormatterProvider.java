package io.platen.format;

import io.platen.schema.Schema;

/** An output format: makes a formatter for each file or thread. */
public interface FormatterProvider {
  Formatter create(Schema schema);

  /** Whether each record's bytes stand alone, so that several threads' output can be joined. */
  default boolean formatsRecordsAlone() {
    return false;
  }

  /**
   * Whether a file holds only one of a schema's {@link Tables}, so that each needs its own.
   *
   * @hidden
   */
  default boolean holdsOneTable() {
    return false;
  }
}
