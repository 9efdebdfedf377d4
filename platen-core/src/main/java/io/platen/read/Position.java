package io.platen.read;

import io.platen.internal.text.StoredText;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A point between two records, from which a later read can continue exactly. Every other stored
 * form of progress holds one of these.
 *
 * @param offset the next byte
 * @param line the lines, or records where there are no lines, that come before it; -1 if unknown
 * @param framer the framer's state; a {@link Parser} of your own may keep any number here
 * @param sequence the state, the open totals and the parents; empty where the schema has none
 * @param counts the record counters for autofilled fields
 */
public record Position(long offset, long line, long framer, String sequence, String counts) {
  private static final String NO_COUNTS = "0//";
  private static final String KIND = "a position";
  private static final Pattern COUNTS =
      Pattern.compile("-?N(/(N(,N)*+)?){2}".replace("N", "[0-9]{1,18}"));

  public static final Position START = new Position(0, 0, 0);

  public Position(long offset, long line, long framer) {
    this(offset, line, framer, "", NO_COUNTS);
  }

  /**
   * Encodes it as one line of text, which {@link #decode} reads in this and every later release.
   */
  public String encode() {
    return StoredText.join(":", offset, line, framer, sequence, counts);
  }

  public static Position decode(String text) {
    List<String> parts = StoredText.split(KIND, text, ":", 5);
    try {
      long offset = Long.parseLong(parts.get(0));
      long line = Long.parseLong(parts.get(1));
      long framer = Long.parseLong(parts.get(2));
      if (offset >= 0 && line >= -1 && COUNTS.matcher(parts.get(4)).matches()) {
        return new Position(offset, line, framer, parts.get(3), parts.get(4));
      }
    } catch (NumberFormatException damaged) {
      // Refused below.
    }
    throw StoredText.refusal(KIND, text);
  }
}
