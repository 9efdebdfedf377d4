package io.platen.text;

/** One UTF-8 sequence at a time, for the walk that gives each character its column. */
final class Utf8 {
  private Utf8() {}

  /** How many bytes the sequence has that begins with this byte, which is not ASCII. */
  static int sizeOf(byte lead) {
    return Integer.numberOfLeadingZeros(~lead << 24 | 0xFFFFFF);
  }

  /** The code point in the first bytes of a word; -1 if they are not its one valid form. */
  static int codePoint(int word, int size) {
    if (size == 2) {
      int value = (word & 0x1F) << 6 | (word >> 8 & 0x3F);
      return (word & 0xC000) == 0x8000 && value >= 0x80 ? value : -1;
    } else if (size == 3) {
      int value = (word & 0x0F) << 12 | (word >> 2 & 0xFC0) | (word >> 16 & 0x3F);
      boolean valid = value >= 0x800 && !Character.isSurrogate((char) value);
      return (word & 0xC0C000) == 0x808000 && valid ? value : -1;
    }
    int value =
        (word & 0x07) << 18 | (word << 4 & 0x3F000) | (word >> 10 & 0xFC0) | (word >> 24 & 0x3F);
    boolean valid = size == 4 && Character.isSupplementaryCodePoint(value);
    return (word & 0xC0C0C000) == 0x80808000 && valid ? value : -1;
  }
}
