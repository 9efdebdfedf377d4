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

  // Of each wanted field: its columns within any quotes, counted from the text's start.
  private final int[] starts;
  private final int[] ends;
  private final boolean[] doubled;

  private int fields;

  /** {@code wanted} is the number of fields whose places are kept. */
  public Quotes(char delimiter, @Nullable Character quote, int wanted) {
    this.delimiter = delimiter;
    this.quote = quote == null ? NO_QUOTE : quote;
    starts = new int[wanted];
    ends = new int[wanted];
    doubled = new boolean[wanted];
  }

  /**
   * Goes through some columns.
   *
   * @param open whether they begin within a quoted field
   */
  public End follow(Columns text, int from, int to, boolean open) {
    fields = 0;
    // The delimiters of 64 columns are found at once, so no branch depends on a field's length.
    long delimiters = Words.repeat(delimiter);
    int searched = from;
    long ahead = 0;
    for (int at = from; ; at++) {
      fields++;
      if (open || (at < to && text.codePointAt(at) == quote)) {
        int start = open ? at : at + 1;
        int first = text.indexOf(quote, start, to);
        at = first;
        while (at + 1 < to && text.codePointAt(at + 1) == quote) {
          at = text.indexOf(quote, at + 2, to);
        }
        if (at == to) {
          return End.OPEN;
        }
        keep(start - from, at - from, at > first);
        do {
          at++;
        } while (at < to && delimiter != ' ' && text.codePointAt(at) == ' ');
        if (at < to && text.codePointAt(at) != delimiter) {
          return End.BROKEN;
        }
        open = false;
        int passed = at + 1 - (searched - Long.SIZE);
        ahead = passed < Long.SIZE ? ahead & (-1L << passed) : 0;
        searched = Math.max(searched, at + 1);
      } else {
        int start = at;
        while (ahead == 0 && searched < to) {
          ahead = Words.matchesOf64(text.bytes(), searched, delimiters);
          searched += Long.SIZE;
        }
        at =
            delimiter > 0x7F
                ? text.indexOf(delimiter, at, to)
                : Math.min(to, searched - Long.SIZE + Long.numberOfTrailingZeros(ahead));
        ahead &= ahead - 1;
        keep(start - from, at - from, false);
      }
      if (at == to) {
        return End.CLOSED;
      }
    }
  }

  /** Whether some columns end within quotes that they open. */
  public boolean leavesOpen(Columns text, int from, int to) {
    return text.indexOf(quote, from, to) < to && follow(text, from, to, false) == End.OPEN;
  }

  private void keep(int start, int end, boolean hasDoubledQuotes) {
    if (fields <= starts.length) {
      starts[fields - 1] = start;
      ends[fields - 1] = end;
      doubled[fields - 1] = hasDoubledQuotes;
    }
  }

  /** The fields that the last text had, or had begun where it was not {@link End#CLOSED}. */
  public int fields() {
    return fields;
  }

  public int start(int field) {
    return starts[field];
  }

  public int end(int field) {
    return ends[field];
  }

  /** Whether a field holds quotes, each of which stands twice. */
  public boolean hasDoubledQuotes(int field) {
    return doubled[field];
  }
}
