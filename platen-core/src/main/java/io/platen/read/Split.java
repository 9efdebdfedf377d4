package io.platen.read;

import io.platen.internal.text.StoredText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of a source whose first byte lies from {@code start} up to {@code end}. A {@link
 * Splitter} makes them, and any process may read one.
 *
 * @param end {@link Long#MAX_VALUE} for the last split of a source
 * @param exact the position at {@code start}; null where the split must find its own first record
 */
public record Split(long start, long end, @Nullable Position exact) {
  public static final Split WHOLE = from(Position.START);

  /** Everything from a position on. */
  public static Split from(Position position) {
    return new Split(position.offset(), Long.MAX_VALUE, position);
  }

  /** Whether it reaches the end of its source. */
  public boolean isLast() {
    return end == Long.MAX_VALUE;
  }

  /** The part of this split that follows a position. */
  public Split after(Position position) {
    return new Split(position.offset(), end, position);
  }

  /**
   * Encodes it as one line of text, which {@link #decode} reads in this and every later release.
   */
  public String encode() {
    return StoredText.join(";", start, end, exact == null ? "" : exact.encode());
  }

  public static Split decode(String text) {
    // The first release's blocks hold splits with blanks, and no version of their own.
    String current = text.contains(";") ? text : "1;" + text.replace(' ', ';') + ";";
    List<String> parts = StoredText.split("a split", current, ";", 3);
    String exact = parts.get(2).replace(";", "");
    return new Split(
        Long.parseLong(parts.get(0)),
        Long.parseLong(parts.get(1)),
        exact.isEmpty() ? null : Position.decode(exact));
  }
}
