package io.platen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.problem.ProblemException;
import io.platen.schema.Schema;
import io.platen.write.Sink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What stands around the records, records of several lines, and lengths within a record. */
class FramingKeysTest {
  private static final String NUMBER = "fields: [{name: 'n', type: 'Integer', length: 3}]}";
  private static final String TWO_LINES =
      "linesPerRecord: 2, fields: [{name: 'id', type: 'Integer', length: 3}, {name: 'name', type: 'String', length: 4, line: 2}]}";
  private static final String SIZED =
      "fields: [{name: 'size', type: 'Integer', length: 2}, {name: 'text', type: 'String', length: 'rest'}]}";

  /** The values of each record, and then each problem. */
  private static List<String> read(String schema, String text) {
    Reading reading = Reading.of(schema, text);
    return Stream.concat(
            reading.records().stream().map(record -> new ArrayList<>(record.values()).toString()),
            reading.problems().stream().map(problem -> problem.line() + ": " + problem.reason()))
        .toList();
  }

  private static String written(String schema, List<Map<String, ?>> records) throws IOException {
    var out = new ByteArrayOutputStream();
    try (Sink sink = Platen.writer(Schema.parse(schema)).open(out)) {
      for (Map<String, ?> record : records) {
        sink.write(record);
      }
      sink.finish();
    }
    return out.toString(ISO_8859_1);
  }

  @Test
  void blanksAfterAFooterAreRefusedBeforeTheFooterComesOutAsARecord() throws IOException {
    Schema schema = Schema.parse("{skipLastLines: 1, " + NUMBER);
    for (String blanks : List.of("   \n", " ", "\t\r\n\n", "\f\n  \n", "\0\0\0")) {
      byte[] file = ("  1\n999\n" + blanks).getBytes(ISO_8859_1);
      List<Object> seen = new ArrayList<>();
      assertThatThrownBy(
              () -> {
                try (var rows = Platen.reader(schema).open(new ByteArrayInputStream(file))) {
                  rows.forEach(row -> seen.add(row.get("n")));
                }
              })
          .hasMessageContaining("the last line has only blanks")
          .hasMessageContaining("skipLastBytes");
      assertThat(seen).doesNotContain(999);
    }
    String csv =
        "{delimiter: ';', skipLastLines: 1, fields: [{name: 's', type: 'String'}, {name: 'n', type: 'Long'}]}";
    assertThatThrownBy(() -> read(csv, "a;1\nTotal;1\n;\n"))
        .hasMessageContaining("only blanks or delimiters");
    assertThat(read("{skipLastLines: 1, skipLastBytes: 4, " + NUMBER, "  1\n999\n   \n"))
        .containsExactly("[1]");
    assertThat(read("{skipLastLines: 2, " + NUMBER, "   \n  1\n   \n999\n"))
        .containsExactly("[null]", "[1]");
  }

  @Test
  void aFooterIsTheLastLinesThatAreNotEmpty() {
    assertThat(read("{skipLastLines: 1, " + NUMBER, "  1\n  2\n\n2 rows\n\n"))
        .containsExactly("[1]", "[2]");
    assertThat(read("{skipLastLines: 2, " + NUMBER, "  1\r\n---\r\n\r\nend\r\n\u001a"))
        .containsExactly("[1]");
    assertThat(read("{skipLastLines: 1, commentPrefix: '#', " + NUMBER, "  1\n# 1 row"))
        .containsExactly("[1]");
    assertThat(read("{skipLastLines: 2, " + NUMBER, "end\n")).isEmpty();
  }

  @Test
  void withNoLineEndsRecordsAreCounted() {
    for (String framing : List.of("{framing: 'fixed'", "{lineEnds: 'optional'")) {
      assertThat(read(framing + ", skipLines: 1, skipLastLines: 1, " + NUMBER, "HDé001002TRL\n"))
          .containsExactly("[1]", "[2]");
    }
    // The footer shares its block with a record.
    assertThat(
            read(
                "{framing: 'bdw', skipLines: 1, skipLastLines: 1, " + NUMBER,
                "\0\25\0\0\0\5\0\0H\0\7\0\000001\0\5\0\0T"))
        .containsExactly("[1]");
  }

  @Test
  void aRecordThatIsCutShortIsNoFooter() {
    assertThat(read("{framing: 'fixed', skipLastLines: 1, " + NUMBER, "00100"))
        .hasSize(2)
        .last()
        .asString()
        .contains("cut short");
  }

  @Test
  void bytesAreSkippedOnceAFileIsUnpacked(@TempDir Path dir) throws IOException {
    Schema schema =
        Schema.parse(
            "{framing: 'fixed', skipBytes: 5, skipLastBytes: 2, skipLastLines: 1, " + NUMBER);
    Path file = dir.resolve("d.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(("\u00ff\0abc" + "001002".repeat(50_000) + "END\0\u00ff").getBytes(ISO_8859_1));
    }
    try (var records = Platen.reader(schema).open(file)) {
      assertThat(records.stream().mapToInt(record -> (Integer) record.get("n")).sum())
          .isEqualTo(150_000);
    }
    assertThat(Reading.of(schema, new byte[0]).problems()).isEmpty();
    assertThatThrownBy(() -> Reading.of(schema, new byte[6])).hasMessageContaining("only 6 bytes");
  }

  @Test
  void marginsAreWrittenSoThatNoRecordIsTakenForOne() throws IOException {
    String keys = "skipBytes: 1, skipLines: 1, skipLastLines: 1, skipLastBytes: 2, " + NUMBER;
    assertThat(written("{" + keys, List.of(Map.of("n", 123)))).isEqualTo("\0\n123\n*\n\0\0");
    assertThat(written("{framing: 'fixed', " + keys, List.of(Map.of("n", 123))))
        .isEqualTo("\0   123*  \0\0");
    String ordered =
        "{skipLastLines: 1, structure: {body: 'r'}, records: [{name: 'r', " + NUMBER + "]}";
    assertThat(written(ordered, List.of(Map.of("_record", "r", "n", 123)))).isEqualTo("123\n*\n");
  }

  @Test
  void eachLineOfARecordHasItsOwnColumns() {
    assertThat(read("{" + TWO_LINES, "  1\nbolt\n\n  2\r\nnüt \r\n  3\nx\n  4\n"))
        .containsExactly(
            "[1, bolt]",
            "[2, nüt]",
            "6: line 2 of the record is 1 character, expected 4; if no line is missing or added, set \"shortRecords\": \"pad\"",
            "8: record has 1 line, expected 2; check \"linesPerRecord\" and \"skipLines\"");
    assertThat(
            read(
                "{shortRecords: 'pad', longRecords: 'ignore', commentPrefix: '#', " + TWO_LINES,
                "  1..\n\n  2\n# no\nab\n  3\nabcde"))
        .containsExactly("[1, null]", "[2, ab]", "[3, abcd]");
  }

  @Test
  void linesAreWrittenWithTheirEnds() throws IOException {
    assertThat(
            written("{lineEnd: '\\r\\n', " + TWO_LINES, List.of(Map.of("id", 123, "name", "ab"))))
        .isEqualTo("123\r\nab  \r\n");
  }

  @Test
  void aFieldMayStateItsRecordsLength() throws IOException {
    String schema = "{framing: {lengthField: 'size'}, " + SIZED;
    assertThat(read(schema, "05NÜT06BOLT02\n"))
        .containsExactly("[5, NÜT]", "[6, BOLT]", "[2, null]");
    assertThat(read(schema, "03a01bbb"))
        .last()
        .asString()
        .contains("length of 1", "lengthAdjustment", "5 bytes are left");
    assertThat(read(schema, "03a09b")).last().asString().contains("runs past the end");
    assertThat(read(schema, "03axxb")).last().asString().contains("\"size\" is not an Integer");
    assertThat(written(schema, List.of(Map.of("text", "NUT"), Map.of("size", 5, "text", "a"))))
        .isEqualTo("5 NUT5 a  ");
    assertThatThrownBy(() -> written(schema, List.of(Map.of("size", 3, "text", "NUT"))))
        .isInstanceOf(ProblemException.class);
  }

  @Test
  void whatCannotBeFramedIsRefused() {
    Map.of(
            "{framing: {lengthField: 'sise'}, " + SIZED,
            "\"size\"",
            "{framing: {lengthField: 'text'}, " + SIZED,
            "must be a Short",
            "{linesPerRecord: 2, " + SIZED,
            "fixed length",
            "{" + TWO_LINES.replace("linesPerRecord: 2,", ""),
            "needs \"linesPerRecord\"",
            "{framing: 'fixed', skipLastLines: 1, records: [{name: 'a', prefix: 'a', length: 4, "
                + NUMBER
                + ", {name: 'b', "
                + NUMBER
                + "]}",
            "skipLastBytes")
        .forEach(
            (schema, cause) ->
                assertThatThrownBy(() -> Schema.parse(schema)).hasMessageContaining(cause));
  }

  @Test
  void muchMayBeHeldBackButNotWithoutLimit() {
    String footer = "x".repeat(1 << 24);
    assertThat(
            read(
                "{skipLastBytes: " + footer.length() + ", " + NUMBER,
                "  1\n".repeat(50_000) + footer))
        .hasSize(50_000)
        .containsOnly("[1]");
    assertThatThrownBy(() -> read("{skipLastLines: 1, " + NUMBER, "  1\n" + "\n".repeat(30 << 20)))
        .hasMessageContaining("would hold back more than");
  }
}
