package io.platen.copybook;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds zoned, packed, binary and floating numbers to IBM's rules and to the JDK's arithmetic. */
class StorageTest {
  private final Random random = new Random(7);

  private static String schema(String keys, int length) {
    return "{'charset':'IBM037','framing':'fixed','fields':[{'name':'n','length':%d,%s}]}"
        .formatted(length, keys)
        .replace('\'', '"');
  }

  private static void assertReads(String keys, int length, CharSequence hex, List<?> expected) {
    Reading reading = Reading.of(schema(keys, length), hex.toString());
    assertThat(reading.problems()).isEmpty();
    assertThat(reading.records().stream().map(record -> record.get("n")).toList())
        .as("%s in %d bytes", keys, length)
        .isEqualTo(expected);
  }

  /** Often all nines or mostly zeros, since those reach the edges of a long. */
  private String digits(int count) {
    var digits = new StringBuilder();
    int style = random.nextInt(4);
    int zeros = style == 0 ? random.nextInt(count + 1) : 0;
    while (digits.length() < count) {
      digits.append(digits.length() < zeros ? 0 : style == 1 ? 9 : random.nextInt(10));
    }
    return digits.toString();
  }

  private static BigDecimal signed(String digits, char sign, int scale) {
    var value = new BigDecimal(new BigInteger(digits), scale);
    return sign == 'B' || sign == 'D' ? value.negate() : value;
  }

  @Test
  void packedOfEveryLengthAndSign() {
    for (int length = 1; length <= 20; length++) {
      int scale = random.nextInt(2 * length);
      var hex = new StringBuilder();
      List<BigDecimal> expected = new ArrayList<>();
      for (int i = 0; i < 120; i++) {
        String digits = digits(2 * length - 1);
        char sign = "ABCDEF".charAt(i % 6);
        hex.append(digits).append(sign);
        expected.add(signed(digits, sign, scale));
      }
      assertReads("'type':'Decimal','storage':'packed','scale':" + scale, length, hex, expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"overpunch", "overpunchLeading"})
  void zonedOfEveryLengthAndSign(String style) {
    for (int length = 1; length <= 38; length++) {
      int scale = random.nextInt(length + 1);
      var hex = new StringBuilder();
      List<BigDecimal> expected = new ArrayList<>();
      for (int i = 0; i < 60; i++) {
        String digits = digits(length);
        char sign = "ABCDEF".charAt(i % 6);
        for (int at = 0; at < length; at++) {
          boolean punched = at == (style.equals("overpunch") ? length - 1 : 0);
          hex.append(punched ? sign : 'F').append(digits.charAt(at));
        }
        expected.add(signed(digits, sign, scale));
      }
      assertReads(
          "'type':'Decimal','sign':'" + style + "','scale':" + scale, length, hex, expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"leading,big", "none,big", "leading,little", "none,little"})
  void binaryOfEveryLength(String sign, String order) {
    for (int length = 1; length <= 16; length++) {
      var hex = new StringBuilder();
      List<BigDecimal> expected = new ArrayList<>();
      for (int i = 0; i < 60; i++) {
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; at++) {
          bytes[at] = (byte) (i == 0 ? -1 : i == 1 ? (at == 0 ? 0x80 : 0) : random.nextInt());
        }
        expected.add(
            new BigDecimal(sign.equals("none") ? new BigInteger(1, bytes) : new BigInteger(bytes)));
        for (int at = 0; at < length; at++) {
          hex.append(HexFormat.of().toHexDigits(bytes[order.equals("big") ? at : length - 1 - at]));
        }
      }
      assertReads(
          "'type':'Decimal','storage':'binary','sign':'%s','byteOrder':'%s'".formatted(sign, order),
          length,
          hex,
          expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8})
  void ibmFloatsGiveTheNearestDouble(int length) {
    var hex = new StringBuilder();
    List<Double> expected = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      int head = random.nextInt(256);
      var fraction = new BigInteger(8 * length - 8, random).setBit(0);
      hex.append(("%02x%0" + (2 * length - 2) + "x").formatted(head, fraction));
      int power = (head & 0x7F) - 64 - (2 * length - 2);
      BigDecimal factor =
          (power < 0 ? new BigDecimal("0.0625") : BigDecimal.valueOf(16)).pow(Math.abs(power));
      double magnitude = Double.parseDouble(new BigDecimal(fraction).multiply(factor).toString());
      expected.add(head < 0x80 ? magnitude : -magnitude);
    }
    assertReads("'type':'Double','storage':'ibmFloat'", length, hex, expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 9, 16, 17, 20})
  void everyBadPackedNibbleIsAProblemInHex(int length) {
    List<String> fields = new ArrayList<>(List.of("40".repeat(length), "00".repeat(length)));
    for (int at = 0; at < 2 * length; at++) {
      var field = new StringBuilder(digits(2 * length - 1)).append('C');
      field.setCharAt(at, at == 2 * length - 1 ? '7' : "ABCDEF".charAt(at % 6));
      fields.add(field.toString());
    }
    assertRefuses("'type':'Decimal','storage':'packed'", length, fields);
  }

  @ParameterizedTest
  @CsvSource({"none,5", "overpunch,5", "none,25", "overpunch,25"})
  void everyBadByteAmongZonedDigitsIsAProblemInHex(String sign, int length) {
    List<String> fields = new ArrayList<>();
    for (int bad = 0; bad < 256; bad++) {
      // A point that is written wins over the implied one.
      if ((bad < 0xF0 || bad > 0xF9) && bad != 0x4B) {
        fields.add("F1".repeat(length - 3) + "%02XF0F2".formatted(bad));
      }
    }
    assertRefuses("'type':'Decimal','scale':2,'sign':'" + sign + "'", length, fields);
  }

  @Test
  void aNumberThatItsFieldCannotHoldIsAProblem() {
    assertRefuses("'type':'Integer','storage':'packed','sign':'none'", 2, List.of("123D", "123B"));
    assertRefuses(
        "'type':'Integer','storage':'packed'", 6, List.of("02147483648C", "02147483649D"));
    assertRefuses("'type':'Integer','storage':'binary','sign':'none'", 4, List.of("80000000"));
    assertRefuses("'type':'Long','storage':'binary','sign':'none'", 8, List.of("8000000000000000"));
    assertRefuses("'type':'Integer','sign':'overpunch'", 2, List.of("F195", "F1CA", "F160"));
    assertReads(
        "'type':'Long','storage':'packed'", 10, "9223372036854775808D", List.of(Long.MIN_VALUE));
  }

  private static void assertRefuses(String keys, int length, List<String> fields) {
    Reading reading = Reading.of(schema(keys, length), String.join("", fields));
    assertThat(reading.records()).isEmpty();
    assertThat(reading.problems())
        .extracting(problem -> problem.text())
        .isEqualTo(fields.stream().map(field -> "X'" + field + "'").toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "IBM037",
        "IBM273",
        "IBM277",
        "IBM297",
        "IBM500",
        "IBM1047",
        "IBM01140",
        "x-IBM930",
        "x-IBM939"
      })
  void aSignIsItsZoneInEveryCodePage(String page) {
    String schema =
        Copybook.of("01 R. 05 N PIC S99. 05 T PIC X.")
            .charset(Charset.forName(page))
            .toSchemaJson();
    assertThat(Reading.of(schema, "F1C0C1 F1D0C2 F1D9C3").lines())
        .containsExactly("{N=10, T=A}", "{N=-10, T=B}", "{N=-19, T=C}");
  }

  @Test
  void bytesInBinaryFieldsAreNoLineEnds() {
    String copybook = "01 R. 05 N PIC 9(9) COMP. 05 T PIC X.\n* platen: framing lines";
    assertThat(Reading.of(copybook, "0D251525 'a' 15 25252525 'b' 25").lines())
        .containsExactly("{N=" + 0x0D251525 + ", T=a}", "{N=" + 0x25252525 + ", T=b}");
  }
}
