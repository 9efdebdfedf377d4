package io.platen.decode;

import io.platen.text.Columns;
import io.platen.text.Words;

/** Finds the ends of a text within its blanks, NULs and padding, eight columns at a time. */
final class Trim {
  /** As padding: nothing more than blanks and NULs. */
  static final long NO_PADDING = 0;

  /** Clears the one bit by which a blank differs from a NUL. */
  private static final long NOT_BLANK = ~Words.repeat(' ');

  private Trim() {}

  /** Marks the bytes that are neither blank, NUL nor padding. */
  static long content(long word, long padding) {
    return padding == NO_PADDING
        ? Words.nonZero(word & NOT_BLANK)
        : Words.nonZero(word & NOT_BLANK, word ^ padding);
  }

  /** The index of the first content; {@code to} if there is none. */
  static int start(byte[] view, int from, int to, long padding) {
    for (int at = from; at < to; at += 8) {
      long marks = content(Words.get(view, at), padding);
      if (marks != 0) {
        return Math.min(to, at + Words.before(marks));
      }
    }
    return to;
  }

  /** The index after the last content; {@code from} if there is none. */
  static int end(byte[] view, int from, int to, long padding) {
    for (int at = to; at > from; at -= 8) {
      long marks = content(Words.get(view, at - 8), padding);
      if (marks != 0) {
        return Math.max(from, at - Words.after(marks));
      }
    }
    return from;
  }

  static boolean isBlank(int character) {
    return (character & ~' ') == 0;
  }

  /** A field's text without its outer blanks, for a message. */
  static String text(Columns columns, int from, int to) {
    int start = start(columns.bytes(), from, to, NO_PADDING);
    return columns.text(start, end(columns.bytes(), start, to, NO_PADDING));
  }
}
