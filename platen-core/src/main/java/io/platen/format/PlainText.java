package io.platen.format;

import io.platen.row.Cells;
import io.platen.text.Words;

/** Copies a text that needs no escape and no change of charset straight from its record. */
final class PlainText {
  private static final long BLANKS = Words.repeat(' ');
  private static final long QUOTES = Words.repeat('"');

  private PlainText() {}

  /**
   * Appends the text in a slot if it is printable ASCII with no quote and none of the bytes in
   * {@code special}; otherwise appends nothing and returns false.
   */
  static boolean copy(Cells cells, int slot, long special, Output out) {
    if (cells.tag(slot) != 0) {
      return false;
    }
    byte[] view = cells.columns().bytes();
    int from = cells.spanFrom(slot);
    int length = cells.spanTo(slot) - from;
    byte[] bytes = out.reserve(length);
    int at = out.size();
    long marks = 0;
    int done = 0;
    for (; length - done > 8; done += 8) {
      marks |= copyWord(view, from + done, bytes, at + done, special);
    }
    marks |= copyWord(view, from + done, bytes, at + done, special) & Words.first(length - done);
    out.resize(marks == 0 ? at + length : at);
    return marks == 0;
  }

  private static long copyWord(byte[] view, int from, byte[] bytes, int at, long special) {
    long word = Words.get(view, from);
    Words.put(bytes, at, word);
    // A borrow or a carry can only mark bytes after one that is marked rightly.
    long marks =
        word
            | (word + Words.ONES)
            | (word - BLANKS)
            | ((word ^ QUOTES) - Words.ONES)
            | ((word ^ special) - Words.ONES);
    return marks & Words.HIGH_BITS;
  }
}
