package io.platen.apex.stream;

import com.datatorrent.api.StreamCodec;
import com.datatorrent.netlet.util.Slice;
import java.io.Serializable;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Sends {@code byte[]} tuples as they are, and partitions them by content. The engine's codec uses
 * the identity hash, so a replay would take other partitions.
 *
 * @hidden
 */
public record BytesCodec() implements StreamCodec<byte[]>, Serializable {
  // A first byte tells null from empty, neither of which the engine can send as it is.
  private static final byte NULL = 0;
  private static final byte PRESENT = 1;

  @Override
  public @Nullable Object fromByteArray(Slice fragment) {
    return fragment.buffer[fragment.offset] == NULL
        ? null
        : Arrays.copyOfRange(
            fragment.buffer, fragment.offset + 1, fragment.offset + fragment.length);
  }

  @Override
  public Slice toByteArray(byte @Nullable [] tuple) {
    if (tuple == null) {
      return new Slice(new byte[] {NULL});
    }
    byte[] marked = new byte[tuple.length + 1];
    marked[0] = PRESENT;
    System.arraycopy(tuple, 0, marked, 1, tuple.length);
    return new Slice(marked);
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
