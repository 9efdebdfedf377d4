package io.platen.text;

/**
 * Spells numbers in ASCII digits, eight at a time. Whole words are stored, so arrays need slack.
 */
public final class DigitText {
  private static final long ZEROS = Words.repeat('0');
  private static final long E8 = 100_000_000;

  private DigitText() {}

  /** The eight digits of a value below 10^8, as bytes of 0 to 9 with the first digit lowest. */
  public static long spread(int value) {
    // Each step halves every lane, and divides by multiplying with a reciprocal.
    long fours = value / 10_000 | (long) (value % 10_000) << 32;
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - 100 * hundreds) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - 10 * tens) << 8;
  }

  /** Writes a value that is not negative, and returns the index after it. */
  public static int put(byte[] out, int at, long value) {
    if (value < E8) {
      return putLeading(out, at, (int) value);
    }
    long high = value / E8;
    int end =
        high < E8
            ? putLeading(out, at, (int) high)
            : putEight(out, putLeading(out, at, (int) (high / E8)), (int) (high % E8));
    return putEight(out, end, (int) (value - high * E8));
  }

  private static int putLeading(byte[] out, int at, int value) {
    long digits = spread(value);
    // The top bit keeps the last digit, so that zero is "0".
    int zeros = Words.before(digits | Long.MIN_VALUE);
    Words.put(out, at, (digits | ZEROS) >>> (8 * zeros));
    return at + 8 - zeros;
  }

  private static int putEight(byte[] out, int at, int value) {
    Words.put(out, at, spread(value) | ZEROS);
    return at + 8;
  }

  /**
   * Writes the last 1 to 18 digits of a value, with leading zeros, and returns the index after
   * them.
   */
  public static int putPadded(byte[] out, int at, long value, int count) {
    if (count > 8) {
      long high = value / E8;
      return putEight(out, putPadded(out, at, high, count - 8), (int) (value - high * E8));
    }
    Words.put(out, at, (spread((int) (value % E8)) | ZEROS) >>> (8 * (8 - count)));
    return at + count;
  }
}
