package io.platen.internal.read.frame;

import io.platen.internal.text.Characters;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the delimiters of lines in the bytes of any charset. */
public final class LineEnds {
  /** The longest first. */
  private final byte[][] delimiters;

  private final int unit;
  private final int longest;
  private final boolean overlaps;

  /** Null where a delimiter's bytes cannot be the later part of a character. */
  private final @Nullable Characters characters;

  // The scan stops at bytes near to the first that is not zero in each delimiter.
  private final int keyIndex;
  private final long pattern;
  private final long bounds;

  // The last delimiter that was found, if its bytes alone make it one. The next is likely the same.
  private long usual = -1;
  private long usualMask;
  private int usualSize;

  private int size;
  private int boundary;

  /** All the words that the last search loaded, or-ed together. */
  private long seen;

  /** {@code delimiter} is null for LF, CRLF and CR, and in EBCDIC also NL. */
  public LineEnds(Encoding encoding, @Nullable String delimiter) {
    if (delimiter != null) {
      delimiters = new byte[][] {encoding.encode(delimiter)};
    } else if (encoding.isEbcdic()) {
      delimiters = new byte[][] {{0x0D, 0x25}, {0x0D, 0x15}, {0x0D}, {0x25}, {0x15}};
    } else {
      delimiters =
          new byte[][] {encoding.encode("\r\n"), encoding.encode("\r"), encoding.encode("\n")};
    }
    byte[] last = delimiters[delimiters.length - 1];
    unit = encoding.unit();
    longest = delimiters[0].length;
    overlaps = delimiter != null && overlapsItself(last);
    characters = encoding.beginsCharacter(last[0]) ? null : new Characters(encoding);
    keyIndex = Math.max(0, Arrays.mismatch(last, 0, unit, new byte[unit], 0, unit));
    int centre = 0;
    for (byte[] each : delimiters) {
      centre |= each[keyIndex] & 0xFF;
    }
    int spread = 0;
    for (byte[] each : delimiters) {
      spread = Math.max(spread, (each[keyIndex] & 0xFF) ^ centre);
    }
    pattern = Words.repeat(centre);
    bounds = Words.repeat(spread + 1);
  }

  private boolean overlapsItself(byte[] delimiter) {
    for (int shift = unit; shift < delimiter.length; shift += unit) {
      if (Arrays.equals(
          delimiter, shift, delimiter.length, delimiter, 0, delimiter.length - shift)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a search that starts anywhere finds only the delimiters that one from the top does. */
  public boolean canBeEntered() {
    return characters == null && !overlaps;
  }

  /** The bytes of the longest delimiter. */
  public int longest() {
    return longest;
  }

  /**
   * The index of the first delimiter from a character's start on, with its bytes in {@link #size};
   * -1 if the window has none for certain.
   */
  int find(Window window, int from) {
    byte[] bytes = window.bytes();
    int limit = window.limit();
    int hit = near(bytes, from + keyIndex, limit, 0);
    int at = hit - keyIndex;
    return ((at - from) & (unit - 1)) == 0 && isUsualAt(window, at)
        ? at
        : confirm(window, from, hit);
  }

  /** Whether the delimiter that was found last stands here again, and so has this {@link #size}. */
  boolean isUsualAt(Window window, int at) {
    size = usualSize;
    return at + usualSize <= window.limit() && (Words.get(window.bytes(), at) & usualMask) == usual;
  }

  /** Whether every delimiter has a byte that ends a {@link PlainRun}, and starts with it. */
  boolean endPlainRuns() {
    for (byte[] delimiter : delimiters) {
      if ((delimiter[0] & 0xFF) >= PlainRun.LOWEST) {
        return false;
      }
    }
    return true;
  }

  /** The index of the first byte that may be a delimiter's; {@code to} if there is none. */
  private int near(byte[] bytes, int from, int to, long seenBefore) {
    long all = seenBefore;
    for (int at = from; at < to; at += 16) {
      long first = Words.get(bytes, at);
      long second = Words.get(bytes, at + 8);
      all |= first | second;
      long early = Words.firstBelow(first ^ pattern, bounds);
      long late = Words.firstBelow(second ^ pattern, bounds);
      if ((early | late) != 0) {
        seen = all;
        return Math.min(to, at + (early != 0 ? Words.before(early) : 8 + Words.before(late)));
      }
    }
    seen = all;
    return to;
  }

  /** True only if no byte that {@link #find} passed was above 127. */
  boolean sawOnlyAscii() {
    return keyIndex == 0 && (seen & Words.HIGH_BITS) == 0;
  }

  private int confirm(Window window, int from, int firstHit) {
    byte[] bytes = window.bytes();
    int limit = window.limit();
    // Past this, a delimiter could still turn out longer.
    int certain = window.ended() ? limit : limit - longest + 1;
    boundary = from;
    if (characters != null) {
      characters.reset();
    }
    for (int hit = firstHit; hit < limit; hit = near(bytes, hit + 1, limit, seen)) {
      int at = hit - keyIndex;
      if (at >= certain) {
        break;
      }
      size = ((at - from) & (unit - 1)) == 0 ? sizeAt(window, at) : 0;
      if (size > 0 && reach(bytes, at) == at) {
        remember(bytes, at);
        return at;
      }
    }
    boundary = reach(bytes, Math.max(boundary, from + ((certain - 1 - from) & -unit)));
    return -1;
  }

  private void remember(byte[] bytes, int at) {
    // Only a lone CR begins a longer delimiter.
    boolean isFinal =
        size == longest || !Arrays.equals(bytes, at, at + size, delimiters[0], 0, size);
    if (characters == null && size <= Long.BYTES && isFinal) {
      usualSize = size;
      usualMask = Words.first(size);
      usual = Words.get(bytes, at) & usualMask;
    }
  }

  private int reach(byte[] bytes, int index) {
    boundary = characters == null ? index : characters.walk(bytes, boundary, index);
    return boundary;
  }

  /** The bytes of the delimiter that {@link #find} found. */
  int size() {
    return size;
  }

  /** Where a failed {@link #find} can go on once there are more bytes. */
  int searched() {
    return boundary;
  }

  /** The bytes of the delimiter at an index; 0 if there is none. */
  public int sizeAt(Window window, int index) {
    for (byte[] delimiter : delimiters) {
      if (window.has(index, delimiter)) {
        return delimiter.length;
      }
    }
    return 0;
  }
}
