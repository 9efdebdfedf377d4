package io.platen.internal.write.encode;

import io.platen.internal.row.Cells;

/**
 * Gives a value, which is not null, its text. A value that is rounded is changed in its cell too.
 */
interface Speller {
  /** The text is in {@link RecordBuffer#text}. */
  int TEXT = -1;

  /** There is none, for {@link RecordBuffer#fault}. */
  int REFUSED = -2;

  /** The text is the span in its cell, and is more than printable ASCII. */
  int SPAN = -3;

  /**
   * How many printable ASCII characters are now in {@link RecordBuffer#value}; or one of the above.
   */
  int spell(Cells cells, int slot, RecordBuffer draft);

  /** The least that {@link #spell} counts, but for an empty text. */
  default int shortest() {
    return 1;
  }

  /** Whether a spelling that is not in doubt can start or end with this character. */
  default boolean mayBeAtEnd(int character) {
    return true;
  }
}
