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
  /** The value has no form in the user's class. */
  UNBINDABLE;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The code as error files spell it, such as {@code short-record}. */
  public String id() {
    return id;
  }
}
