package io.platen.text;

/** The value of a run of decimal digits, eight at a time. */
public final class Digits {
  /** The most digits that an unsigned long always holds. */
  public static final int MOST = 19;

  public static final long ZEROS = Words.repeat('0');

  private static final long[] POWERS_OF_TEN = new long[32];

  static {
    POWERS_OF_TEN[0] = 1;
    for (int i = 1; i < MOST; i++) {
      POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
    }
  }

  private Digits() {}

  /** For an exponent of 0 to 18. */
  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent & 31];
  }

  /** The value of the 0 to 8 columns before {@code to}; -1 if one is not a digit. */
  public static long few(byte[] view, int to, int count) {
    long digits = (Words.get(view, to - 8) ^ ZEROS) & Words.last(count);
    // Adding 0x76 carries any byte above 9 into its high bit.
    if ((((digits + 0x7676767676767676L) | digits) & Words.HIGH_BITS) != 0) {
      return -1;
    }
    // Each multiplication joins neighbours: into pairs, then fours, then all eight.
    long pairs = (digits * (10 * 0x100 + 1)) >>> 8 & 0x00FF00FF00FF00FFL;
    long fours = (pairs * (100 * 0x10000 + 1)) >>> 16 & 0x0000FFFF0000FFFFL;
    return (fours * (10_000 * 0x100000000L + 1)) >>> 32;
  }

  /**
   * The value of up to {@link #MOST} columns; negative if one is not a digit, or it passes a long.
   */
  public static long many(byte[] view, int to, int count) {
    long low = few(view, to, Math.min(count, 8));
    long middle = few(view, to - 8, Math.max(0, Math.min(count - 8, 8)));
    long high = count > 16 ? few(view, to - 16, count - 16) : 0;
    return (low | middle | high) < 0 ? -1 : (high * 100_000_000 + middle) * 100_000_000 + low;
  }

  /** The index of the first column that is not a digit; {@code to} if all are. */
  public static int end(byte[] view, int from, int to) {
    int at = from;
    while (at < to && view[at] >= '0' && view[at] <= '9') {
      at++;
    }
    return at;
  }

  /** The value of two columns that are known to be digits. */
  public static int pair(byte[] view, int at) {
    return view[at] * 10 + view[at + 1] - '0' * 11;
  }
}
