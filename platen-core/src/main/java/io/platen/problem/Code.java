package io.platen.problem;

import java.util.Locale;

/** The kinds of problem. Each {@link #id} is stable from release to release. */
public enum Code {
  SHORT_RECORD,
  LONG_RECORD,
  /** The record is past "maxRecordLength". */
  RECORD_TOO_LONG,
  BAD_CHARSET,
  UNKNOWN_TYPE,
  /** A tuple on an operator's port is null, blank or the declared header. */
  BLANK_RECORD,
  /** The next record cannot be found, so the source ends here. */
  BROKEN_FRAMING,
  /** A whole file could not be read. */
  UNREADABLE_FILE,
  /** A file in a watched directory holds what was loaded before. */
  DUPLICATE_FILE,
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
  /** The value has no form in the user's class. */
  UNBINDABLE;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The code as error files spell it, such as {@code short-record}. */
  public String id() {
    return id;
  }
}
