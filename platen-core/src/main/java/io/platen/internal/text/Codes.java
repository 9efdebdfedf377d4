package io.platen.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.jspecify.annotations.Nullable;

/**
 * The texts of one or two ASCII characters, each made once: flags and codes fill most files.
 * Threads may share it, since at worst two of them make the same text.
 */
public final class Codes {
  private static final String[] LETTERS = new String[256];

  static {
    for (char letter = 0; letter < LETTERS.length; letter++) {
      LETTERS[letter] = String.valueOf(letter);
    }
  }

  /** By the first character, and then by the second, or 0 if there is none. */
  private final @Nullable String[] @Nullable [] texts = new String[128][];

  Codes() {}

  /** The text of one character, which is shared if it is in Latin-1. */
  public static String letter(int character) {
    return character < LETTERS.length ? LETTERS[character] : Character.toString(character);
  }

  /** Null unless the bytes are one or two, and ASCII other than NUL. */
  @Nullable String of(byte[] bytes, int from, int to) {
    int more = to - from - 1;
    if (more >>> 1 != 0 || ((bytes[from] - 1) | (bytes[to - 1] - 1)) < 0) {
      return null;
    }
    int second = bytes[to - 1] & -more;
    @Nullable String[] row = texts[bytes[from]];
    if (row == null) {
      row = new String[128];
      texts[bytes[from]] = row;
    }
    String text = row[second];
    if (text == null) {
      text = more == 0 ? letter(bytes[from]) : new String(bytes, from, 2, US_ASCII);
      row[second] = text;
    }
    return text;
  }
}
