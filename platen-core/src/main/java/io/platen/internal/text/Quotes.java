package io.platen.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of a delimited record, by RFC 4180: only a field's first character opens a
 * quote, and only blanks may stand between the closing quote and the field's end. The framer needs
 * this to find a record's end, and the decoder to read each field where it lies.
 */
public final class Quotes {
  /** How a text ends. */
  public enum End {
    /** Outside any quotes. */
    CLOSED,
    /** Within a quoted field. */
    OPEN,
    /** At a closing quote that more of the field follows. */
    BROKEN
  }

  private static final int NO_QUOTE = -2;

  private final char delimiter;
  private final int quote;
  private final byte delimiterColumn;
  private final byte quoteColumn;

  /**
   * Of each wanted field: its first column and the one after, within any quotes and counted from
   * the text's start, and in the sign whether it has doubled quotes.
   */
  private final long[] places;

  private int fields;

  /** {@code wanted} is the number of fields whose places are kept. */
  public Quotes(char delimiter, @Nullable Character quote, int wanted) {
    this.delimiter = delimiter;
    this.quote = quote == null ? NO_QUOTE : quote;
    delimiterColumn = Glyph.column(Glyph.of(delimiter, 0));
    quoteColumn = Glyph.column(Glyph.of(this.quote, 0));
    places = new long[wanted];
  }

  /**
   * Goes through some columns.
   *
   * @param open whether they begin within a quoted field
   */
  public End follow(Columns text, int from, int to, boolean open) {
    fields = 0;
    for (int at = from; ; at++) {
      if (open || (at < to && text.codePointAt(at) == quote)) {
        int start = open ? at : at + 1;
        int first = text.indexOf(quote, start, to);
        at = first;
        while (at + 1 < to && text.codePointAt(at + 1) == quote) {
          at = text.indexOf(quote, at + 2, to);
        }
        keep(fields++, start - from, at - from, at > first);
        if (at == to) {
          return End.OPEN;
        }
        do {
          at++;
        } while (at < to && delimiter != ' ' && text.codePointAt(at) == ' ');
        if (at < to && text.codePointAt(at) != delimiter) {
          return End.BROKEN;
        }
        open = false;
      } else {
        at = passUnquoted(text, from, at, to);
      }
      if (at == to) {
        return End.CLOSED;
      }
    }
  }

  /**
   * Passes fields up to one that may be quoted, and returns the end of the last. The delimiters of
   * many columns are found at once, so no branch depends on a field's length.
   */
  private int passUnquoted(Columns text, int from, int first, int to) {
    byte[] view = text.bytes();
    long pattern = Words.repeat(delimiterColumn);
    // Wide characters all have the same column.
    boolean wide = delimiterColumn == Columns.WIDE;
    int count = fields;
    int start = first;
    for (int block = first; block < to; block += Long.SIZE) {
      long marks = Words.matches(view, block, Math.min(Long.SIZE, to - block), pattern);
      for (; marks != 0; marks &= marks - 1) {
        int end = block + Long.numberOfTrailingZeros(marks);
        if (wide && text.codePointAt(end) != delimiter) {
          continue;
        }
        keep(count++, start - from, end - from, false);
        start = end + 1;
        if (view[start] == quoteColumn) {
          fields = count;
          return end;
        }
      }
    }
    keep(count, start - from, to - from, false);
    fields = count + 1;
    return to;
  }

  /** Whether some columns end within quotes that they open. */
  public boolean leavesOpen(Columns text, int from, int to) {
    return text.indexOf(quote, from, to) < to && follow(text, from, to, false) == End.OPEN;
  }

  private void keep(int field, int start, int end, boolean hasDoubledQuotes) {
    if (field < places.length) {
      places[field] = start | (long) end << 32 | (hasDoubledQuotes ? Long.MIN_VALUE : 0);
    }
  }

  /** The fields that the last text had, or had begun where it was not {@link End#CLOSED}. */
  public int fields() {
    return fields;
  }

  public int start(int field) {
    return (int) places[field];
  }

  public int end(int field) {
    return (int) (places[field] >>> 32) & Integer.MAX_VALUE;
  }

  /** Whether a field holds quotes, each of which stands twice. */
  public boolean hasDoubledQuotes(int field) {
    return places[field] < 0;
  }
}
