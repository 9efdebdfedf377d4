package io.platen.format;

import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.Locale;

/** An output format: makes a formatter for each file or thread. */
public interface FormatterProvider {
  Formatter create(Schema schema);

  /**
   * For a format that {@link #holdsOneTable}: creates a formatter for the given table, which may
   * get no records.
   */
  default Formatter create(Schema schema, RecordType table) {
    return create(schema);
  }

  /** The extension of the files that Platen names. By default it is the name of this class. */
  default String extension() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** Whether each record's bytes stand alone, so that several threads' output can be joined. */
  default boolean formatsRecordsAlone() {
    return false;
  }

  /** Whether a file holds only one of a schema's {@link Tables}, so that each needs its own. */
  default boolean holdsOneTable() {
    return false;
  }
}
