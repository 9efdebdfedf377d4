package io.platen.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Scans of eight bytes at a time. A word's first byte is its lowest, and a byte is marked if it is
 * not zero.
 *
 * <p>A scan may load, and then ignore, up to {@link #SLACK} bytes on either side of its range.
 * Every array that is scanned keeps that margin.
 */
public final class Words {
  public static final int SLACK = 72;
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle PAIR =
      MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  static char pair(byte[] bytes, int at) {
    return (char) PAIR.get(bytes, at);
  }

  public static long get(byte[] bytes, int at) {
    return (long) WORD.get(bytes, at);
  }

  public static void put(byte[] bytes, int at, long word) {
    WORD.set(bytes, at, word);
  }

  /** A word of eight like bytes. */
  public static long repeat(int value) {
    return ONES * (value & 0xFF);
  }

  /**
   * The high bit of the first byte that is less than its byte in {@code bounds}, which are at most
   * 128. Later bytes may be marked wrongly.
   */
  public static long firstBelow(long word, long bounds) {
    return (word - bounds) & ~word & HIGH_BITS;
  }

  /** How many bytes come before the first marked one; 8 if none is marked. */
  public static int before(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** A mask of the first marked byte and all after it; 0 if none is marked. */
  public static long fromFirst(long marks) {
    long tops = (marks | -marks) & HIGH_BITS;
    return (tops << 1) - (tops >>> 7);
  }

  /** How many bytes come after the last marked one; 8 if none is marked. */
  public static int after(long marks) {
    return Long.numberOfLeadingZeros(marks) >>> 3;
  }

  /**
   * A mask of a word's first {@code count} bytes, 0 to 8. Two shifts, as one of 64 does nothing.
   */
  public static long first(int count) {
    return ~(-1L << (4 * count) << (4 * count));
  }

  /** A mask of a word's last {@code count} bytes, 0 to 8. */
  public static long last(int count) {
    return ~(-1L >>> (4 * count) >>> (4 * count));
  }

  /** The index of the first byte equal to those of {@code pattern}; {@code to} if there is none. */
  public static int indexOf(byte[] bytes, int from, int to, long pattern) {
    int at = from;
    long marks = firstBelow(get(bytes, at) ^ pattern, ONES);
    while (marks == 0 && at + 8 < to) {
      at += 8;
      marks = firstBelow(get(bytes, at) ^ pattern, ONES);
    }
    return Math.min(to, at + before(marks));
  }

  /** Whether a few bytes stand at an index, and end by {@code to}. */
  public static boolean has(byte[] bytes, int at, int to, byte[] expected) {
    if (expected.length > to - at) {
      return false;
    }
    for (int i = 0; i < expected.length; i++) {
      if (bytes[at + i] != expected[i]) {
        return false;
      }
    }
    return true;
  }

  /** One bit for each of 64 bytes, which is set if the byte is above 127. */
  static long highBitsOf64(byte[] bytes, int from) {
    long bits = 0;
    for (int i = 0; i < 64; i += 8) {
      bits |= highBits(get(bytes, from + i)) << i;
    }
    return bits;
  }

  /** A bit for each of 1 to 64 bytes, which is set where it is the pattern's. */
  static long matches(byte[] bytes, int from, int count, long pattern) {
    long others = othersOf32(bytes, from, pattern);
    if (count > 32) {
      others |= othersOf32(bytes, from + 32, pattern) << 32;
    }
    return ~others & (-1L >>> (Long.SIZE - count));
  }

  private static long othersOf32(byte[] bytes, int from, long pattern) {
    long bits = 0;
    for (int i = 0; i < 32; i += 8) {
      long other = get(bytes, from + i) ^ pattern;
      bits |= highBits(((other & ~HIGH_BITS) + ~HIGH_BITS) | other) << i;
    }
    return bits;
  }

  private static long highBits(long word) {
    // The multiplication gathers them in the last byte.
    return ((word & HIGH_BITS) * 0x0002040810204081L) >>> 56;
  }

  static void copy64(byte[] in, int from, byte[] out, int to) {
    for (int i = 0; i < 64; i += 8) {
      put(out, to + i, get(in, from + i));
    }
  }

  public static boolean isAscii(byte[] bytes, int from, int to) {
    if (to - from < 16) {
      int head = Math.min(8, to - from);
      long all = (get(bytes, from) & first(head)) | (get(bytes, to - 8) & last(head));
      return (all & HIGH_BITS) == 0;
    }
    long all = get(bytes, to - 16) | get(bytes, to - 8);
    for (int at = from; at < to - 16; at += 16) {
      all |= get(bytes, at) | get(bytes, at + 8);
    }
    return (all & HIGH_BITS) == 0;
  }
}
