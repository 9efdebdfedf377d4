package io.platen.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.files.Compression;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GzipTest {
  private static final int HEADER = 10;
  private static final int TRAILER = 8;

  /** Noise, and runs that refer back to it. */
  private static byte[] content(int size) {
    var random = new Random(size);
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    for (int at = 200_000; at + 20_000 < size; at += 21_000) {
      System.arraycopy(bytes, at - 21_000, bytes, at, 20_000);
    }
    return bytes;
  }

  private static Inflater inflater(ByteArrayOutputStream stored) {
    var inflater = new Inflater(true);
    inflater.setInput(stored.toByteArray(), HEADER, stored.size() - HEADER);
    return inflater;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 131_071, 131_072, 131_073, 3_000_000})
  void anyContentIsOneMember(int size) throws IOException, DataFormatException {
    byte[] content = content(size);
    var stored = new ByteArrayOutputStream();
    var random = new Random(1);
    try (OutputStream out = Compression.GZIP.compress(stored)) {
      for (int at = 0, count; at < size; at += count) {
        count = Math.min(size - at, random.nextInt(1 << random.nextInt(20)));
        out.write(content, at, count);
      }
    }
    assertThat(new GZIPInputStream(new ByteArrayInputStream(stored.toByteArray())).readAllBytes())
        .isEqualTo(content);
    Inflater first = inflater(stored);
    assertThat(first.inflate(new byte[size + 1])).isEqualTo(size);
    assertThat(first.getRemaining()).isEqualTo(TRAILER);
    // Blocks that did not know the one before would store each first run anew.
    assertThat(stored.size()).isLessThan(400_000);
  }

  @Test
  void allThatIsFlushedCanBeReadEvenAfterAnInterrupt() throws IOException, DataFormatException {
    byte[] content = content(1_000_000);
    var stored = new ByteArrayOutputStream();
    try (OutputStream out = Compression.GZIP.compress(stored)) {
      for (int end = 250_000; end <= content.length; end += 250_000) {
        Thread.currentThread().interrupt();
        out.write(content, end - 250_000, 250_000);
        out.flush();
        assertThat(Thread.interrupted()).isTrue();
        byte[] read = new byte[end];
        assertThat(inflater(stored).inflate(read)).isEqualTo(end);
        assertThat(read).isEqualTo(Arrays.copyOf(content, end));
      }
    }
  }
}
