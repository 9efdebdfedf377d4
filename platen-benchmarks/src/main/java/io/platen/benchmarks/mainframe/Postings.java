package io.platen.benchmarks.mainframe;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;

/** Generates postings, and their bytes, with none of Platen's code. */
final class Postings {
  static final Charset EBCDIC = Charset.forName("IBM037");

  private final Random random = new Random(37);
  private final List<Posting> values = new ArrayList<>();
  private final ByteBuffer file;

  Postings(int count) {
    file = ByteBuffer.allocate(count * Posting.LENGTH);
    while (file.hasRemaining()) {
      values.add(
          new Posting(
              text(12, 12),
              text(2, 2),
              text(6, 24),
              text(4, 20),
              text(4, 14),
              text(2, 2),
              text(3, 3),
              (int) zoned(4, false),
              (int) zoned(8, false),
              zoned(11, false),
              (int) zoned(5, true),
              BigDecimal.valueOf(zoned(7, true), 2),
              BigDecimal.valueOf(packed(11, true), 2),
              BigDecimal.valueOf(packed(13, true), 2),
              BigDecimal.valueOf(packed(7, true), 4),
              (int) packed(7, false),
              packed(15, false),
              (int) binary(4, 2),
              (int) binary(9, 4),
              binary(18, 8)));
    }
  }

  List<Posting> values() {
    return values;
  }

  byte[] file() {
    return file.array();
  }

  private String text(int shortest, int width) {
    var text = new StringBuilder();
    random.ints(random.nextInt(shortest, width + 1), 'A', 'Z' + 1).forEach(text::appendCodePoint);
    file.put((text + " ".repeat(width - text.length())).getBytes(EBCDIC));
    return text.toString();
  }

  private long zoned(int digits, boolean signed) {
    long value = number(digits, signed);
    String text = digitsOf(value, digits);
    String zones = text.substring(0, digits - 1).replaceAll("\\d", "F$0");
    file.put(HexFormat.of().parseHex(zones + signOf(value, signed) + text.charAt(digits - 1)));
    return value;
  }

  private long packed(int digits, boolean signed) {
    long value = number(digits, signed);
    file.put(HexFormat.of().parseHex(digitsOf(value, digits) + signOf(value, signed)));
    return value;
  }

  private long binary(int digits, int size) {
    long value = number(digits, true);
    file.put(ByteBuffer.allocate(8).putLong(value).array(), 8 - size, size);
    return value;
  }

  /** Of any number of digits, and negative a quarter of the time where it may be. */
  private long number(int digits, boolean signed) {
    long magnitude = random.nextLong((long) Math.pow(10, random.nextInt(digits / 2, digits) + 1));
    return signed && random.nextInt(4) == 0 ? -magnitude : magnitude;
  }

  private static String digitsOf(long value, int digits) {
    String text = Long.toString(Math.abs(value));
    return "0".repeat(digits - text.length()) + text;
  }

  private static String signOf(long value, boolean signed) {
    return value < 0 ? "D" : signed ? "C" : "F";
  }
}
