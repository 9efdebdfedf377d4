package io.platen.apex.stream;

import com.datatorrent.api.StreamCodec;
import com.datatorrent.netlet.util.Slice;
import java.io.Serializable;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Sends {@code byte[]} tuples as they are, and partitions them by content. The engine's codec uses
 * the identity hash, so a replay would take other partitions. Null arrives as an empty array.
 */
public record BytesCodec() implements StreamCodec<byte[]>, Serializable {
  private static final byte[] EMPTY = {};

  @Override
  public Object fromByteArray(Slice fragment) {
    return fragment.toByteArray();
  }

  @Override
  public Slice toByteArray(byte @Nullable [] tuple) {
    return new Slice(tuple == null ? EMPTY : tuple);
  }

  @Override
  public int getPartition(byte @Nullable [] tuple) {
    return tuple == null ? 0 : hash(tuple, 0, tuple.length);
  }

  static int hash(byte[] bytes, int offset, int length) {
    var checksum = new CRC32C();
    checksum.update(bytes, offset, length);
    // A checksum is linear, so records that count up would fall in patterns; the product's upper
    // half depends on every bit.
    return (int) ((checksum.getValue() * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
  }
}
