package io.platen.internal.write.intake;

import io.platen.internal.text.Columns;
import io.platen.internal.text.Words;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ends of JSON's strings and words in the columns of a line that ends in a brace. Most
 * lie within two words, which are searched with no branch between them.
 */
final class JsonTokens {
  /** In place of an index. */
  static final int NONE = -1;

  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');
  private static final long BLANKS = Words.repeat(' ');
  private static final long COMMAS = Words.repeat(',');
  private static final long BRACES = Words.repeat('}');

  private JsonTokens() {}

  static int skipBlanks(byte[] view, int from) {
    int at = from;
    while (view[at] == ' ') {
      at++;
    }
    return at;
  }

  /** The index of the next comma, closing bracket or closing brace. */
  static int wordEnd(byte[] view, int from) {
    int at = from;
    int count;
    do {
      count = before(closers(Words.get(view, at)), closers(Words.get(view, at + 8)));
      at += count;
    } while (count == 16);
    return at;
  }

  private static long closers(long word) {
    // A bracket and a brace differ in one bit.
    return Words.firstBelow(word ^ COMMAS, Words.ONES)
        | Words.firstBelow((word | BLANKS) ^ BRACES, Words.ONES);
  }

  /** The index of the next quote, backslash or control character; at or past the end if none. */
  static int plainEnd(byte[] view, int from, int end) {
    int at = from;
    int count;
    do {
      count = before(stops(Words.get(view, at)), stops(Words.get(view, at + 8)));
      at += count;
    } while (count == 16 && at < end);
    return at;
  }

  private static long stops(long word) {
    return Words.firstBelow(word ^ QUOTES, Words.ONES)
        | Words.firstBelow(word ^ BACKSLASHES, Words.ONES)
        | Words.firstBelow(word, BLANKS);
  }

  /** How many of two words' bytes come before the first that is marked. */
  private static int before(long marks, long nextMarks) {
    int first = Words.before(marks);
    return first + (Words.before(nextMarks) & -(first >> 3));
  }

  /** The index of the quote that closes the string that an index opens, or {@link #NONE}. */
  static int stringEnd(byte[] view, int opening, int end) {
    int at = plainEnd(view, opening + 1, end);
    while (at < end && view[at] == '\\') {
      at = plainEnd(view, at + 2, end);
    }
    return view[opening] == '"' && at < end && view[at] == '"' ? at : NONE;
  }

  /**
   * The text between two such quotes; null if there are none, or it has an escape that JSON lacks.
   */
  static @Nullable String text(Columns line, int opening, int closing) {
    String text = closing == NONE ? null : line.text(opening + 1, closing);
    return text == null || text.indexOf('\\') < 0 ? text : unescape(text);
  }

  private static @Nullable String unescape(String text) {
    var plain = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        int kind = "\"\\/bfnrt".indexOf(text.charAt(++at));
        if (kind >= 0) {
          c = "\"\\/\b\f\n\r\t".charAt(kind);
        } else if (text.charAt(at) == 'u' && isHex(text, at + 1, at + 5)) {
          c = (char) HexFormat.fromHexDigits(text, at + 1, at + 5);
          at += 4;
        } else {
          return null;
        }
      }
      plain.append(c);
    }
    return plain.toString();
  }

  private static boolean isHex(String text, int from, int to) {
    int at = from;
    while (at < Math.min(to, text.length()) && HexFormat.isHexDigit(text.charAt(at))) {
      at++;
    }
    return at == to;
  }
}
