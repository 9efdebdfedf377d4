package io.platen.read;

import org.jspecify.annotations.Nullable;

/**
 * The records of a source whose first byte lies from {@code start} up to {@code end}.
 *
 * @param exact the position at {@code start}; null where the split must find its own first record
 * @hidden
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

  /** What is left of it, once a scanner has come as far as this. */
  Split after(Position position) {
    return new Split(position.offset(), end, position);
  }

  /** One line of text, for {@link #decode}. */
  public String encode() {
    return start + " " + end + (exact == null ? "" : " " + exact.encode());
  }

  public static Split decode(String text) {
    String[] parts = text.split(" ", 3);
    return new Split(
        Long.parseLong(parts[0]),
        Long.parseLong(parts[1]),
        parts.length < 3 ? null : Position.decode(parts[2]));
  }
}
