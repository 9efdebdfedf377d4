package io.platen;

import static io.platen.Reading.outcomes;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  private static final int[] WIDTHS = {1, 2, 3, 4, 5, 7, 8, 9, 12, 16, 17, 19, 20, 22, 30, 45};
  private static final Pattern WHOLE = Pattern.compile("[-+]? *[0-9]+");
  private static final Pattern REAL =
      Pattern.compile("[-+]? *([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]{1,8})?");

  @ParameterizedTest
  @ValueSource(strings = {"Short", "Integer", "Long", "Decimal", "Double", "Float"})
  void agreeWithTheJdk(String type) {
    var random = new Random(type.hashCode());
    for (int width : WIDTHS) {
      List<String> texts =
          Stream.generate(() -> numberLike(random, width)).limit(Reading.trials(3000)).toList();
      List<Object> outcomes = outcomes("type: '" + type + "'", width, texts);
      for (int i = 0; i < texts.size(); i++) {
        Object expected = byTheJdk(type, texts.get(i).strip());
        if (!Objects.equals(outcomes.get(i), expected)) {
          assertThat(outcomes.get(i)).as("%s \"%s\"", type, texts.get(i)).isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Integer", "Decimal", "Double"})
  void areTheSameWithAnyPaddingAndAlignment(String type) {
    var random = new Random(type.length());
    for (int width : WIDTHS) {
      List<String> texts =
          Stream.generate(() -> numberLike(random, width).strip())
              .limit(Reading.trials(500))
              .toList();
      for (String style :
          List.of("padding: '_'", "padding: '*', alignment: 'right'", "alignment: 'right'")) {
        String fill = " \0" + (style.contains("_") ? "____" : style.contains("*") ? "****" : "");
        List<String> padded = texts.stream().map(text -> pad(text, width, fill, random)).toList();
        assertThat(outcomes("type: '" + type + "', " + style, width, padded))
            .isEqualTo(texts.stream().map(text -> byTheJdk(type, text)).toList());
      }
    }
  }

  private static String pad(String text, int width, String fill, Random random) {
    var padded = new StringBuilder(text);
    int side = random.nextInt(3);
    while (padded.length() < width) {
      boolean before = side == 2 ? random.nextBoolean() : side == 0;
      padded.insert(before ? 0 : padded.length(), fill.charAt(random.nextInt(fill.length())));
    }
    return padded.toString();
  }

  private static String numberLike(Random random, int width) {
    var text = new StringBuilder(List.of("", "", "", "-", "+", "- ").get(random.nextInt(6)));
    text.append("0".repeat(random.nextInt(4) == 0 ? random.nextInt(width) : 0));
    if (random.nextInt(8) == 0) {
      long limit =
          List.of(32_767L, 2_147_483_647L, Long.MAX_VALUE, 1L << 53, 1L << 24)
              .get(random.nextInt(5));
      text.append(BigInteger.valueOf(limit).add(BigInteger.valueOf(random.nextInt(4) - 1)));
    } else {
      random.ints(random.nextInt(width + 1), 0, 10).forEach(text::append);
    }
    if (random.nextInt(3) == 0) {
      text.insert(random.nextInt(text.length() + 1), '.');
    }
    if (random.nextInt(10) == 0) {
      text.append("e").append(random.nextInt(700) - 350);
    }
    if (random.nextInt(8) == 0) {
      text.insert(random.nextInt(text.length() + 1), " .-+/:eé°ÿ٣x".charAt(random.nextInt(12)));
    }
    text.setLength(Math.min(width, text.length()));
    return " ".repeat(random.nextInt(width - text.length() + 1)) + text;
  }

  private static Object byTheJdk(String type, String text) {
    if (text.isEmpty()) {
      return null;
    } else if (!(List.of("Short", "Integer", "Long").contains(type) ? WHOLE : REAL)
        .matcher(text)
        .matches()) {
      return Code.BAD_NUMBER;
    }
    String plain = text.replace(" ", "");
    BigDecimal exact = new BigDecimal(plain);
    try {
      return switch (type) {
        case "Short" -> (Object) Short.valueOf(plain);
        case "Integer" -> (Object) Integer.valueOf(plain);
        case "Long" -> (Object) Long.valueOf(plain);
        case "Double" -> representable(Double.valueOf(plain), exact);
        case "Float" -> representable(Float.valueOf(plain), exact);
        default ->
            Math.max(exact.scale(), exact.precision() - Math.min(0, exact.scale())) > 1000
                ? Code.OUT_OF_RANGE
                : exact.setScale(Math.max(0, exact.scale()));
      };
    } catch (NumberFormatException e) {
      return Code.OUT_OF_RANGE;
    }
  }

  private static Object representable(Number value, BigDecimal exact) {
    boolean lost =
        Double.isInfinite(value.doubleValue()) || (value.doubleValue() == 0 && exact.signum() != 0);
    return lost ? Code.OUT_OF_RANGE : value;
  }

  @ParameterizedTest
  @ValueSource(strings = {"leading", "leadingAlways", "trailing", "overpunch", "overpunchLeading"})
  void everySignAndScaleGivesTheNumberBack(String sign) {
    var random = new Random(sign.hashCode());
    for (int width : WIDTHS) {
      int scale = random.nextInt(12) - 3;
      List<String> texts = new ArrayList<>();
      List<Object> expected = new ArrayList<>();
      for (int i = 0; i < 300; i++) {
        String digits =
            String.format(
                Locale.ROOT,
                "%0" + width + "d",
                new BigInteger(random.nextInt(3 * width) + 1, random)
                    .mod(BigInteger.TEN.pow(width)));
        boolean negative = random.nextBoolean();
        String punches = negative ? "}JKLMNOPQR" : "{ABCDEFGHI";
        texts.add(
            switch (sign) {
              case "trailing" -> digits + (negative ? "-" : random.nextBoolean() ? "+" : " ");
              case "overpunch" ->
                  " "
                      + digits.substring(0, width - 1)
                      + punches.charAt(digits.charAt(width - 1) - '0');
              case "overpunchLeading" ->
                  " " + punches.charAt(digits.charAt(0) - '0') + digits.substring(1);
              default -> (negative ? "-" : "+") + digits;
            });
        expected.add(
            new BigDecimal(new BigInteger((negative ? "-" : "") + digits), scale)
                .setScale(Math.max(0, scale)));
      }
      assertThat(
              outcomes(
                  "type: 'Decimal', scale: " + scale + ", sign: '" + sign + "'", width + 1, texts))
          .isEqualTo(expected);
    }
  }

  @Test
  void zeroPaddingMayComeBeforeOneSign() {
    assertThat(
            outcomes(
                "type: 'Integer', padding: '0'", 4, "00-5", "0+50", "-0-5", "000-", "10-5", "0000"))
        .containsExactly(-5, 50, Code.BAD_NUMBER, Code.BAD_NUMBER, Code.BAD_NUMBER, 0);
  }

  @Test
  void aDelimitedFieldInEbcdicMayBeOverpunched() {
    Schema schema =
        Schema.parse(
            "{charset: 'IBM037', delimiter: ',', fields: [{name: 's', type: 'String'}, {name: 'n', type: 'Integer', sign: 'overpunch'}]}");
    Reading reading = Reading.of(schema, "ab,12J\ncd,1x2".getBytes(Charset.forName("IBM037")));
    assertThat(reading.records()).containsExactly(Map.of("s", "ab", "n", -121));
    assertThat(reading.problems()).extracting(Problem::text).containsExactly("1x2");
  }

  @Test
  void anUnsignedFieldRefusesASign() {
    assertThat(outcomes("type: 'Integer', sign: 'none'", 3, "-12", "+12", "12"))
        .containsExactly(Code.BAD_NUMBER, Code.BAD_NUMBER, 12);
  }

  @Test
  void onlyFloatingTypesKnowNaN() {
    assertThat(outcomes("type: 'Double'", 9, "NaN", "-Infinity", "Nan", "-0.0"))
        .containsExactly(Double.NaN, Double.NEGATIVE_INFINITY, Code.BAD_NUMBER, -0.0);
    assertThat(outcomes("type: 'Decimal'", 3, "NaN")).containsExactly(Code.BAD_NUMBER);
  }

  @Test
  void tooManyDigitsAreRefusedQuickly() {
    assertThat(outcomes("type: 'Decimal'", 200_000, "7".repeat(200_000), "1e99999999", "1e-1001"))
        .containsExactly(Code.OUT_OF_RANGE, Code.OUT_OF_RANGE, Code.OUT_OF_RANGE);
  }

  @Test
  void aBadNumberNamesTheSettingThatWouldReadIt() {
    assertThat(
            Reading.of("{fields: [{name: 'v', type: 'Decimal', length: 4}]}", "125-\n125}\n12,5\n")
                .problems())
        .extracting(Problem::reason)
        .satisfiesExactly(
            reason -> assertThat(reason).contains("trailing"),
            reason -> assertThat(reason).contains("overpunch"),
            reason -> assertThat(reason).contains("decimalSeparator"));
  }
}
