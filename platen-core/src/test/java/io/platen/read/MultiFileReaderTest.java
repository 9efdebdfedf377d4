package io.platen.read;

import static io.platen.read.Outcome.schema;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Packing;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MultiFileReaderTest {
  private static final Schema DIGIT =
      schema("{'skipLines': 1, 'fields': [{'name': 'n', 'type': 'Integer', 'length': 1}]}");

  @TempDir private Path dir;

  private List<Source> files(String... contents) throws IOException {
    for (int i = 0; i < contents.length; i++) {
      Files.writeString(dir.resolve("f" + i), contents[i]);
    }
    return Sources.of(List.of(dir));
  }

  /** Each digit is a record, and x a bad one. */
  private static String digits(
      Records<Map<String, @Nullable Object>> records, StringBuilder into, int most)
      throws IOException {
    try (records) {
      for (int i = 0; i < most; i++) {
        var record = records.read();
        if (record == null) {
          break;
        }
        into.append(record.get("n"));
      }
    }
    return into.toString();
  }

  @Test
  void skipsAndLimitsApplyPerSourceFirstAndSurviveARestartAnywhere() throws IOException {
    List<String> contents = List.of("12x4", "", "5", "x789");
    List<Source> sources =
        files(
            contents.stream()
                .map(c -> "title\n" + c.replaceAll("[0-9x]", "$0\n"))
                .toArray(String[]::new));
    var random = new Random(3);
    for (int round = 0; round < 400; round++) {
      int[] n = {random.nextInt(3), random.nextInt(5), random.nextInt(4), random.nextInt(10)};
      String expected =
          contents.stream()
              .flatMap(c -> c.chars().skip(n[0]).limit(n[1]).mapToObj(Character::toString))
              .skip(n[2])
              .limit(n[3])
              .collect(Collectors.joining());
      var found = new StringBuilder();
      var reader =
          Platen.reader(DIGIT)
              .skipPerSource(n[0])
              .limitPerSource(n[1])
              .skip(n[2])
              .limit(n[3])
              .policy(Policy.controlled(problem -> found.append('x')));
      var first = reader.open(sources);
      digits(first, found, random.nextInt(6));
      Progress progress = Progress.decode(first.progress().encode());
      assertThat(digits(reader.from(progress).open(sources), found, 99))
          .as("%s", Arrays.toString(n))
          .isEqualTo(expected);
    }
  }

  @Test
  void aDirectoryOpensAsAFileDoes() throws IOException {
    files("title\n1\n", "title\n2\n");
    Files.write(dir.resolve("g.zip"), Packing.zip(Map.of("a", "title\n3".getBytes(UTF_8))));
    assertThat(digits(Platen.reader(DIGIT).open(dir), new StringBuilder(), 9)).isEqualTo("123");
  }

  @Test
  void aFileThatIsGoneByItsTurnIsAnError() throws IOException {
    try (var records = Platen.reader(DIGIT).open(files("title\n1\n", "title\n2\n"))) {
      Files.delete(dir.resolve("f1"));
      assertThat(records.read()).containsEntry("n", 1);
      assertThatThrownBy(records::read).isInstanceOf(NoSuchFileException.class);
    }
  }

  @Test
  void aParserCanBeResetAndLeavesABorrowedStreamOpen() throws IOException {
    Path file = Files.writeString(dir.resolve("f"), "title\n1\n2\n3\n");
    var row = new Row(DIGIT);
    Position position;
    try (InputStream mine = Files.newInputStream(file)) {
      try (Parser parser = Parser.of(DIGIT)) {
        parser.reset(Source.borrowed("mine", mine), Position.START);
        assertThat(parser.skip(row)).isTrue();
        position = parser.position();
        parser.reset(Source.of(file), position);
        assertThat(parser.next(row)).isTrue();
        assertThat(Outcome.of(row)).isEqualTo("3@8 2");
      }
      assertThat(mine.read()).isEqualTo(-1);
    }
  }

  /** A format of a user's own: each byte is a record. */
  private static final class ByteParser implements Parser {
    private InputStream in = InputStream.nullInputStream();
    private String name = "";
    private long offset;

    @Override
    public void reset(Source source, Position from) throws IOException {
      close();
      name = source.name();
      offset = from.offset();
      in = source.open(offset);
    }

    @Override
    public boolean next(Row row) throws IOException {
      int value = in.read();
      if (value >= 0) {
        row.start("record");
        row.locate(name, offset++, offset);
        row.set("n", value);
      }
      return value >= 0;
    }

    @Override
    public @Nullable Problem problem() {
      return null;
    }

    @Override
    public Position position() {
      return new Position(offset, offset, 0);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  @Test
  void aUsersParserGetsSkippingAutofillAndResuming() throws IOException {
    Schema schema =
        schema(
            "{'fields': [{'name': 'n', 'type': 'Integer', 'length': 3}, {'name': 'i', 'autofill': 'recordNumber'}]}");
    var reader =
        Platen.reader(schema).parser(ByteParser::new).skipPerSource(1).resume(new Bookmarks());
    assertThat(Outcome.read(reader, files("AB", "CD"))).containsExactly("2@1 66|2", "2@1 68|4");
    assertThat(Outcome.read(reader, files("ABE", "CD"))).containsExactly("3@2 69|5");
  }
}
