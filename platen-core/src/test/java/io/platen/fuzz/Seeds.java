package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.read.RecordScanner;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The schemas and first inputs of the {@link Target}s. A character of an input is one byte. */
final class Seeds {
  private static final String TWO =
      "fields: [{name: 's', type: 'String', length: 2}, {name: 'n', type: 'Integer', length: 2}]";
  private static final String REST = "fields: [{name: 's', type: 'Bytes', length: 'rest'}]";
  private static final String COUNTS =
      "fields: [{name: 'n', type: 'Short', length: 1}, {name: 'v', type: 'Short', length: 1, storage: 'binary', occurs: {dependsOn: 'n', max: 3}}]";

  static final List<String> SCHEMAS =
      List.of(
          "{padding: '_', skipLines: 1, commentPrefix: '#', shortRecords: 'pad', minLength: 2, longRecords: 'ignore', "
              + TWO
              + "}",
          "{charset: 'UTF-16', framing: {headerSize: 2, lengthSize: 1, lengthStart: 2, includesHeader: true}, "
              + COUNTS
              + "}",
          "{delimiter: ' ', quote: '\"', fields: [{name: 'a', type: 'String'}, {name: 'b', type: 'LocalDate', default: '2020-01-01'}]}",
          """
          {longRecords: 'ignore', fields: [{name: 'x', type: 'Decimal', length: 2, scale: -1, sign: 'trailing', nullValue: ['9'], default: 1.5},
           {name: 'g', occurs: 2, fields: [{name: 'c', type: 'Character', length: 1, start: 1}, {type: 'Filler', length: 2}]},
           {name: 'd', type: 'Date', start: 10, length: 10, format: 'yyyy-MM-dd', timeZone: 'Asia/Tokyo', locale: 'de', baseYear: 1990},
           {name: 'b', type: 'Boolean', length: 5, trueValue: 'TRUE', view: true}, {name: 'f', type: 'Float', length: 8, required: true}]}""",
          "{linesPerRecord: 2, skipBytes: 1, skipLastLines: 1, skipLastBytes: 1, fields: [{name: 'a', type: 'Short', length: 2}, {name: 'b', type: 'String', length: 2, line: 2}]}",
          "{framing: {lengthField: 'n', lengthAdjustment: 1}, " + COUNTS + "}",
          "{fields: [{name: 'k', type: 'String', length: 2, charset: 'UTF-16LE'}, {name: 'd', type: 'LocalDate', length: 3, storage: 'bcd', format: 'yyMMdd', occurs: {dependsOn: 'k', max: 1, counts: {A: 0, B: 1}}}]}",
          """
          {nullValue: '?', labelled: true, lineEnd: '\\r\\n', assumed: ['charset'], longRecords: 'ignore', fields: [
           {name: 'a', type: 'Short', length: 2, labels: {'12': 'Dozen'}, min: 1, max: 20},
           {name: 's', type: 'String', length: 2, pattern: '[A-Z]+|(x)?', values: ['AB'], nullUnless: ['AB']},
           {name: 'n', type: 'Long', length: 4, checkDigit: 'luhn', negativeWhen: {field: 's', is: 'AB'}, blankWhenZero: true},
           {name: 'c', type: 'String', length: 1, checkDigit: {kind: 'luhn', of: 'n'}},
           {name: 'd', type: 'LocalDate', length: 10, min: '2020-01-01'}]}""",
          """
          {fields: [{name: 'a', type: 'Decimal', length: 8, groupingSeparator: ',', sign: 'parentheses'},
           {name: 'b', type: 'Double', length: 8, format: 'fortran'}, {name: 'c', type: 'Long', length: 4, sign: 'overpunch', signLetters: 'ascii'},
           {name: 'd', type: 'Integer', length: 2, storage: 'binary', digits: 4}, {name: 'e', type: 'Decimal', length: 9, sign: 'creditDebit'}]}""",
          """
          {records: [{name: 'h', prefix: '12', fields: [{name: 'y', type: 'Short', start: 5, length: 4}]},
           {name: 't', match: {start: 1, regex: '1[H-Z]'}, delimiter: 'H', fields: [{name: 'n', type: 'Short'}, {type: 'Filler'}]}], longRecords: 'ignore'}""",
          ready("norma43"),
          ready("zengin"));

  static final List<String> COPYBOOKS =
      List.of(
          """
                 01 REC.
                    05 KIND PIC X. 88 GOOD VALUE 'A' THRU 'C'.
                    05 N    PIC 9(2) COMP SYNC.
                    05 AMT  PIC S9(3)V99 COMP-3.
                    05 ALT  REDEFINES AMT PIC X(3).
                    05 ITEM OCCURS 0 TO 3 DEPENDING ON N.
                       10 QTY PIC S9PP SIGN LEADING SEPARATE.
                       10 FILLER PIC X.
                 66 BOTH RENAMES KIND THRU N.
          """,
          "* platen: framing rdw\n* platen: optional N\n* platen: counts T: A=1\n05 K PIC X. 05 N PIC N(2). 05 P PIC 99 COMP-6. 05 T PIC G OCCURS 1 DEPENDING ON K.",
          "* platen: dialect gnucobol\n* platen: decimal-point comma\n05 A PIC ZZ9,99 BLANK WHEN ZERO. 05 B COMP-2 SYNC. 05 C PIC X(2) COMP-X. 05 D PIC S9.",
          "05 a pic $zz,zz9.99cr. *> note\n05 b pic -(4)9.\n05 g usage comp-5. 10 c pic s9(9) occurs 2.");

  static final List<String> COPIES =
      List.of(
          "01 R. COPY PART OF LIB REPLACING ==:P:== BY ==HOME== LEN BY 4 LEADING ==WS-== BY ====.",
          "01 R. COPY 'PART.cpy' SUPPRESS REPLACING ==X(LEN).== BY ==X. 05 B PIC X.==. COPY PARTS.");

  static final List<Schema> FRAMINGS =
      Stream.of(
              TWO,
              "skipLines: 1, commentPrefix: '#', " + TWO,
              "charset: 'UTF-16', " + TWO,
              "charset: 'UTF-32', lineDelimiter: '|;', " + TWO,
              "charset: 'Shift_JIS', lineDelimiter: '|', " + TWO,
              "charset: 'GB18030', framing: 'fixed', " + TWO,
              "charset: 'IBM037', " + TWO,
              "framing: 'fixed', shortRecords: 'pad', " + TWO,
              "framing: 'fixed', " + COUNTS,
              COUNTS,
              "framing: 'rdw', " + REST,
              "framing: 'bdw', " + REST,
              "framing: {headerSize: 1, lengthSize: 1}, " + REST,
              "delimiter: ',', fields: [{name: 'a', type: 'String'}, {name: 'b', type: 'Long'}]",
              "skipBytes: 1, skipLastLines: 1, " + TWO,
              "skipLastBytes: 1, " + TWO,
              "framing: 'rdw', skipLines: 1, skipLastLines: 1, " + TWO,
              "linesPerRecord: 2, commentPrefix: '#', " + TWO,
              "framing: {lengthField: 'n', lengthAdjustment: 1}, " + COUNTS,
              "framing: 'fixed', skipBytes: 2, skipLines: 1, skipLastLines: 1, skipLastBytes: 1, "
                  + TWO,
              "linesPerRecord: 3, skipLastLines: 1, fields: [{name: 's', type: 'String', length: 1, line: 2}]")
          .map(keys -> Schema.parse("{maxRecordLength: 24, " + keys + "}"))
          .toList();

  static final List<String> FRAMED =
      IntStream.range(0, FRAMINGS.size())
          .mapToObj(
              i ->
                  (char) i
                      + "\u0005"
                      + (i == 10 || i == 11
                          ? "\0\u0010\0\0\0\u0007\u0001\0abc\0\u0005\u0002\0d"
                          : "1b12\r\n#c\n\"a,\n\",3|;\u001a"))
          .toList();

  /**
   * Each field twice: with constant places, and before a variable repeat, which makes the reader
   * walk.
   */
  static final List<List<Schema>> FIELDS =
      Stream.of(
              "type: 'Integer', length: 5, nullValue: '-99'",
              "type: 'Short', length: 8, padding: '*'",
              "type: 'Long', length: 13, padding: '0'",
              "type: 'Long', length: 22",
              "type: 'Decimal', length: 7, scale: 2",
              "type: 'Decimal', length: 15, scale: 3, blanks: 'zero', decimalSeparator: ','",
              "type: 'Decimal', length: 12, scale: 2, sign: 'overpunchLeading'",
              "type: 'Decimal', length: 6, scale: 1, sign: 'trailing', padding: '_'",
              "type: 'Double', length: 10",
              "type: 'Decimal', length: 14, groupingSeparator: ',', sign: 'parentheses'",
              "type: 'Long', length: 12, groupingSeparator: ' ', sign: 'creditDebit'",
              "type: 'Double', length: 12, format: 'fortran'",
              "type: 'Float', length: 3",
              "type: 'Boolean', length: 9, padding: '_'",
              "type: 'String', length: 11, padding: '0', alignment: 'right'",
              "type: 'Character', length: 2",
              "type: 'Date', length: 16, format: 'd MMM yy H:mm', timeZone: 'Europe/Oslo'",
              "type: 'Date', length: 20, format: 'yyMMdd hha z'",
              "type: 'LocalDate', length: 7, format: 'yyyyDDD'",
              "type: 'LocalDateTime', length: 24",
              "type: 'Decimal', length: 11, storage: 'packed', scale: 4",
              "type: 'Long', length: 9, storage: 'binary'",
              "type: 'Float', length: 4, storage: 'ibmFloat'")
          .map(
              field ->
                  List.of(
                      schemaOf(field, ""),
                      schemaOf(
                          field,
                          ", {name: 'r', type: 'Short', length: 1, occurs: {dependsOn: 'n', max: 1}}")))
          .toList();

  static final List<String> VALUES =
      IntStream.range(0, FIELDS.size())
          .boxed()
          .flatMap(
              i ->
                  Stream.of(
                          "  -12.5e1",
                          "1 Oct 24 2:30",
                          "true",
                          "2024-02-29T10:15:30.25",
                          "0000000000123",
                          "(1,234.50)",
                          "1 234CR",
                          "0.5-104",
                          "241027 02AM CET")
                      .map(text -> (char) (int) i + text))
          .toList();

  static final Schema COUNTED = Schema.parse(ready("zengin"));
  static final byte[] COUNTED_FILE =
      Stream.of("121", "2" + "0".repeat(89), "8000001", "9")
          .map(start -> start + "0".repeat(120 - start.length()) + "\n")
          .collect(Collectors.joining())
          .getBytes(UTF_8);

  private Seeds() {}

  private static Schema schemaOf(String field, String more) {
    return Schema.parse(
        "{widthUnit: 'bytes', fields: [{name: 'v', "
            + field
            + "}, {name: 'n', type: 'Short', length: 1}"
            + more
            + "]}");
  }

  private static String ready(String name) {
    return Schema.parse(name).json();
  }

  static List<String> positions() {
    List<String> positions = new ArrayList<>();
    try (var scanner =
        RecordScanner.open(
            COUNTED, Source.of("counted", new ByteArrayInputStream(COUNTED_FILE)), Split.WHOLE)) {
      while (scanner.next()) {
        positions.add(scanner.position().encode());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return positions;
  }
}
