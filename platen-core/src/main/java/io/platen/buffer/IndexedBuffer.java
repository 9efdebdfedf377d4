package io.platen.buffer;

import org.jspecify.annotations.Nullable;

/** Some bytes of a source, cut anywhere. It is a plain class, which any Kryo can carry. */
public final class IndexedBuffer {
  private final String source;
  private final long index;
  private final byte[] bytes;
  private final boolean last;

  /**
   * Takes the array with no copy, so it must not be used again.
   *
   * @param index how many buffers of the source come before it
   * @param last whether the source ends with it; an empty buffer can say so
   */
  public IndexedBuffer(String source, long index, byte[] bytes, boolean last) {
    if (index < 0 || index > Long.MAX_VALUE / 4) {
      throw new IllegalArgumentException("a buffer's index counts from 0, and cannot be " + index);
    }
    this.source = source;
    this.index = index;
    this.bytes = bytes;
    this.last = last;
  }

  @SuppressWarnings("unused") // For Kryo.
  private IndexedBuffer() {
    this("", 0, new byte[0], false);
  }

  public String source() {
    return source;
  }

  public long index() {
    return index;
  }

  public byte[] bytes() {
    return bytes;
  }

  public boolean isLast() {
    return last;
  }

  /**
   * Hashes the source and position, so that buffers spread over partitions, and a replay sends each
   * the same way.
   */
  @Override
  public int hashCode() {
    return source.hashCode() + (int) index;
  }

  /** Whether it has the same source and position. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IndexedBuffer that && index == that.index && source.equals(that.source);
  }
}
