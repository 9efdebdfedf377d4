package io.platen;

import static io.platen.Reading.outcomes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.read.decode.Decoder;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.read.Cursor;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @ParameterizedTest
  @CsvSource({"_, left", "_, right", "_, centre", "' ', left", "·, right", "＊, centre"})
  void trimmingAgreesWithARegularExpression(char padding, String alignment) {
    var random = new Random(padding);
    String fill = "[ \\x00" + padding + "]*";
    Pattern start = Pattern.compile("^" + (alignment.equals("left") ? "[ \\x00]*" : fill));
    Pattern end = Pattern.compile((alignment.equals("right") ? "[ \\x00]*" : fill) + "\\z");
    int[] characters =
        ("    \0" + padding + padding + padding + "a!\u0080\u00a0éÿŁ😀\t").codePoints().toArray();
    for (int width : new int[] {1, 2, 7, 8, 9, 15, 16, 17, 24, 25, 32, 33, 70}) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < Reading.trials(1000); i++) {
        var text = new StringBuilder();
        int variety = 1 + random.nextInt(characters.length);
        int from = random.nextInt(width);
        int to = random.nextInt(from, width + 1);
        for (int at = 0; at < width; at++) {
          text.appendCodePoint(
              characters[random.nextInt(at >= from && at < to ? variety : Math.min(8, variety))]);
        }
        texts.add(text.toString());
      }
      assertThat(
              outcomes(
                  "type: 'String', padding: '" + padding + "', alignment: '" + alignment + "'",
                  width,
                  texts))
          .isEqualTo(
              texts.stream()
                  .map(text -> end.matcher(start.matcher(text).replaceFirst("")).replaceFirst(""))
                  .map(text -> text.isEmpty() ? null : text)
                  .toList());
    }
  }

  @Test
  void utf8IsValidJustWhereTheJdkSaysSo() {
    Schema schema =
        Schema.parse("{fields: [{name: 'v', type: 'String', length: 'rest', trim: false}]}");
    var decoder = new Decoder(schema);
    var row = new Row(schema);
    var random = new Random(8);
    int[] edges = {
      0x41, 0x41, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xED,
      0xEF, 0xF0, 0xF4, 0xF5, 0xF8, 0xFF
    };
    for (int i = 0; i < Reading.trials(60_000); i++) {
      var bytes = new ByteArrayOutputStream();
      bytes.writeBytes(
          ("x".repeat(random.nextInt(18))
                  + Character.toString(random.nextInt(1 << random.nextInt(1, 21))))
              .getBytes(UTF_8));
      random.ints(random.nextInt(5), 0, edges.length).forEach(index -> bytes.write(edges[index]));
      byte[] record = bytes.toByteArray();
      String text = new String(record, UTF_8);
      Object expected = Arrays.equals(text.getBytes(UTF_8), record) ? text : Code.BAD_CHARSET;
      Object actual =
          decoder.decode(schema.types().get(0), record, 0, record.length, row)
              ? row.get(0)
              : row.problem().code();
      if (!expected.equals(actual)) {
        assertThat(actual).as(HexFormat.of().formatHex(record)).isEqualTo(expected);
      }
    }
  }

  @Test
  void everyCharsetThatCanHoldARecordReadsIt() {
    for (Charset charset : Charset.availableCharsets().values()) {
      for (String name : List.of("Ann", "Zoë", "東京都", "Жук", "a€b")) {
        String line = name + " 42\r\n";
        if (charset.canEncode() && new String(line.getBytes(charset), charset).equals(line)) {
          Schema schema =
              Schema.parse(
                  "{charset: '"
                      + charset
                      + "', fields: [{name: 's', type: 'String', length: 3}, {name: 'n', type: 'Integer', length: 3}]}");
          Map<String, Object> record = Map.of("s", name, "n", 42);
          assertThat(Reading.of(schema, (line + line).getBytes(charset)).records())
              .as("%s in %s", name, charset)
              .containsExactly(record, record);
        }
      }
    }
  }

  @Test
  void everyCharsetReadsWhatItsOwnDecoderDoes() {
    for (Charset charset : Charset.availableCharsets().values()) {
      if (!charset.canEncode() || !charset.newEncoder().canEncode("a\r\n")) {
        continue;
      }
      Schema schema =
          Schema.parse(
              "{charset: '"
                  + charset
                  + "', fields: [{name: 'v', type: 'String', length: 'rest', trim: false}]}");
      Charset settled = schema.layout().encoding().charset();
      var decoder = new Decoder(schema);
      var row = new Row(schema);
      var random = new Random(charset.hashCode());
      int[] letters =
          "abc 1é\u0080ÿŁж€ｱあ東京한कि़😀"
              .codePoints()
              .filter(c -> settled.newEncoder().canEncode(Character.toString(c)))
              .toArray();
      for (int i = 0; i < Reading.trials(300); i++) {
        var text = new StringBuilder("a");
        random
            .ints(random.nextInt(30), 0, letters.length)
            .forEach(index -> text.appendCodePoint(letters[index]));
        byte[] record = text.toString().getBytes(settled);
        if (random.nextBoolean()) {
          record[random.nextInt(record.length)] = (byte) (128 + random.nextInt(128));
        }
        int length = Math.max(1, record.length - random.nextInt(4) / 3);
        Object actual =
            decoder.decode(schema.types().get(0), record, 0, length, row)
                ? row.get(0)
                : row.problem().code();
        assertThat(actual)
            .as("%s in %s", HexFormat.of().formatHex(record, 0, length), charset)
            .isEqualTo(strictly(settled, record, length));
      }
    }
  }

  private static Object strictly(Charset charset, byte[] bytes, int length) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length)).toString();
    } catch (CharacterCodingException e) {
      return Code.BAD_CHARSET;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 16, 70})
  void anOddByteAnywhereInARunOfEqualLinesIsSeen(int width) {
    Schema schema =
        Schema.parse(
            "{shortRecords: 'pad', fields: [{name: 'v', type: 'String', length: " + width + "}]}");
    String plain = "x".repeat(width);
    for (String end : List.of("\n", "\r\n", "\r")) {
      for (String odd : List.of("\n", "\r", "\r\n", "é", "Ł", "\t")) {
        int size = odd.getBytes(UTF_8).length;
        for (int at = 0; at + size <= width; at++) {
          String line = plain.substring(0, at) + odd + plain.substring(at + size);
          String file = String.join(end, plain, plain, line, plain, plain + "\r\n" + plain);
          assertThat(Reading.of(schema, file.getBytes(UTF_8)).records())
              .extracting(record -> record.get("v"))
              .isEqualTo(file.lines().filter(text -> !text.isEmpty()).toList());
        }
      }
    }
  }

  @Test
  void shortCodesAreToldApart() {
    List<String> codes = new ArrayList<>();
    for (char first : "AB!~é".toCharArray()) {
      for (char second : " AB!~Ł".toCharArray()) {
        codes.add("" + first + second);
        codes.add("" + second + first);
      }
    }
    assertThat(outcomes("type: 'String'", 2, codes))
        .isEqualTo(codes.stream().map(String::strip).toList());
  }

  @Test
  void aByteThatTheCharsetLacksIsAProblem() {
    Schema schema =
        Schema.parse("{charset: 'windows-1252', fields: [{name: 's', type: 'String', length: 2}]}");
    Reading reading = Reading.of(schema, new byte[] {'a', (byte) 0x81, '\n', 'a', (byte) 0x80});
    assertThat(reading.records()).containsExactly(Map.of("s", "a€"));
    assertThat(reading.problems()).extracting(Problem::code).containsExactly(Code.BAD_CHARSET);
  }

  @Test
  void aMarkOfAnotherCharsetIsNamed() {
    Schema schema = Schema.parse("{fields: [{name: 's', type: 'String', length: 2}]}");
    assertThat(Reading.of(schema, "\ufeffab\n".getBytes(StandardCharsets.UTF_16LE)).problems())
        .singleElement()
        .extracting(Problem::reason)
        .asString()
        .contains("UTF-16LE", "\"charset\"");
  }

  @Test
  void aTextOfDigitPaddingAloneIsNotNull() {
    assertThat(outcomes("type: 'String', padding: '0', alignment: 'right'", 3, "000", "010", ""))
        .containsExactly("0", "10", null);
  }

  @Test
  void markersAreFoundWithOrWithoutPadding() {
    assertThat(
            outcomes(
                "type: 'String', padding: '_', nullValue: ['N/A', '__x__', 'なし', 'not available']",
                14,
                "N/A___",
                " __x__",
                "なし",
                "not available",
                "n/a"))
        .containsExactly(null, null, null, null, "n/a");
  }

  @Test
  void aNullBecomesTheDefault() {
    assertThat(outcomes("type: 'Decimal', scale: 2, nullValue: '9', default: 1.5", 2, "", "9"))
        .containsOnly(new BigDecimal("1.5"));
    assertThat(outcomes("type: 'LocalDate', format: 'ddMMyy', default: '2001-02-03'", 6, ""))
        .containsExactly(LocalDate.of(2001, 2, 3));
    assertThat(outcomes("type: 'Character', default: '?'", 1, "")).containsExactly('?');
  }

  @Test
  void booleansComeInAnyCaseAndMayBeTickBoxes() {
    assertThat(
            outcomes(
                "type: 'Boolean', trueValue: 'sí', falseValue: 'no'",
                3,
                "SÍ",
                " No",
                "n",
                "nop",
                ""))
        .containsExactly(true, false, Code.BAD_BOOLEAN, Code.BAD_BOOLEAN, null);
    assertThat(outcomes("type: 'Boolean', trueValue: 'X', falseValue: ' '", 1, "x", "", "8"))
        .containsExactly(true, false, Code.BAD_BOOLEAN);
  }

  @Test
  void lineEndsUnderFixedFramingDoNotShiftTextSilently() {
    Reading reading =
        Reading.of(
            "{framing: 'fixed', fields: [{name: 's', type: 'String', length: 4}]}", "ABCD\nEFG");
    assertThat(reading.records()).containsExactly(Map.of("s", "ABCD"));
    assertThat(reading.problems())
        .singleElement()
        .extracting(Problem::reason)
        .asString()
        .contains("\"framing\": \"lines\"");
  }

  @Test
  void aWrongLengthNamesWhatCannotBeSeen() {
    String schema = "{lineDelimiter: '\\n', fields: [{name: 's', type: 'String', length: 3}]}";
    assertThat(Reading.of(schema, " \nabc \nabc\r\n\ufeffabc\n").problems())
        .extracting(Problem::reason)
        .satisfiesExactly(
            reason -> assertThat(reason).contains("holds only blanks"),
            reason -> assertThat(reason).contains("excess is only blanks"),
            reason -> assertThat(reason).contains("ends in CR"),
            reason -> assertThat(reason).contains("byte-order mark"));
  }

  @Test
  void aReadThatEndedBetweenCrAndLfGoesOnAtTheRightLine() throws IOException {
    var reader = Platen.reader(Schema.parse("{fields: [{name: 's', type: 'String', length: 1}]}"));
    try (Cursor first =
        reader.cursor(Source.of("log", new ByteArrayInputStream("a\r".getBytes(UTF_8))))) {
      assertThat(first.next()).isTrue();
      try (Cursor later =
          reader
              .from(first.position())
              .cursor(Source.of("log", new ByteArrayInputStream("a\r\nb".getBytes(UTF_8))))) {
        assertThat(later.next()).isTrue();
        assertThat(later.row().line()).isEqualTo(2);
      }
    }
  }

  @Test
  void aMessageCarriesNoControlCharacter() {
    Problem problem =
        Reading.of("{fields: [{name: 'qty', type: 'Integer', length: 4}]}", "\u001b[2J")
            .problems()
            .get(0);
    assertThat(problem).hasToString("input:1:1: field \"qty\" is not an Integer: \"\\u001b[2J\"");
    assertThat(problem.text()).isEqualTo("\u001b[2J");
  }

  @Test
  void aTextIsNullUnlessItIsListed() throws IOException {
    List<String> listed = new ArrayList<>(List.of("é東😀"));
    var file = new StringBuilder("é東😀 \né東  \n");
    List<Object> expected = new ArrayList<>(Arrays.asList("é東😀", null));
    for (int i = 1000; i < 3000; i++) {
      listed.add(i % 3 == 0 ? "" + i : "x" + i / 10);
      file.append(i).append('\n');
      expected.add(i % 3 == 0 ? "" + i : null);
    }
    Schema schema =
        Schema.parse(
            "{fields: [{name: 't', type: 'String', length: 4, nullUnless: ['%s']}]}"
                .formatted(String.join("','", listed)));
    try (var records =
        Platen.reader(schema).open(new ByteArrayInputStream(file.toString().getBytes(UTF_8)))) {
      assertThat(records.stream().map(record -> record.get("t")).toList()).isEqualTo(expected);
    }
  }
}
