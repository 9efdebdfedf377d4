package io.platen.decode;

import io.platen.text.Columns;
import io.platen.text.Words;

/**
 * Finds the ends of a text within its blanks, NULs and padding, eight columns at a time. Where a
 * text ends is random, so there is no branch on it within {@link #BLOCK} columns.
 */
final class Trim {
  /** As padding: nothing more than blanks and NULs. */
  static final long NO_PADDING = 0;

  /** Clears the one bit by which a blank differs from a NUL. */
  private static final long NOT_BLANK = ~Words.repeat(' ');

  private static final int BLOCK = 32;

  private Trim() {}

  /** Marks the bytes that are neither blank, NUL nor padding. */
  private static long content(long word, long padding) {
    return padding == NO_PADDING
        ? word & NOT_BLANK
        : Words.nonZero(word & NOT_BLANK, word ^ padding);
  }

  /** The index of the first content; {@code to} if there is none. */
  static int start(byte[] view, int from, int to, long padding) {
    return Math.min(to, from + margin(view, from, 1, to - from, padding));
  }

  /** The index after the last content; {@code from} if there is none. */
  static int end(byte[] view, int from, int to, long padding) {
    return Math.max(from, to - margin(view, to, -1, to - from, padding));
  }

  /**
   * How many columns lie between an edge and the first content; {@code length} or more if all do.
   *
   * @param way 1 to go on from the edge, and -1 to go back
   */
  static int margin(byte[] view, int edge, int way, int length, long padding) {
    int count = inBlock(view, edge, way, length, padding);
    for (int done = BLOCK; done < length && count == done; done += BLOCK) {
      count += inBlock(view, edge + way * done, way, length - done, padding);
    }
    return count;
  }

  private static int inBlock(byte[] view, int edge, int way, int length, long padding) {
    // Each word counts only if those before it were all margin.
    int count = inWord(view, edge, way, padding);
    if (length > 8) {
      count += inWord(view, edge + way * 8, way, padding) & (7 - count) >> 31;
    }
    if (length > 16) {
      count += inWord(view, edge + way * 16, way, padding) & (15 - count) >> 31;
    }
    if (length > 24) {
      count += inWord(view, edge + way * 24, way, padding) & (23 - count) >> 31;
    }
    return count;
  }

  private static int inWord(byte[] view, int edge, int way, long padding) {
    long marks = content(Words.get(view, way > 0 ? edge : edge - 8), padding);
    return way > 0 ? Words.before(marks) : Words.after(marks);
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
