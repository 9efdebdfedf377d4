package io.platen.text;

import org.jspecify.annotations.Nullable;

/**
 * Follows the quotes of a delimited record, by RFC 4180: only a field's first character opens one,
 * and only blanks may stand between the closing quote and the field's end. The framer needs this to
 * find a record's end, and the decoder to refuse what univocity would guess at.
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

  private final char delimiter;
  private final int quote;
  private int delimiters;
  private int cut;

  public Quotes(char delimiter, @Nullable Character quote) {
    this.delimiter = delimiter;
    this.quote = quote == null ? -1 : quote;
  }

  /**
   * Goes through a text.
   *
   * @param open whether it begins within a quoted field
   * @param wanted the number of fields after which {@link #cut} lies
   */
  public End follow(String text, boolean open, int wanted) {
    delimiters = 0;
    cut = text.length();
    for (int at = 0; ; at++) {
      if (open || (at < text.length() && text.charAt(at) == quote)) {
        at = afterClosingQuote(text, open ? at : at + 1);
        if (at < 0 || (at < text.length() && text.charAt(at) != delimiter)) {
          return at < 0 ? End.OPEN : End.BROKEN;
        }
        open = false;
      }
      at = text.indexOf(delimiter, at);
      if (at < 0) {
        return End.CLOSED;
      } else if (++delimiters == wanted) {
        cut = at;
      }
    }
  }

  private int afterClosingQuote(String text, int from) {
    int at = text.indexOf(quote, from);
    while (at >= 0 && at + 1 < text.length() && text.charAt(at + 1) == quote) {
      at = text.indexOf(quote, at + 2);
    }
    if (at < 0) {
      return -1;
    }
    do {
      at++;
    } while (at < text.length() && text.charAt(at) == ' ' && delimiter != ' ');
    return at;
  }

  /** The fields that the last text had, or had begun where it was not {@link End#CLOSED}. */
  public int fields() {
    return delimiters + 1;
  }

  /** The index after the wanted fields of the last text. */
  public int cut() {
    return cut;
  }
}
