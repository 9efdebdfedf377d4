package io.platen.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.platen.Platen;
import io.platen.format.Csv;
import io.platen.format.FormatterProvider;
import io.platen.format.JsonLines;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The writer's bit tricks, against the JDK's own spelling. */
class SpellingTest {
  private final Random random = new Random(11);

  private static <T> void check(
      Charset charset, String field, List<T> values, Function<T, String> spelling)
      throws IOException {
    Schema schema =
        WritingTest.schema(
            """
            {charset: '%s', fields: [{name: v, %s}, {name: end, type: Integer, length: 1}]}"""
                .formatted(charset, field));
    byte[] file =
        WritingTest.write(schema, values.stream().map(v -> Map.of("v", v, "end", 7)).toList());
    assertThat(new String(file, charset).lines().toList())
        .isEqualTo(values.stream().map(value -> spelling.apply(value) + 7).toList());
  }

  @Test
  void decimalsOfEveryLengthAndScale() throws IOException {
    List<BigDecimal> values =
        Stream.generate(() -> random.nextLong() >> random.nextInt(64))
            .map(digits -> BigDecimal.valueOf(digits, random.nextInt(19)))
            .limit(20_000)
            .toList();
    check(UTF_8, "type: Decimal, length: 22", values, v -> "%-22s".formatted(v.toPlainString()));
  }

  @Test
  void instantsFromTheFirstYearToTheLast() throws IOException {
    List<Instant> values =
        LongStream.iterate(
                LocalDate.of(1, 1, 1).toEpochDay(),
                day -> day < LocalDate.of(10_000, 1, 1).toEpochDay(),
                day -> day + (Math.abs(day - 11_000) < 1500 ? 1 : 1 + random.nextInt(150)))
            .mapToObj(day -> Instant.ofEpochSecond(86_400 * day + random.nextInt(86_400)))
            .toList();
    check(
        UTF_8,
        "type: LocalDateTime, length: 14, format: yyyyMMddHHmmss, timeZone: UTC",
        values,
        DateTimeFormatter.ofPattern("uuuuMMddHHmmss").withZone(ZoneOffset.UTC)::format);
  }

  @Test
  void doublesAndFloatsInCsv() throws IOException {
    List<Map<String, Object>> records = new ArrayList<>();
    var expected = new StringBuilder("d,f\n");
    for (int i = 0; i < 20_000; i++) {
      String text = (random.nextLong() >> (10 + random.nextInt(54))) + "E-" + random.nextInt(7);
      double wide = i == 0 ? -0.0 : Double.parseDouble(text);
      records.add(Map.of("d", wide, "f", (float) wide));
      expected.append(NumberOutput.toString(wide, true)).append(',');
      expected.append(NumberOutput.toString((float) wide, true)).append('\n');
    }
    String fields = "{name: d, type: Double, length: 9}, {name: f, type: Float, length: 9}";
    assertThat(written(fields, new Csv(), records).lines())
        .containsExactlyElementsOf(expected.toString().lines().toList());
  }

  @Test
  void textsOfObjectsAreQuotedAndGuardedAsThoseOfFilesAre() throws IOException {
    List<Map<String, Object>> records =
        Stream.of("plain and long", "", "=A1", "a,b", "a\"b", "a\\b", "Ł", "a\tb")
            .map(text -> Map.<String, Object>of("v", text))
            .toList();
    String field = "{name: v, type: String, length: 20}";
    assertThat(written(field, new Csv(), records).lines().skip(1))
        .containsExactly(
            "plain and long", "\"\"", "'=A1", "\"a,b\"", "\"a\"\"b\"", "a\\b", "Ł", "\"a\tb\"");
    assertThat(written(field, new JsonLines(), records).lines())
        .map(line -> line.substring("{'v':'".length(), line.length() - 2))
        .containsExactly("plain and long", "", "=A1", "a,b", "a\\\"b", "a\\\\b", "Ł", "a\\u0009b");
  }

  private static String written(String fields, FormatterProvider format, List<?> records)
      throws IOException {
    var out = new ByteArrayOutputStream();
    Schema schema = WritingTest.schema("{fields: [" + fields + "]}");
    try (Sink sink = Platen.writer(schema).format(format).open(out)) {
      sink.writeAll(records);
      sink.finish();
    }
    return out.toString(UTF_8);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, aZ~¡éÿĀŁ߿ࠀ東！😀",
    "UTF-16LE, aZéŁ東😀",
    "IBM037, aZ9{é",
    "windows-1252, aZé€",
    "Shift_JIS, aZｱ東"
  })
  void textsOfEveryLengthOnEitherSide(Charset charset, String letters) throws IOException {
    int[] choice = letters.codePoints().toArray();
    for (int width : new int[] {1, 8, 9, 17, 32, 33, 150}) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        int[] picked =
            random
                .ints(1 + random.nextInt(width), 0, 1 + random.nextInt(choice.length))
                .map(index -> choice[index])
                .toArray();
        texts.add(new String(picked, 0, picked.length));
      }
      Function<String, String> fill = t -> " ".repeat(width - t.codePointCount(0, t.length()));
      String field = "type: String, length: " + width;
      check(charset, field, texts, text -> text + fill.apply(text));
      check(charset, field + ", alignment: right", texts, text -> fill.apply(text) + text);
    }
  }
}
