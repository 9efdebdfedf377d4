package io.platen.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.schema.Schema;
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
