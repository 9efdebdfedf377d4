package io.platen.benchmarks.mainframe;

import io.platen.benchmarks.Contender;
import java.math.BigDecimal;
import java.nio.ByteBuffer;

/** What a programmer writes for this one layout with the JDK alone. It checks digits and signs. */
final class ByHand {
  private final byte[] bytes;
  private final ByteBuffer file;

  private ByHand(byte[] bytes) {
    this.bytes = bytes;
    this.file = ByteBuffer.wrap(bytes);
  }

  static Contender reader(byte[] file) {
    var reader = new ByHand(file);
    return sink -> {
      for (int at = 0; at < file.length; at += Posting.LENGTH) {
        sink.accept(reader.posting(at));
      }
    };
  }

  private Posting posting(int at) {
    return new Posting(
        text(at, 12),
        text(at + 12, 2),
        text(at + 14, 24),
        text(at + 38, 20),
        text(at + 58, 14),
        text(at + 72, 2),
        text(at + 74, 3),
        (int) zoned(at + 77, 4),
        (int) zoned(at + 81, 8),
        zoned(at + 89, 11),
        (int) zoned(at + 100, 5),
        BigDecimal.valueOf(zoned(at + 105, 7), 2),
        BigDecimal.valueOf(packed(at + 112, 6), 2),
        BigDecimal.valueOf(packed(at + 118, 7), 2),
        BigDecimal.valueOf(packed(at + 125, 4), 4),
        (int) packed(at + 129, 4),
        packed(at + 133, 8),
        file.getShort(at + 141),
        file.getInt(at + 143),
        file.getLong(at + 147));
  }

  private String text(int at, int length) {
    return new String(bytes, at, length, Postings.EBCDIC).trim();
  }

  private long zoned(int at, int length) {
    long value = 0;
    int zone = 0xF;
    for (int i = at; i < at + length; i++) {
      check(zone == 0xF);
      zone = (bytes[i] >> 4) & 15;
      value = append(value, bytes[i] & 15);
    }
    return signed(value, zone);
  }

  private long packed(int at, int length) {
    long value = 0;
    for (int i = at; i < at + length - 1; i++) {
      value = append(append(value, (bytes[i] >> 4) & 15), bytes[i] & 15);
    }
    int last = bytes[at + length - 1];
    return signed(append(value, (last >> 4) & 15), last & 15);
  }

  private static long append(long value, int digit) {
    check(digit <= 9);
    return value * 10 + digit;
  }

  private static long signed(long value, int sign) {
    check(sign >= 0xA);
    return sign == 0xD || sign == 0xB ? -value : value;
  }

  private static void check(boolean good) {
    if (!good) {
      throw new NumberFormatException();
    }
  }
}
