package io.platen.internal.text;

/** Gives {@link Columns} to the part of a record's bytes that is wanted, one for each byte. */
public interface Translator {
  /** Translates the record at {@code from}, and returns the words of columns, or-ed together. */
  long translate(Encoding encoding, byte[] in, int from, byte[] out, int column);

  /** The columns of eight bytes, by {@link Encoding#pairs}. */
  static long columns(char[] pairs, long word) {
    // HotSpot checks no bounds on an index that is masked with the array's own length.
    int mask = pairs.length - 1;
    long low = pairs[(int) word & mask] | (long) pairs[(int) word >>> 16 & mask] << 16;
    long high = pairs[(int) (word >>> 32) & mask] | (long) pairs[(int) (word >>> 48) & mask] << 16;
    return low | high << 32;
  }
}
