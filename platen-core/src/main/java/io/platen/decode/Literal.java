package io.platen.decode;

import io.platen.text.Columns;
import io.platen.text.Words;

/**
 * A text of the schema's, to be recognised in a record.
 *
 * @param word its bytes, if it is a short ASCII text
 * @param fold the bit 0x20 in each byte of {@code word} that may differ by letter case
 * @param length in code points
 */
record Literal(String text, boolean anyCase, boolean isShort, long word, long fold, int length) {
  static Literal of(String text, boolean anyCase) {
    boolean isShort = text.length() <= 8;
    long word = 0;
    long fold = 0;
    for (int i = 0; isShort && i < text.length(); i++) {
      char c = text.charAt(i);
      isShort = c < 0x80;
      word |= (long) c << (8 * i);
      fold |= anyCase && Character.isLetter(c) ? 0x20L << (8 * i) : 0;
    }
    return new Literal(text, anyCase, isShort, word, fold, text.codePointCount(0, text.length()));
  }

  /** 1 if the columns hold exactly this text, else 0: as a number, it needs no branch. */
  int count(Columns columns, byte[] view, int from, int to) {
    if (!isShort) {
      return to - from == length && startsAt(columns, from) ? 1 : 0;
    }
    long difference =
        ((Words.get(view, from) ^ word) & ~fold & Words.first(length)) | (to - from - length);
    return (int) (~(difference | -difference) >>> 63);
  }

  boolean startsAt(Columns columns, int from) {
    for (int i = 0, at = from; i < text.length(); at++) {
      int expected = text.codePointAt(i);
      int found = columns.codePointAt(at);
      if (found != expected && !(anyCase && folded(found) == folded(expected))) {
        return false;
      }
      i += Character.charCount(expected);
    }
    return true;
  }

  private static int folded(int codePoint) {
    return Character.toLowerCase(Character.toUpperCase(codePoint));
  }
}
