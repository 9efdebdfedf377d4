package io.platen.write;

import static io.platen.write.WritingTest.schema;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.RecordWriter;
import io.platen.format.Csv;
import io.platen.format.Formatter;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultiFileWriterTest {
  private static final RecordWriter PLAIN =
      Platen.writer(
          schema(
              "{fields: [{name: k, type: String, length: 4}, {name: n, type: Integer, length: 1}]}"));

  private static final Schema BATCHES =
      schema(
          """
          {records: [
            {name: top, prefix: T, fields: [{name: who, start: 2, type: String, length: 1}]},
            {name: head, prefix: H, fields: [{name: k, start: 2, type: String, length: 1}]},
            {name: item, prefix: I, fields: [{name: n, start: 2, type: Integer, length: 1}]},
            {name: foot, prefix: F, fields: [{name: sum, start: 2, type: Integer, length: 1}]},
            {name: end, prefix: E, fields: [{name: items, start: 2, type: Integer, length: 1}]}],
           structure: {header: top, trailer: end, totals: [{field: 'end.items', count: item}],
            body: [{group: batch, header: head, body: [{record: item}], trailer: foot,
              totals: [{field: 'foot.sum', sum: 'item.n'}]}]}}
          """);

  private static final List<Object> THREE_BATCHES =
      List.of(
          top(),
          head("a"),
          item(1),
          item(2),
          head("b"),
          item(4),
          head("a"),
          item(5),
          Map.of("_record", "end", "items", 4));

  @TempDir Path directory;

  record Line(String k, int n) {}

  private static Object top() {
    return Map.of("_record", "top", "who", "x");
  }

  private static Object head(String key) {
    return Map.of("_record", "head", "k", key);
  }

  private static Object item(int n) {
    return Map.of("_record", "item", "n", n);
  }

  private static List<Line> lines(String... keys) {
    return Stream.of(keys).map(key -> new Line(key, 1)).toList();
  }

  private Map<String, String> write(RecordWriter writer, FileSet files, List<?> records)
      throws IOException {
    try (Sink sink = writer.open(files)) {
      sink.writeAll(records);
      sink.finish();
    }
    return files();
  }

  /** Every file, hidden ones too, with a slash for each line end. */
  private Map<String, String> files() throws IOException {
    Map<String, String> all = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(directory)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        try (InputStream in = Files.newInputStream(path)) {
          byte[] bytes =
              (path.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes();
          all.put(
              directory.relativize(path).toString(), new String(bytes, UTF_8).replace('\n', '/'));
        }
      }
    }
    return all;
  }

  @Test
  void rollsByBytesWithAHeaderInEachFile() throws IOException {
    assertThat(
            write(
                PLAIN.format(new Csv()),
                FileSet.in(directory, "$$.csv").rollAfterBytes(12),
                lines("a", "b", "c")))
        .isEqualTo(Map.of("01.csv", "k,n/a,1/b,1/", "02.csv", "k,n/c,1/"));
  }

  @Test
  void keepsKeysApartAndInsideTheDirectoryThoughFewFilesAreOpen() throws IOException {
    FileSet files = FileSet.in(directory, "#/x.gz").by("k").maxOpenFiles(2);
    assertThat(write(PLAIN, files, lines("..", "a/b", "%2E.", "", "..", "a/b")))
        .isEqualTo(
            Map.of(
                "%2E%2E/x.gz",
                "..  1/..  1/",
                "a%2Fb/x.gz",
                "a/b 1/a/b 1/",
                "%252E%2E/x.gz",
                "%2E.1/",
                "%null/x.gz",
                "    1/"));
  }

  @Test
  void makesNoFileForARecordThatIsRefused() throws IOException {
    FileSet files = FileSet.in(directory, "#-$").by("k").rollAfterRecords(1);
    assertThat(
            write(
                PLAIN.policy(Policy.lenient()),
                files,
                List.of(new Line("a", 1), new Line("a", 10), new Line("b", 10))))
        .containsOnlyKeys("a-1");
  }

  @Test
  void replacesOrAddsToAFileOnlyOnRequest() throws IOException {
    Path file = Files.writeString(directory.resolve("$#.txt"), "old 0");
    assertThatThrownBy(() -> PLAIN.write(file, lines("a")))
        .isInstanceOf(FileAlreadyExistsException.class);
    PLAIN.ifExists(IfExists.APPEND).write(file, lines("a"));
    assertThat(file).hasContent("old 0\na   1\n");
    assertThatThrownBy(
            () -> PLAIN.ifExists(IfExists.APPEND).format(new Csv()).write(file, lines("a")))
        .hasMessageContaining("other columns");
    PLAIN.ifExists(IfExists.REPLACE).write(file, lines("b"));
    assertThat(files()).isEqualTo(Map.of("$#.txt", "b   1/"));
  }

  @Test
  void leavesNothingUnlessItIsFinished() throws IOException {
    Path file = directory.resolve("out");
    assertThatThrownBy(() -> PLAIN.write(file, lines("a", "too long")))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("out:2: field \"k\"");
    Sink sink = PLAIN.open(file);
    sink.write(new Line("a", 1));
    assertThatIllegalStateException().isThrownBy(sink::close).withMessageContaining("finish()");
    assertThat(files()).isEmpty();
  }

  @Test
  void rollsOnlyBetweenGroupsAndGivesEachFileItsOwnTotals() throws IOException {
    assertThat(
            write(
                Platen.writer(BATCHES),
                FileSet.in(directory, "$").rollAfterRecords(1),
                THREE_BATCHES))
        .isEqualTo(
            Map.of("1", "Tx/Ha/I1/I2/F3/E2/", "2", "Tx/Hb/I4/F4/E1/", "3", "Tx/Ha/I5/F5/E1/"));
  }

  @Test
  void checksTheTrailerOfAnInputThatItDivides() {
    List<Object> records = new ArrayList<>(THREE_BATCHES);
    records.set(records.size() - 1, Map.of("_record", "end", "items", 5));
    for (FileSet files :
        List.of(
            FileSet.in(directory, "$.txt").rollAfterRecords(1),
            FileSet.in(directory, "#.txt").by("k"))) {
      assertThatThrownBy(() -> write(Platen.writer(BATCHES), files, records))
          .hasMessageContaining("states 5, but the count of item is 4");
    }
  }

  @Test
  void refusesAHeaderThatLacksItsTotal() throws IOException {
    Schema counted =
        schema(
            """
            {records: [
              {name: top, prefix: T, fields: [{name: items, start: 2, type: Integer, length: 1}]},
              {name: item, prefix: I, fields: [{name: n, start: 2, type: Integer, length: 1}]}],
             structure: {header: top, body: [item], totals: [{field: 'top.items', count: item}]}}
            """);
    List<Object> records = List.of(Map.of("_record", "top"), item(1));
    assertThatThrownBy(() -> Platen.writer(counted).write(directory.resolve("a.txt"), records))
        .hasMessageContaining("is blank, but the count of item is 1; a header is written first");
    assertThat(files()).isEmpty();
  }

  @Test
  void replacingASeriesLeavesNoneOfItsOldFiles() throws IOException {
    FileSet files = FileSet.in(directory, "#-$.txt").by("k").rollAfterRecords(1);
    write(PLAIN, files, lines("a", "a", "a", "b"));
    assertThat(write(PLAIN.ifExists(IfExists.REPLACE), files, List.of(new Line("a", 2))))
        .isEqualTo(Map.of("a-1.txt", "a   2/", "b-1.txt", "b   1/"));
  }

  @Test
  void keepsAGroupWithItsHeadersKey() throws IOException {
    assertThat(
            write(
                Platen.writer(BATCHES),
                FileSet.in(directory, "#").by("k").maxOpenFiles(1),
                THREE_BATCHES))
        .isEqualTo(Map.of("a", "Tx/Ha/I1/I2/F3/Ha/I5/F5/E3/", "b", "Tx/Hb/I4/F4/E1/"));
  }

  @Test
  void refusesRecordsOutOfOrderAndWrongTotals() {
    assertThatThrownBy(() -> WritingTest.write(BATCHES, List.of(top(), item(1))))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("head");
    assertThatThrownBy(
            () ->
                WritingTest.write(
                    BATCHES,
                    List.of(top(), head("a"), item(1), Map.of("_record", "foot", "sum", 2))))
        .hasMessageContaining("sum");
  }

  /** Checkpoints hold this text. Never change it: add one for each new version. */
  @Test
  void resumesFromAStateOfVersionOne() throws IOException {
    Formatter formatter = new FixedWidth().create(BATCHES);
    var out = new ByteArrayOutputStream();
    var row = new Row(BATCHES);
    // After the top, a head, and an item of 3.
    formatter.resume(
        out,
        "1 AasGn0sAAAADAAAAAAAAAAEAAAAAAAAAAQAAAAJzAAAAAAAAAAAAAAADZAAAAAEwAAAAAAAAAAAAAAAAAAAAAWQAAAABMAAAAAAAAAAAAAAAAAAAAANkAAAAATAAAAAAAAAAAGQAAAABMAAAAAAAAAAAAQAAAAH__________wAAAAAAAAAAYgAAAAAAAAAAZAAAAAEwAAAAAAAAAAAAAEeDKDI true false 0:VHg=");
    formatter.write(row.start("item").set("n", 4));
    formatter.footer();
    formatter.finish();
    assertThat(out.toString(UTF_8)).isEqualTo("I4\nF7\nE2\n");
  }
}
