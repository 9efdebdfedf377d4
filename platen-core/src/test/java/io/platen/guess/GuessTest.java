package io.platen.guess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.copybook.Reading;
import io.platen.source.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuessTest {
  @TempDir Path folder;

  private Guess guess(byte[] data) throws IOException {
    return Guess.of(Source.of(Files.write(folder.resolve("data"), data)));
  }

  private Reading convert(String text) throws IOException {
    return Reading.of(guess(text.getBytes(UTF_8)).toSchemaJson(), text.getBytes(UTF_8));
  }

  @Test
  void takesNamesFromAHeader() throws IOException {
    String text =
        """
        ID    FULL NAME   CITY       BALANCE  OPENED      NOTE  ACTIVE
        00001 Mary Jones  New York   1234.50  31/01/2020        true
        00002 Zoë😀 Smith  San Jose    -12.00  01/02/2021        false
        """;
    assertThat(convert(text).lines())
        .containsExactly(
            "{ID=00001, FULL_NAME=Mary Jones, CITY=New York, BALANCE=1234.50, OPENED=2020-01-31, NOTE=null, ACTIVE=true}",
            "{ID=00002, FULL_NAME=Zoë😀 Smith, CITY=San Jose, BALANCE=-12.00, OPENED=2021-02-01, NOTE=null, ACTIVE=false}");
    assertThat(convert("\ufeff" + text.replace("\n", "\r\n") + "\r\n\u001a"))
        .isEqualTo(convert(text));
  }

  @ParameterizedTest
  @CsvSource({
    "'Stock\n\n','----  -----------  ---\n'",
    "'Stock\n=====\n\n',''",
    "'Stock report\n',''",
    "'\n\nAs of 2024-01-31    page 1\n\n',''"
  })
  void passesOverTitlesAndRules(String titles, String rule) throws IOException {
    String rows = "A001  Hex bolt M8   12\nB002  Nut            3\n";
    assertThat(convert(titles + "Item  Description  Qty\n" + rule + rows).lines())
        .containsExactly(
            "{Item=A001, Description=Hex bolt M8, Qty=12}", "{Item=B002, Description=Nut, Qty=3}");
  }

  @Test
  void neverTakesARecordForAHeaderUnlessTold() throws IOException {
    assertThat(convert("Ann  Kansas City\nBob  Rome\n").records()).hasSize(2);
    assertThat(convert("Name  City\nBob   Rome\n").lines())
        .containsExactly("{Name=Bob, City=Rome}");
    assertThat(convert("Alice  N/A\nBob     12\nCy       7\n").records()).hasSize(3);
    byte[] words = "Who    Where\nAlice  Rome\n".getBytes(UTF_8);
    assertThat(Reading.of(guess(words).toSchemaJson(), words).records()).hasSize(2);
    assertThat(Reading.of(guess(words).header(true).toSchemaJson(), words).lines())
        .containsExactly("{Who=Alice, Where=Rome}");
    assertThat(guess("id  qty\n1     2\n".getBytes(UTF_8)).header(false).toSchemaJson())
        .doesNotContain("skipLines");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12;-3|Integer|",
        "12;3000000000|Long|",
        "1.50;-2|Decimal|",
        "1,5;22|Decimal|",
        "-012;0034|Integer|implied decimals",
        "123;007|String|leading zeros",
        "4111111111111111;5500000000000004|String|code",
        "+4412345;+3312345|String|code",
        "1,234;12,345|String|comma",
        "1,234.50;12.00|Decimal|",
        "1.234,50;(12,00)|Decimal|",
        "(1,234);12|String|groupingSeparator",
        "10.200.100.250;10.200.100.251|String|groupingSeparator",
        "$1,234.50;$12.00|String|picture",
        "1.25D-02;0.500-104|Double|",
        "555-123;556-124|String|",
        "1.0E+00;-2.5e-3|Double|",
        "1.E5;12|Double|",
        "1.2345678901234567E+00;1|Decimal|",
        "1.0E+400;1|Decimal|",
        "12E4;1204|String|codes",
        "12;N/A|String|nullValue",
        "2024-02-29;2023-01-01|LocalDate|",
        "2023-02-29;2023-01-01|String|",
        "20240229;19991231|LocalDate|may be numbers",
        "20241301;19991231|Integer|",
        "01/02/2024;03/04/2024|String|no value shows which",
        "01/02/2024;12/31/2024|LocalDate|",
        "31/01/24;01/02/24|String|baseYear",
        "12 Jan 2024;01 Feb 2024|LocalDate|",
        "12-JAN-2024;01-FEB-2024|LocalDate|",
        "9/30/2024;12/1/2024|LocalDate|",
        "2024-01-02 10:00:00;2024-01-03 23:59:59|LocalDateTime|",
        "10:00;23:59|LocalTime|",
        "2024-01-02-10.00.00.123456;2024-01-03-23.59.59.000001|LocalDateTime|"
      })
  void typesAColumnOnlyWhereNothingIsLost(String values, String type, String doubt)
      throws IOException {
    byte[] data = (values.replace(';', '\n') + "\n").getBytes(UTF_8);
    String schema = guess(data).toSchemaJson();
    assertThat(schema).containsOnlyOnce("\"type\"").contains("\"type\": \"" + type + "\"");
    if (doubt == null) {
      assertThat(schema).doesNotContain(Guess.UNSURE);
    } else {
      assertThat(schema).contains(Guess.UNSURE, doubt);
    }
    assertThat(Reading.of(schema, data).records()).hasSize(2);
  }

  @Test
  void oneLateRecordDecides() throws IOException {
    String usual = "Ann    Rome   12\n".repeat(3000);
    assertThat(convert(usual + "Ann    Rome  012\n").lines())
        .endsWith("{field1=Ann, field2=Rome, field3=012}");
    assertThat(convert(usual + "Annabella     12\n").lines())
        .endsWith("{field1=Annabella, field2=12}");
  }

  @Test
  void cutsFieldsThatPlainlyTouch() throws IOException {
    String text =
        "000123JOHN SMITH  20240101  12.50\n000124LI WU       20220228   2.75\n000126KONSTANTINOS202105051000.10\n";
    assertThat(convert(text).lines())
        .endsWith("{field1=000126, field2=KONSTANTINOS, field3=2021-05-05, field4=1000.10}");
  }

  @Test
  void keepsWordsTogetherAndDatesApart() throws IOException {
    assertThat(
            convert("1 Mary Jones 12 Jan 2024 10:00 5\n2 John Smith 13 Feb 2024 11:30 7\n").lines())
        .startsWith("{field1=1, field2=Mary Jones, field3=2024-01-12T10:00, field4=5}");
  }

  @Test
  void keepsGroupsOfDigitsTogether() throws IOException {
    assertThat(convert("Ann   555 123 4567   1 234.50\nBob   212 555 0100      12.00\n").lines())
        .startsWith("{field1=Ann, field2=555 123 4567, field3=1 234.50}");
  }

  @Test
  void findsRecordTypes() throws IOException {
    assertThat(
            convert("H 2024-01-31\nD Ann     12.50\nD Bob      1.00\nD Cy       2.00\nT 3\n")
                .records())
        .extracting(record -> record.get("_record"))
        .containsExactly("type_H", "type_D", "type_D", "type_D", "type_T");
  }

  @Test
  void findsTheLengthOfRecordsWithNoLineEnds() throws IOException {
    Charset ebcdic = Charset.forName("IBM037");
    byte[] data =
        "Ann      12  2024-01-31Roberta   7  2023-12-01Cy      300  2022-02-02"
            .repeat(4)
            .getBytes(ebcdic);
    assertThat(Reading.of(guess(data).charset(ebcdic).toSchemaJson(), data).lines())
        .hasSize(12)
        .endsWith("{field1=Cy, field2=300, field3=2022-02-02}");
    assertThatThrownBy(() -> guess(data).toSchemaJson()).hasMessageContaining("--charset");
  }

  @Test
  void refusesWhatItCannotGuess() {
    assertThatThrownBy(() -> guess(new byte[0]).toSchemaJson()).hasMessageContaining("no records");
    assertThatThrownBy(() -> guess("ab\1\2\3".repeat(9).getBytes(UTF_8)).toSchemaJson())
        .hasMessageContaining("copybook");
  }

  @Test
  void everyValueOfARandomTableComesOutWhole() throws IOException {
    var random = new Random(3);
    String[] words = {"Ann", "de", "Marseille", "Road", "Söhne", "of", "Springfield", "Co"};
    for (int table = 0; table < 40; table++) {
      int[] kinds = random.ints(1 + random.nextInt(5), 0, 5).toArray();
      List<List<String>> rows = new ArrayList<>();
      var text = new StringBuilder();
      for (int count = 1 + random.nextInt(30); rows.size() < count; ) {
        List<String> row = new ArrayList<>();
        var line = new StringBuilder();
        for (int kind : kinds) {
          String value =
              switch (kind) {
                case 0 ->
                    random
                        .ints(1 + random.nextInt(3), 0, words.length)
                        .mapToObj(i -> words[i])
                        .collect(Collectors.joining(" "));
                case 1 -> Integer.toString(random.nextInt(2000) - 500);
                case 2 -> "0" + (100 + random.nextInt(900));
                case 3 -> random.nextInt(999) + "." + (10 + random.nextInt(90));
                default -> "2024-0" + (1 + random.nextInt(9)) + "-1" + random.nextInt(10);
              };
          value = !row.isEmpty() && random.nextInt(8) == 0 ? "" : value;
          row.add(value);
          line.append(
              (kind == 0 ? "%-38s" : table % 2 == 0 ? "%10s   " : "%-13s").formatted(value));
        }
        rows.add(row.stream().filter(value -> !value.isEmpty()).toList());
        text.append(table % 3 == 0 ? line : line.toString().stripTrailing()).append('\n');
      }
      Reading reading = convert(text.toString());
      assertThat(reading.problems()).as("%s", text).isEmpty();
      assertThat(
              reading.records().stream()
                  .map(
                      record ->
                          record.entrySet().stream()
                              .filter(
                                  entry ->
                                      entry.getValue() != null && !entry.getKey().equals("_record"))
                              .map(entry -> entry.getValue().toString())
                              .toList())
                  .toList())
          .as("%s", text)
          .isEqualTo(rows);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'\n(3 rows affected)\n\n'",
    "'3 rows\n'",
    "'---------------------\n'",
    "'---------------------\n                 8.25\n'",
    "'Total            8.25\n\nSource: our own books\n'",
    "'\n   \n*** END OF REPORT ***\n'",
    "'\n*** END OF REPORT ***\n   \n\n\f\n'",
    "'Stand vom Montag, ohne Gewähr\n'"
  })
  void passesOverAFooter(String footer) throws IOException {
    String rows = "  1  Hex bolt    1.50\n  2  Nut         2.75\n 30  Washer      4.00\n";
    for (String heading : List.of("", " id  name      amount\n")) {
      for (String body : List.of(rows, rows.repeat(100))) {
        assertThat(convert(heading + body + footer)).isEqualTo(convert(heading + body));
      }
    }
    assertThat(guess((rows + footer).getBytes(UTF_8)).toSchemaJson()).contains("a footer");
  }

  @ParameterizedTest
  @CsvSource({
    "'  4  Total       1.00'",
    "'  4  2 items'",
    "'\n  4'",
    "'  4  Nut         none'",
    "'abc  Nut         many'",
    "'\n  4  Wing nut    1.00'"
  })
  void keepsALastRecordThatIsOnlyOdd(String last) throws IOException {
    String rows = "  1  Hex bolt    1.50\n  2  Nut         2.75\n 30  Washer      4.00\n";
    assertThat(convert(rows + last).records()).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"F Lat    Long", "F  Lat   Long", "F Lat Long", "F     Lat    Long"})
  void trustsTheDataOverACrookedHeading(String heading) throws IOException {
    assertThat(convert(heading + "\n" + "T N10.5 W040.5\nT N11.5 W141.5\n".repeat(9)).lines())
        .startsWith("{F=T, Lat=N10.5, Long=W040.5}");
  }

  @Test
  void namesColumnsInOrderWhereTheHeadingIsNotPadded() throws IOException {
    assertThat(convert("x y z\n10.5 20.5 30.5\n11.5 21.5 31.5\n").lines())
        .startsWith("{x=10.5, y=20.5, z=30.5}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u00a0", "\t"})
  void takesTabsAndNoBreakSpacesForBlanks(String blank) throws IOException {
    String text =
        "Name   Qty  Sold        Note\nAnn     12  2024-01-31  x   \nBobby  300  2023-12-01      \n";
    assertThat(convert(text.replace(" ", blank))).isEqualTo(convert(text));
    assertThat(convert(text.replace("  ", " " + blank))).isEqualTo(convert(text));
  }

  @ParameterizedTest
  @CsvSource({
    "'0001202401310001250A\n0002202402010000300B\n',layout document",
    "'Ann  12\n  \nBob   7\n',only blanks",
    "'10AB0001200\n11CD0033100\n',layout document",
    "'Ann\t12\tRome\nRoberta\t7\tOslo\n',delimiter",
    "'Ann\t\t12\nRoberta Jones\t7\n',expand"
  })
  void saysWhenPlacesCannotBeGuessed(String text, String doubt) throws IOException {
    assertThat(guess(text.getBytes(UTF_8)).toSchemaJson()).contains(Guess.UNSURE, doubt);
  }

  @Test
  void aLateValueCountsAsMuchAsAnEarlyOne() throws IOException {
    String[][] cases = {
      {"1234", "0234", "12.5", "12x4", "N/A", "1E+5", "1 34", "12é4", "12😀4"},
      {"123456789", "3234567890"},
      {"2024-02-29", "2023-02-29", "2024-13-01", "0024-02-29"},
      {"20240229", "20240230", "28240229"},
      {"11/12/2024", "13/12/2024", "11/13/2024"},
      {"2024-01-31 23:59:59", "2024-01-31 24:59:59"},
      {"1.5E+100", "1.5E+400", "1.5E+999"},
      {"true", "trux"}
    };
    for (String[] values : cases) {
      String usual = "Ann  %-19s  x\n".formatted(values[0]);
      for (String odd : List.of(values).subList(1, values.length)) {
        String late = "Ann  " + odd + " ".repeat(21 - odd.codePointCount(0, odd.length())) + "x\n";
        String early = guess((usual.repeat(60) + late + usual).getBytes(UTF_8)).toSchemaJson();
        assertThat(
                guess((usual.repeat(25_000) + late + usual.repeat(20)).getBytes(UTF_8))
                    .toSchemaJson())
            .isEqualTo(early)
            .isNotEqualTo(guess(usual.repeat(60).getBytes(UTF_8)).toSchemaJson());
      }
    }
  }

  @Test
  void aNumberWithThreeDigitsIsNoDayOrMonth() throws IOException {
    assertThat(convert("31/010/2024\n30/011/2024\n").lines())
        .containsExactly("{field1=31/010/2024}", "{field1=30/011/2024}");
  }
}
