package io.platen.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.intake.Intake;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bytes that values get, and the words with which others are refused. */
class WritingTest {
  /** From JSON whose words need no quotes. */
  static Schema schema(String loose) {
    return Schema.parse(loose.replaceAll("'([^']*)'|([A-Za-z]\\w*)", "\"$1$2\""));
  }

  private static byte[] write(String top, String field, String value) throws IOException {
    Schema schema = schema("{" + top + "fields: [{name: v, " + field + "}]}");
    var out = new ByteArrayOutputStream();
    var target = new StreamTarget(new FixedWidth().create(schema), out);
    String line = value.equals("absent") ? "{}" : "{\"v\": " + value + "}";
    new Intake(schema, target, Policy.strict(), 1)
        .addJsonLines(Source.of("in", new ByteArrayInputStream(line.getBytes(UTF_8))));
    target.commit();
    return out.toByteArray();
  }

  static byte[] write(Schema schema, List<?> records) throws IOException {
    var out = new ByteArrayOutputStream();
    try (Sink sink = Platen.writer(schema).open(out)) {
      sink.writeAll(records);
      sink.finish();
    }
    return out.toByteArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      type: Integer, length: 5, padding: '0', sign: leadingAlways | 12 | +0012
      type: Integer, length: 4, padding: '0', sign: overpunchLeading | -12 | }012
      type: Decimal, length: 5, scale: 2, sign: trailing | 1.5 | ` 150+`
      type: Long, length: 22, padding: '0' | -9223372036854775808 | -009223372036854775808
      type: Decimal, length: 4, decimalSeparator: ',' | 3.50 | 3,50
      type: Decimal, length: 4 | -0.250 | -.25
      type: Decimal, length: 4 | 0.250 | .250
      type: Decimal, length: 4 | 0.25000 | 0.25
      type: Decimal, length: 5 | -12.50000 | -12.5
      type: Decimal, length: 4 | 1200.000 | 1200
      type: Decimal, length: 6, padding: '0' | -1.5000000 | -001.5
      type: Double, length: 5 | 1e300 | 1E300
      type: Decimal, length: 4, scale: 2, rounding: halfEven | 1.005 | ` 100`
      type: Double, length: 4, rounding: halfUp | 1.2351 | 1.24
      type: Decimal, length: 8, picture: '$$$9.99-' | -5.5 | `  $5.50-`
      type: String, length: 3, longValues: cut | "a😀cd" | a😀c
      type: String, length: 2 | "ab   " | ab
      type: String, length: 2, default: XY | absent | XY
      type: String, length: 2, default: UNKNOWN | "UNKNOWN" | `  `
      type: Integer, length: 5, padding: '0', nullValue: '999' | null | `  999`
      type: Boolean, length: 1, trueValue: X, falseValue: '' | false | ` `
      type: LocalDate, length: 7, format: yyyyDDD | "2020-12-31" | 2020366
      type: LocalTime, length: 5 | "09:30:00" | 09:30
      type: LocalTime, length: 12 | "09:30:00.25" | 09:30:00.250
      type: LocalTime, length: 4, format: HHmm, rounding: down | "09:30:59" | 0930
      type: Date, length: 4, format: HHmm, timeZone: 'Asia/Tokyo' | "01:00Z" | 1000
      """)
  void spellsAsText(String field, String value, String expected) throws IOException {
    assertThat(write("", field, value)).asString(UTF_8).isEqualTo(expected + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      type: Integer, length: 3, storage: packed, sign: none | 123 | 00123f
      type: Decimal, length: 11, storage: packed | -123456789012345678901 | 123456789012345678901d
      type: Integer, length: 3, storage: binary, byteOrder: little | -2 | feffff
      type: Double, length: 4, storage: ibmFloat | -118.625 | c276a000
      type: Float, length: 4, storage: ieee | 0.1 | 3dcccccd
      type: Integer, length: 2, storage: packed, nullValue: '0x4040' | null | 4040
      type: Integer, length: 2, sign: overpunch, padding: '0' | -10 | f1d0
      """)
  void spellsForAMainframe(String field, String value, String hex) throws IOException {
    assertThat(HexFormat.of().formatHex(write("charset: IBM273, framing: fixed,", field, value)))
        .isEqualTo(hex);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      type: String, length: 4, padding: '_' | "ab_" | read back as "ab"
      type: String, length: 4, padding: '0', alignment: right | "012" | read back as "12"
      type: String, length: 4, nullValue: NA | " NA" | read back as null
      type: String, length: 2, default: XY | null | read back as its default
      type: String, length: 2, required: 'true' | "" | is required
      type: String, length: 3 | "\\ufeffa" | byte-order mark
      type: String, length: rest | "" | empty line
      type: String, length: 4 | "é\\ud83d" | UTF-8 lacks
      type: String, length: 4 | "é\\nb" | line end
      type: String, length: 4, padding: '_' | "é_" | read back as "é"
      type: Boolean, length: 4, padding: '_', trueValue: 'y_' | true | read back
      type: Integer, length: 2, sign: none | -1 | is negative
      type: Integer, length: 1, storage: binary | 128 | does not fit its 1 byte
      type: Integer, length: 2, storage: packed | null | nullValue
      type: Double, length: 4, storage: ieee | 0.1 | no exact form
      type: Decimal, length: 4 | 1.2345 | rounding
      type: LocalDate, length: 6, format: yyMMdd | "2050-01-01" | 1950 to 2049
      type: LocalDate, length: 6, format: yyyyMM | "2020-01-02" | more than the format
      type: Date, length: 12, format: yyyyMMddHHmm, timeZone: CET | "2021-10-31T02:30+01:00" | came twice
      type: Integer, length: 1, occurs: 2 | [1] | takes 2 items
      """)
  void refuses(String field, String value, String words) {
    assertThatThrownBy(() -> write("", field, value))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(words);
  }

  @Test
  void refusesWhatAReaderWouldPassOverOrTakeForAnotherType() {
    assertThatThrownBy(() -> write("commentPrefix: '#',", "type: String, length: 2", "\"#1\""))
        .hasMessageContaining("comment");
    Schema schema =
        schema(
            "{records: [{name: a, prefix: A, fields: [{name: t, type: String, length: 2}]}, {name: b, fields: [{name: t, type: String, length: 2}]}]}");
    assertThatThrownBy(() -> write(schema, List.of(Map.of("_record", "b", "t", "AB"))))
        .hasMessageContaining("read back as the type \"a\"");
  }

  @Test
  void writesOverlappingFieldsOnlyIfTheyAgree() throws IOException {
    Schema schema =
        schema(
            "{fields: [{name: id, type: String, length: 4}, {name: n, start: 3, type: Integer, length: 2}]}");
    assertThat(write(schema, List.of(Map.of("id", "AB07", "n", 7), Map.of("id", "CD08"))))
        .asString(UTF_8)
        .isEqualTo("AB07\nCD08\n");
    assertThatThrownBy(() -> write(schema, List.of(Map.of("id", "AB07", "n", 8))))
        .hasMessageContaining("overlaps");
  }

  @Test
  void quotesDelimitedFieldsAndNamesTheirColumns() throws IOException {
    Schema schema =
        schema(
            "{delimiter: ';', skipLines: 1, fields: [{name: t, type: String}, {name: n, type: Integer}]}");
    assertThat(write(schema, List.of(Map.of("t", "a;\"b\"\n.", "n", 1), Map.of("t", "c"))))
        .asString(UTF_8)
        .isEqualTo("t;n\n\"a;\"\"b\"\"\n.\";1\nc;\n");
  }

  @Test
  void blocksAndSpansLongRecords() throws IOException {
    Schema schema = schema("{framing: bdw, fields: [{name: t, type: String, length: rest}]}");
    List<Map<String, String>> records = Collections.nCopies(30, Map.of("t", "x".repeat(70_000)));
    try (var read = Platen.reader(schema).open(new ByteArrayInputStream(write(schema, records)))) {
      assertThat(read.stream().toList().equals(records)).isTrue();
    }
  }

  private static final String ORDER =
      "{fields: [{name: DAY, type: LocalDate, length: 10}, {name: n, type: Integer, length: 1},"
          + " {name: items, occurs: {dependsOn: n, max: 3}, fields: [{name: price, type: Decimal, length: 3, scale: 1}]}]}";

  record Item(BigDecimal price) {}

  record Order(LocalDate day, List<Item> items) {}

  public static class Bean {
    public Item[] items = {};

    public String getDay() {
      return "2020-01-02";
    }
  }

  record Misspelt(LocalDate dya, List<Item> items) {}

  @Test
  void takesRecordsAndPojosAndFillsInCounts() throws IOException {
    var order =
        new Order(
            LocalDate.of(2020, 1, 1), List.of(new Item(BigDecimal.ONE), new Item(BigDecimal.TEN)));
    assertThat(write(schema(ORDER), List.of(order, new Bean())))
        .asString(UTF_8)
        .isEqualTo("2020-01-012 10100\n2020-01-020\n");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> write(schema(ORDER), List.of(new Misspelt(order.day(), order.items()))))
        .withMessageContainingAll("DAY", "dya");
  }
}
