package io.platen.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.RecordReader;
import io.platen.format.Csv;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.IfExists;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Progress never passes a record that its consumer has not handled. */
class ProgressTest {
  record Id(int id) {}

  private static final Schema IDS =
      Schema.parse("{fields: [{name: 'id', type: 'Integer', length: 6}]}");
  private static final RecordReader<Id> READER = Platen.reader(IDS).as(Id.class);

  @TempDir Path directory;
  private final List<Integer> seen = new ArrayList<>();

  private Path file(String name, int from, int to) throws IOException {
    return Files.write(
        directory.resolve(name), IntStream.range(from, to).mapToObj("%6d"::formatted).toList());
  }

  private static List<Integer> range(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void anIteratorThatLooksAheadLosesNothing(int threads) throws IOException {
    Path[] files = {file("a", 0, 90_000), file("b", 90_000, 90_003), file("c", 90_003, 100_000)};
    Path state = directory.resolve("state");
    var random = new Random(1);
    for (int run = 0; run < 40 && seen.size() < 100_000; run++) {
      Bookmarks bookmarks = Bookmarks.load(state);
      try (var records = READER.threads(threads).resume(bookmarks).open(files)) {
        Iterator<Id> ids = records.iterator();
        int most =
            seen.size() < 90_000
                ? Math.min(90_000 - seen.size(), random.nextInt(50_000))
                : random.nextInt(4) * (seen.size() < 90_003 ? 1 : 9_000);
        for (int taken = 0; ids.hasNext() && taken < most; taken++) {
          seen.add(ids.next().id());
        }
      }
      bookmarks.save(state);
    }
    assertThat(seen.equals(range(100_000))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"forEach", "stream", "parallel", "threads"})
  void aConsumerThatThrowsGetsItsRecordAgain(String way) throws IOException {
    Path file = file("a", 0, 5000);
    var bookmarks = new Bookmarks();
    for (int failing : new int[] {0, 2500, 4999, -1}) {
      Consumer<Id> consumer =
          record -> {
            if (record.id() == failing) {
              throw new IllegalStateException("down");
            }
            seen.add(record.id());
          };
      try (var records =
          READER.threads(way.equals("threads") ? 2 : 1).resume(bookmarks).open(file)) {
        switch (way) {
          case "stream" -> records.stream().forEach(consumer);
          case "parallel" -> records.stream().parallel().forEach(consumer);
          default -> records.forEach(consumer);
        }
      } catch (IllegalStateException e) {
        assertThat(seen).hasSize(failing);
      }
    }
    assertThat(seen).isEqualTo(range(5000));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aStrictStopStaysBeforeTheBadRecord(int threads) throws IOException {
    Path file = Files.writeString(directory.resolve("a"), "     0\n     x\n     2\n");
    var bookmarks = new Bookmarks();
    for (int run = 0; run < 2; run++) {
      try (var records = READER.threads(threads).resume(bookmarks).open(file)) {
        assertThatThrownBy(() -> records.forEach(id -> seen.add(id.id())))
            .hasMessageContaining("a:2:1");
      }
    }
    file("a", 0, 3);
    try (var records = READER.threads(threads).resume(bookmarks).open(file)) {
      records.forEach(id -> seen.add(id.id()));
    }
    assertThat(seen).isEqualTo(range(3));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void thePositionAfterAReadThatThrowsIsThatOfTheBadRecord(int threads) throws IOException {
    Path file = Files.writeString(directory.resolve("a"), "     0\n     x\n     2\n");
    try (var records = READER.threads(threads).open(file)) {
      records.read();
      assertThatThrownBy(records::read).hasMessageContaining("a:2:1");
      assertThat(records.position().offset()).isEqualTo(7);
    }
  }

  @Test
  void aPositionBeforeARecordThatWasReadAheadHoldsItsTotalsAndCounters() throws IOException {
    Schema nacha = Schema.parse("nacha");
    Path file = Path.of("../examples/payroll.ach");
    List<Position> after = new ArrayList<>();
    try (var records = Platen.reader(nacha).open(file)) {
      do {
        after.add(records.position());
      } while (records.read() != null);
    }
    List<Position> before = new ArrayList<>();
    try (var records = Platen.reader(nacha).open(Files.newInputStream(file))) {
      records.forEach(record -> before.add(records.position()));
    }
    assertThat(before).hasSize(10).isEqualTo(after.subList(0, 10));
  }

  @Test
  void groupsAreResumedWhole() throws IOException {
    RecordReader<?> reader = Platen.reader(Schema.parse("nacha"));
    Path[] files = {Path.of("../examples/payroll.ach"), directory.resolve("again.ach")};
    Files.copy(files[0], files[1]);
    List<Object> whole = new ArrayList<>();
    try (var groups = reader.open(files).groups("batch")) {
      groups.forEach(whole::add);
    }
    var bookmarks = new Bookmarks();
    List<Object> resumed = new ArrayList<>();
    for (int run = 0; run < whole.size(); run++) {
      try (var groups = reader.resume(bookmarks).open(files).groups("batch")) {
        var iterator = groups.iterator();
        resumed.add(iterator.next());
        assertThat(iterator.hasNext()).isEqualTo(run + 1 < whole.size());
      }
    }
    assertThat(resumed).isEqualTo(whole);
  }

  @Test
  void skippingIsNotDoneAgainFromAPosition() throws IOException {
    Path file = file("a", 0, 6);
    Position position = Position.START;
    for (int taken : new int[] {0, 1, 9}) {
      try (var records = READER.skip(2).from(position).open(file)) {
        records.stream().limit(taken).forEach(id -> seen.add(id.id()));
        position = records.position();
      }
    }
    assertThat(seen).containsExactly(2, 3, 4, 5);
  }

  @Test
  void closingClosesTheStreamsThatWereNotReached() throws IOException {
    List<String> closed = new ArrayList<>();
    Function<String, InputStream> stream =
        name ->
            new ByteArrayInputStream("     1\n".getBytes(UTF_8)) {
              @Override
              public void close() {
                closed.add(name);
              }
            };
    READER
        .limit(0)
        .open(
            List.of(
                Source.of("a", stream.apply("a")),
                Source.borrowed("b", stream.apply("b")),
                Source.of("c", stream.apply("c"))))
        .close();
    assertThat(closed).containsOnly("a", "c");
  }

  @ParameterizedTest
  @ValueSource(longs = {Long.MIN_VALUE, -1, Long.MAX_VALUE})
  void aParsersOwnNumberMayBeAny(long own) {
    var position = new Position(7, 2, own);
    assertThat(Position.decode(position.encode())).isEqualTo(position);
  }

  @Test
  void twoReadersCannotShareAState() throws IOException {
    Path file = file("a", 0, 3);
    Path state = directory.resolve("state");
    Bookmarks late = Bookmarks.load(state);
    Bookmarks first = Bookmarks.load(state);
    try (var records = READER.resume(first).open(file)) {
      assertThatThrownBy(() -> Bookmarks.load(state)).hasMessageContaining("in use by another run");
      assertThatThrownBy(() -> READER.resume(late).open(file)).hasMessageContaining("in use");
      assertThat(records).hasSize(3);
    }
    first.save(state);
    assertThatThrownBy(() -> READER.resume(late).open(file))
        .hasMessageContaining("saved by another run");
    assertThatThrownBy(() -> late.save(state)).hasMessageContaining("saved by another run");
  }

  @Test
  void aWriterCommitsTheBookmarksWithItsFile() throws IOException {
    Path state = directory.resolve("state");
    Path out = directory.resolve("out.csv.zst");
    for (int end : new int[] {2, 2, 4}) {
      List<Source> sources = List.of(Source.of(file("a", 0, end)));
      Bookmarks bookmarks = Bookmarks.load(state);
      Platen.writer(IDS)
          .format(new Csv())
          .ifExists(IfExists.APPEND)
          .saving(bookmarks)
          .convert(READER.resume(bookmarks), sources, out);
    }
    try (InputStream in = Source.of(out).open(0)) {
      assertThat(in).hasContent("id\n0\n1\n2\n3\n");
    }
  }

  /** A file that grows a byte at a time is cut within every character and line end. */
  @ParameterizedTest
  @CsvSource({
    "UTF-8, 0d0a",
    "UTF-8, 0d",
    "UTF-16LE, 0d000a00",
    "UTF-16BE, 000d000a",
    "UTF-16LE, 0d00",
    "UTF-32LE, 0d0000000a000000",
    "Shift_JIS, 0d0a",
    "IBM037, 0d25",
    "IBM037, 0d15",
    "IBM1047, 0d25",
    "IBM1047, 0d15",
    "IBM500, 15",
    "x-IBM930, 0d25",
    "GB18030, 0d0a"
  })
  void linesAreCountedRightlyInEveryCharset(String charset, String lineEnd) throws IOException {
    Schema schema =
        Schema.parse(
            "{charset: '"
                + charset
                + "', skipLines: 1, commentPrefix: '*', fields: [{name: 'id', type: 'Integer', length: 2}]}");
    var content = new ByteArrayOutputStream();
    for (String line : List.of("ID", " 1", "", "*c", " X", " 2", " 3")) {
      content.write(line.getBytes(Charset.forName(charset)));
      content.write(HexFormat.of().parseHex(lineEnd));
    }
    Path file = directory.resolve("a");
    var bookmarks = new Bookmarks();
    List<String> found = new ArrayList<>();
    for (int size = 0; size <= content.size(); size++) {
      Files.write(file, Arrays.copyOf(content.toByteArray(), size));
      found.addAll(Outcome.read(Platen.reader(schema).resume(bookmarks), List.of(Source.of(file))));
    }
    assertThat(found)
        .hasSize(4)
        .isEqualTo(Outcome.read(Platen.reader(schema), List.of(Source.of(file))));
  }

  @Test
  void aFileUnderANewNameGoesOnOnlyIfItIsTheOldOne() throws IOException {
    var bookmarks = new Bookmarks();
    Consumer<Path> read =
        path -> assertThatCode(() -> readInto(bookmarks, path)).doesNotThrowAnyException();
    Path old = file("monday", 0, 1);
    read.accept(old);
    // The same file, renamed and grown.
    Files.move(old, directory.resolve("moved"));
    read.accept(file("moved", 0, 2));
    // Another file with its whole content.
    Path copy = file("copy", 0, 2);
    Files.delete(directory.resolve("moved"));
    read.accept(copy);
    assertThat(seen).containsExactly(0, 1);

    Path alike = file("tuesday", 0, 3);
    Files.delete(copy);
    assertThatThrownBy(() -> readInto(bookmarks, alike)).hasMessageContainingAll("tuesday", "copy");
  }

  @Test
  void aRotatedFileKeepsItsBookmarkThoughTheNewOneBeginsAlike() throws IOException {
    var bookmarks = new Bookmarks();
    Path log = file("log", 0, 1);
    readInto(bookmarks, log);
    Path rotated = Files.move(log, directory.resolve("log.1"));
    readInto(bookmarks, file("log", 0, 2), rotated);
    assertThat(seen).containsExactly(0, 0, 1);
  }

  private void readInto(Bookmarks bookmarks, Path... files) throws IOException {
    try (var records = READER.resume(bookmarks).open(files)) {
      records.forEach(id -> seen.add(id.id()));
    }
  }
}
