package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.Platen;
import io.platen.schema.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Delimited records, in blocks and beside a plain reading of RFC 4180. */
final class Delimited {
  private static final String TYPED =
      "fields: [{name: 'a', type: 'String'}, {name: 'b', type: 'Decimal'}]";

  private static final List<Schema> SCHEMAS =
      Stream.of(
              "delimiter: ',', " + TYPED,
              "delimiter: ',', skipLines: 1, skipLastLines: 1, commentPrefix: '#', " + TYPED,
              "delimiter: ',', quote: '', shortRecords: 'pad', longRecords: 'ignore', " + TYPED,
              "delimiter: ' ', lineDelimiter: '|;', " + TYPED,
              "delimiter: '|', charset: 'Shift_JIS', " + TYPED,
              "delimiter: ',', charset: 'UTF-16', " + TYPED,
              "delimiter: '§', quote: '«', skipBytes: 1, " + TYPED,
              "delimiter: ',', framing: {headerSize: 1, lengthSize: 1}, " + TYPED,
              "records: [{name: 'f', prefix: 'a', fields: [{name: 'v', type: 'String', length: 3}]},"
                  + " {name: 'd', prefix: 'c', delimiter: ',', fields: [{name: 'v', type: 'String', occurs: 2}]}]")
          .map(keys -> Schema.parse("{maxRecordLength: 24, " + keys + "}"))
          .toList();

  private static final Schema VERBATIM =
      Schema.parse(
          "{delimiter: ',', fields: [{name: 'a', type: 'String', trim: false}, {name: 'b', type: 'String', trim: false}]}");

  private static final String CELL = "(?:\"((?:[ !#-~\r\n]|\"\")*+)\"|([!#-+\\--~]*+))";
  private static final Pattern ROW = Pattern.compile("\\G" + CELL + "," + CELL + "\r?\n");

  static final List<String> SEEDS =
      IntStream.range(0, SCHEMAS.size())
          .mapToObj(i -> (char) i + "\u0005a,b\r\n\"x\"\"\n,\",1.5\nc,\"2\"\n#,\n")
          .toList();

  private Delimited() {}

  static void run(byte[] input) throws IOException {
    Reading.inBlocks(SCHEMAS, input);
    String text = new String(input, ISO_8859_1).substring(Math.min(2, input.length));
    List<String> expected = new ArrayList<>();
    int end = 0;
    for (Matcher row = ROW.matcher(text); row.find(); end = row.end()) {
      expected.add(cell(row, 1));
      expected.add(cell(row, 3));
    }
    List<Object> found = new ArrayList<>();
    var sound = new Bytes(text.substring(0, end).getBytes(ISO_8859_1));
    try (var records = Platen.reader(VERBATIM).open(sound)) {
      records.forEach(record -> found.addAll(record.values()));
    }
    assertThat(found).isEqualTo(expected);
  }

  private static String cell(Matcher row, int group) {
    String text =
        row.group(group) == null ? row.group(group + 1) : row.group(group).replace("\"\"", "\"");
    return text.isEmpty() ? null : text;
  }
}
