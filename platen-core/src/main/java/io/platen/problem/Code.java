package io.platen.problem;

import java.util.Locale;

/** The kinds of problem. Each {@link #id} is stable from release to release. */
public enum Code {
  SHORT_RECORD,
  LONG_RECORD,
  /** The record is longer than "maxRecordLength". */
  RECORD_TOO_LONG,
  BAD_CHARSET,
  /** A quoted field of a delimited record is not closed properly. */
  BAD_QUOTE,
  /** A delimited file's header has the columns in a different order from the schema. */
  WRONG_COLUMNS,
  UNKNOWN_TYPE,
  /** A tuple on an operator's port is null, blank or the declared header. */
  BLANK_RECORD,
  /** The next record cannot be found, so the source ends here. */
  BROKEN_FRAMING,
  /** A whole file could not be read. */
  UNREADABLE_FILE,

  /** A file in a watched directory holds what was loaded before. */
  DUPLICATE_FILE,
  /** A pushed buffer did not arrive, or arrived twice or too late. */
  MISSING_BUFFER,
  BAD_NUMBER,
  OUT_OF_RANGE,
  AMBIGUOUS_BLANKS,
  BAD_DATE,
  BAD_BOOLEAN,
  BAD_CHARACTER,
  /** The count of a repeat is null or out of bounds. */
  BAD_COUNT,
  /** A short record ends inside the field. */
  CUT_FIELD,
  REQUIRED,
  /** A value breaks its field's "min", "max", "pattern", "values" or "checkDigit". */
  INVALID_VALUE,
  /** The record's parent is missing, unknown or rejected. */
  ORPHAN,
  /** The record's group was to be read whole, and has more records than the limit. */
  GROUP_TOO_LARGE,
  /** The record is not allowed at this point in the file. It is still delivered. */
  OUT_OF_ORDER,
  /** A record that the order needs is absent, as in a truncated file. */
  MISSING_RECORD,
  /** A count, a sum or a repeated header field disagrees. Its record is still delivered. */
  WRONG_TOTAL,
  /** A value to be written is too wide for its field. */
  TOO_WIDE,
  /** A value to be written has decimals, or parts of a time, that its field lacks. */
  TOO_PRECISE,
  /** What was to be written would be read back as something else. */
  UNWRITABLE,
  /** A record to be written has a key or column that its type lacks. */
  UNKNOWN_FIELD,
  /** The input of "write" is not JSON Lines or CSV. */
  BAD_INPUT,
  /** The user's class cannot hold the value. */
  UNBINDABLE,
  /** A database refuses the record, as by a constraint. */
  REFUSED_ROW;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /**
   * Whether it concerns a file's order or totals, and so is reported beside a record rather than
   * instead of it.
   */
  public boolean failsFile() {
    return this == OUT_OF_ORDER || this == MISSING_RECORD || this == WRONG_TOTAL;
  }

  /** The code as error files spell it, such as {@code short-record}. */
  public String id() {
    return id;
  }
}
