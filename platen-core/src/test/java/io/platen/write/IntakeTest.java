package io.platen.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.intake.CsvHabits;
import io.platen.internal.write.intake.Intake;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntakeTest {
  private static final String SALES =
      """
      {"fields": [{"name": "item", "type": "String", "length": 90},
        {"name": "price", "type": "Decimal", "length": 12, "scale": 2, "padding": "0"}]}
      """;

  private static final Schema KINDS =
      Schema.parse(
          """
          {"records": [{"name": "a", "prefix": "A", "fields": [
            {"name": "t", "type": "String", "start": 2, "length": 12},
            {"name": "c", "type": "Character", "length": 1},
            {"name": "s", "type": "Short", "length": 6},
            {"name": "l", "type": "Long", "length": 20},
            {"name": "m", "type": "Decimal", "length": 22},
            {"name": "f", "type": "Float", "length": 14},
            {"name": "x", "type": "Double", "length": 22, "default": 1},
            {"name": "b", "type": "Boolean", "length": 5},
            {"name": "d", "type": "LocalDate", "length": 10},
            {"name": "w", "type": "Date", "length": 14, "format": "yyyyMMddHHmmss", "timeZone": "Europe/Paris"},
            {"name": "a rather long näme", "fields": [{"name": "n", "type": "Integer", "length": 1}]},
            {"name": "a key of three words", "type": "Integer", "length": 2, "occurs": 2}]}]}
          """);

  private static final String NOISE = "0019-+.,eE:T\"\\{}[] \tnu'é東";

  private record Outcome(String records, List<String> problems) {}

  private static Outcome write(Schema schema, String text, CsvHabits habits, int threads)
      throws IOException {
    var out = new ByteArrayOutputStream();
    var target = new StreamTarget(new FixedWidth().create(schema), out);
    List<String> problems = new ArrayList<>();
    Policy policy =
        Policy.controlled(p -> problems.add(p.line() + " " + p.code() + " " + p.field()));
    var intake = new Intake(schema, target, policy, threads);
    Source source = Source.of("in", new ByteArrayInputStream(text.getBytes(UTF_8)));
    if (habits == null) {
      intake.addJsonLines(source);
    } else {
      intake.addCsv(source, habits);
    }
    target.commit();
    assertThat(intake.problemCount()).isEqualTo(problems.size());
    return new Outcome(out.toString(UTF_8), problems);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void recordsProblemsAndTotalsKeepTheirPlacesOnAnyThreads(int threads) throws IOException {
    var random = new Random(1);
    var csv = new StringBuilder("item,price\n");
    var records = new StringBuilder();
    List<String> problems = new ArrayList<>();
    long subtotal = 0;
    for (int line = 2; line < 40_000; line++) {
      int dice = line < 5 ? 99 : random.nextInt(3000);
      if (dice < 2 && subtotal > 0) {
        csv.append("Subtotal,").append(BigDecimal.valueOf(subtotal, 2)).append('\n');
        problems.add(line + " BAD_INPUT null");
        subtotal = 0;
      } else if (dice < 4) {
        csv.append("\"two\nlines\",\n");
        problems.add(line++ + " UNWRITABLE item");
      } else if (dice < 6) {
        csv.append(dice == 4 ? ",\n" : "\n");
      } else {
        // Only a file's first record may not start with a byte-order mark.
        String item =
            (line > 2 ? "\ufeff" : "")
                + "x".repeat(random.nextInt(70))
                + (dice % 3 == 0 ? ",\"" : "y");
        long cents = 1L + random.nextInt(9999);
        subtotal += cents;
        csv.append(dice % 3 == 2 ? item : '"' + item.replace("\"", "\"\"") + '"');
        csv.append(',').append(BigDecimal.valueOf(cents, 2)).append('\n');
        records.append(String.format(Locale.ROOT, "%-90s%012d\n", item, cents));
      }
    }
    Outcome outcome = write(Schema.parse(SALES), csv.toString(), CsvHabits.PLAIN, threads);
    assertThat(outcome.problems()).hasSizeGreaterThan(20).isEqualTo(problems);
    assertThat(outcome.records().equals(records.toString())).isTrue();
  }

  @Test
  void blocksAreFilledAsOnOneThread() throws IOException {
    Schema schema = Schema.parse(SALES.replaceFirst("\\{", "{\"framing\": \"bdw\", "));
    String lines = "{\"item\": \"a\"}\n".repeat(20_000);
    var out = new ByteArrayOutputStream();
    out.write(WritingTest.write(schema, Collections.nCopies(20_000, Map.of("item", "a"))));
    assertThat(write(schema, lines, null, 3).records().equals(out.toString(UTF_8))).isTrue();
  }

  @Test
  void jsonGivesTheRecordsThatItsMapsGive() throws IOException {
    var random = new Random(2);
    String good =
        """
        {"_record":"a","t":"é\\u6771\\"\\/","c":"x","s":-32768,"l":9223372036854775807,"m": -0.50, \
        "f":1.5e3,"x":-0.0,"b":false,"d":"2024-02-29","w":"2024-03-31T01:30:00",\
        "a rather long näme":{"n":0},"a key of three words":[null, "10"]}""";
    List<String> lines = new ArrayList<>(List.of(good));
    List<String> members = List.of(good.substring(15, good.length() - 1).split(", ?(?=\"[a-z])"));
    for (int i = 0; i < 20_000; i++) {
      String some =
          random.ints(3, 0, members.size()).mapToObj(members::get).collect(Collectors.joining(","));
      lines.add(
          "{" + mutate(i % 2 == 0 ? good.substring(1) : "\"_record\":\"a\"," + some + "}", random));
    }
    Outcome outcome = write(KINDS, String.join("\n", lines), null, 2);
    byte[] expected = AsMaps.write(KINDS, lines.stream().map(l -> l.getBytes(UTF_8)).toList());
    List<String> records = outcome.records().lines().toList();
    assertThat(records)
        .hasSizeGreaterThan(1000)
        .isEqualTo(new String(expected, UTF_8).lines().toList());
    assertThat(outcome.problems()).hasSize(lines.size() - records.size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"T":"x","_record":"a"}                             |
          {"_record":"a","t":"x","t":"y"}                     | 1 BAD_INPUT null
          {"_record":"a","_record":"a"}                       | 1 BAD_INPUT null
          {"_record":"a","T":"x","t":"y"}                     | 1 UNKNOWN_FIELD null
          {"_record":"a","tt":{"a":[1]}}                      | 1 UNKNOWN_FIELD null
          {"_record":"a","s":"x","t":}                        | 1 BAD_INPUT null
          {"_record":"b","t":"x"}                             | 1 UNKNOWN_TYPE null
          {"_record":"b","t":"x"                              | 1 BAD_INPUT null
          {"_record":"a","a key of three words":[1,2,3]}      | 1 BAD_COUNT null
          {"_record":"a","a key of three words":{"n":1}}      | 1 UNBINDABLE null
          {"_record":"a","a rather long näme":[1]}            | 1 UNBINDABLE null
          {"_record":"a","f":16777217}                        | 1 TOO_PRECISE f
          """)
  void aLineOfJsonIsJudgedByItsNamesAndShape(String line, String problem) throws IOException {
    Outcome outcome = write(KINDS, line, null, 1);
    assertThat(outcome.problems()).isEqualTo(problem == null ? List.of() : List.of(problem));
    assertThat(outcome.records().strip()).matches(problem == null ? "Ax .*" : "");
  }

  /** A blank before a cell makes a String of it. */
  @ParameterizedTest
  @ValueSource(strings = {",?", ";?", ";,", ";.", ",,"})
  void cellsAreReadInPlaceAsTheirTextsAre(String marks) throws IOException {
    var random = new Random(3);
    String separator = marks.substring(0, 1);
    List<String> names = List.of("t", "s", "l", "m", "m", "f", "x", "x", "b", "b", "d", "w");
    List<String> values =
        List.of(
            "a b",
            "-32768",
            "9223372036854775807",
            "-123456789.125",
            "1,25",
            "1677.721",
            "-0.00",
            "900719925474099.3",
            "true",
            "false",
            "2024-02-29",
            "2024-03-31 01:30:00");
    List<String> columns = names.stream().distinct().toList();
    var plain = new StringBuilder("_record" + separator + String.join(separator, columns));
    var spaced = new StringBuilder(plain);
    for (int i = 0; i < 10_000; i++) {
      int column = columns.indexOf(names.get(i % names.size()));
      String cell = mutate(values.get(i % names.size()), random).replace("\"", "").replace("'", "");
      String row =
          "\na"
              + separator.repeat(column + 1)
              + "\"%s\""
              + separator.repeat(columns.size() - column - 1);
      plain.append(row.formatted(cell));
      spaced.append(row.formatted(cell.isEmpty() ? "" : " " + cell));
    }
    var habits = new CsvHabits(UTF_8, marks.endsWith("?") ? null : marks.charAt(1), null, false);
    assertSame(
        write(KINDS, plain.toString(), habits, 2), write(KINDS, spaced.toString(), habits, 1));
  }

  @Test
  void eachFieldsOwnFormatDecidesWhetherADateMayEndInItsYear() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {"fields": [{"name": "a", "type": "LocalDate", "length": 10, "format": "dd/MM/yyyy"},
              {"name": "b", "type": "LocalDate", "length": 8, "format": "yyyyMMdd"}]}
            """);
    String rows = "a,b\n31/01/2020,2020-02-01\n30/01/2020,31/01/2020\n29/01/2020,2020-02-02\n";
    Outcome outcome = write(schema, rows, CsvHabits.PLAIN, 1);
    assertThat(outcome.records()).isEqualTo("31/01/202020200201\n29/01/202020200202\n");
    assertThat(outcome.problems()).singleElement().asString().startsWith("3 ").endsWith(" b");
  }

  /** CSV leaves a text in its line's columns, while JSON Lines makes a String of it. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "Shift_JIS"})
  void aTextBeyondAsciiIsWrittenAlikeFromCsvAndJsonLines(String charset) throws IOException {
    Schema schema =
        Schema.parse(
            "{charset: '" + charset + "', fields: [{name: 't', type: 'String', length: 4}]}");
    int[] letters = "aaaaéé€東東𝄞\u3000\u0085\u0080".codePoints().toArray();
    var random = new Random(1);
    var csv = new StringBuilder("t\n");
    var json = new StringBuilder("\n");
    for (int i = 0; i < 10_000; i++) {
      int[] text =
          random.ints(1 + random.nextInt(5), 0, letters.length).map(n -> letters[n]).toArray();
      String value = new String(text, 0, text.length);
      csv.append(value).append('\n');
      json.append("{\"t\": \"").append(value).append("\"}\n");
    }
    assertSame(
        write(schema, csv.toString(), CsvHabits.PLAIN, 1), write(schema, json.toString(), null, 1));
  }

  private static void assertSame(Outcome outcome, Outcome expected) {
    assertThat(outcome.problems()).hasSizeGreaterThan(1000).isEqualTo(expected.problems());
    assertThat(outcome.records().lines().toList())
        .hasSizeGreaterThan(1000)
        .isEqualTo(expected.records().lines().toList());
  }

  private static String mutate(String text, Random random) {
    var changed = new StringBuilder(text);
    for (int edits = random.nextInt(3); edits > 0 && !changed.isEmpty(); edits--) {
      int at = random.nextInt(changed.length());
      int noise = random.nextInt(NOISE.length());
      changed.replace(
          at, at + random.nextInt(3), NOISE.substring(noise, noise + random.nextInt(2)));
    }
    return changed.toString();
  }
}
