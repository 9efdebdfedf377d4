package io.platen.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.RecordReader;
import io.platen.format.JsonLines;
import io.platen.read.Position;
import io.platen.read.Split;
import io.platen.read.Splitter;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
  private static final Schema BATCHES =
      Schema.parse(
          """
          {records: [
            {name: 'head', prefix: 'H', fields: [{name: 'day', type: 'Integer', start: 2, length: 1}]},
            {name: 'item', prefix: 'I', carry: ['head.day'],
             fields: [{name: 'amount', type: 'Integer', start: 2, length: 2}]},
            {name: 'tail', prefix: 'T', fields: [{name: 'total', type: 'Integer', start: 2, length: 2}]}],
           structure: {body: [{group: 'batch', header: 'head', body: ['item'], trailer: 'tail',
                               totals: [{field: 'tail.total', sum: 'item.amount'}]}]}}
          """);

  private static final Schema PLAIN =
      Schema.parse(
          """
          {maxRecordLength: 40, fields: [
            {name: 'name', type: 'String', length: 3}, {type: 'Filler', length: 1},
            {name: 'qty', type: 'Integer', length: 2}, {name: 'size', type: 'Integer', length: 2}]}
          """);

  @TempDir Path directory;

  private Path file(String name, byte[] bytes) throws IOException {
    Path path = directory.resolve(name);
    Files.createDirectories(path.getParent());
    return Files.write(path, bytes);
  }

  private Path file(String text) throws IOException {
    return file("d", text.getBytes(UTF_8));
  }

  private static List<String> errors(Schema schema, Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    read(
        Platen.reader(schema).policy(Policy.controlled(p -> lines.add(JsonLines.of(p, schema)))),
        file);
    return lines;
  }

  /** The file's errors, of which the first get these fixes. */
  private static Corrections fixes(Schema schema, Path file, String... fixes) throws IOException {
    List<String> lines = errors(schema, file);
    for (int i = 0; i < fixes.length; i++) {
      lines.set(i, "{fix: " + fixes[i] + "," + lines.get(i).substring(1));
    }
    return parse(String.join("", lines));
  }

  private static Corrections parse(String text) throws IOException {
    return Corrections.read("fixes", new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static List<String> read(RecordReader<Map<String, Object>> reader, Path... files)
      throws IOException {
    List<String> found = new ArrayList<>();
    try (var records = reader.open(files)) {
      records.forEach(record -> found.add(record.values().toString()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return found;
  }

  private static List<String> corrected(Schema schema, Path file, String... fixes)
      throws IOException {
    return read(Platen.reader(schema).corrections(fixes(schema, file, fixes)), file);
  }

  private static List<String> only(Schema schema, Path file, String... fixes) throws IOException {
    return read(
        Platen.reader(schema).corrections(fixes(schema, file, fixes).onlyCorrected()), file);
  }

  @Test
  void aFixIsReadInItsPlaceSoThatParentsAndTotalsHold() throws IOException {
    Path file = file("H7\nI15\nI2O\nT35\n");
    assertThat(errors(BATCHES, file).get(0)).contains("\"record\":\"I2O\"");
    assertThat(corrected(BATCHES, file, "{amount: 20}"))
        .containsExactly("[head, 7]", "[item, 15, 7]", "[item, 20, 7]", "[tail, 35]");
    assertThat(only(BATCHES, file, "'I20'")).containsExactly("[item, 20, 7]");
    assertThatThrownBy(() -> only(BATCHES, file, "{amount: 21}"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("total");
  }

  @Test
  void onlyCorrectedGivesWhatWasLostWithAHeader() throws IOException {
    Path file = file("H1\nI01\nT01\nHx\nI15\nI20\nT35\nH3\nI03\nT03\n");
    String header = errors(BATCHES, file).get(0);
    Corrections fix = parse("{fix: {day: 2}," + header.substring(1)).onlyCorrected();
    assertThat(read(Platen.reader(BATCHES).corrections(fix), file))
        .containsExactly("[head, 2]", "[item, 15, 2]", "[item, 20, 2]", "[tail, 35]");
  }

  @Test
  void splitsThreadsAndRestartsGiveWhatOneReadGives() throws IOException {
    Path batches = file("b", "H1\nI01\nT01\nHx\nI15\nI20\nT35\nH3\nI03\nT03\n".getBytes(UTF_8));
    agreeEverywhere(BATCHES, batches, fixes(BATCHES, batches, "{day: 2}"));
    Path plain = file("abc 1 1\nabc- 1 2\n\nabc- x 3\nabc- 4 4\n");
    agreeEverywhere(PLAIN, plain, fixes(PLAIN, plain, "'abc- 1 1'", "{qty: 3}"));
  }

  private static void agreeEverywhere(Schema schema, Path file, Corrections all)
      throws IOException {
    for (Corrections fixes : List.of(all, Corrections.decode(all.onlyCorrected().encode()))) {
      Schema corrected = schema.withCorrections(fixes);
      var reader = Platen.reader(corrected);
      List<String> whole = read(reader, file);
      assertThat(whole).hasSizeGreaterThan(1).isEqualTo(read(reader.threads(3), file));
      for (int size = 1; size < Files.size(file); size++) {
        List<String> found = new ArrayList<>();
        try (var splitter = new Splitter(corrected, Source.of(file), size)) {
          for (Split split = splitter.next(); split != null; split = splitter.next()) {
            try (var records = reader.open(Source.of(file), split)) {
              records.forEach(record -> found.add(record.values().toString()));
            }
          }
        }
        assertThat(found).isEqualTo(whole);
      }
      for (int count = 1; count < whole.size(); count++) {
        try (var records = reader.open(file)) {
          var iterator = records.iterator();
          for (int i = 0; i < count; i++) {
            iterator.next();
          }
          assertThat(iterator.hasNext()).isTrue();
          Position position = Position.decode(records.position().encode());
          assertThat(read(reader.from(position), file))
              .isEqualTo(whole.subList(count, whole.size()));
        }
      }
    }
  }

  @Test
  void aRecordThatHasChangedOrMovedIsRefused() throws IOException {
    Path file = file("H7\nI15\nI2O\nT35\n");
    var reader =
        Platen.reader(BATCHES)
            .policy(Policy.lenient())
            .corrections(fixes(BATCHES, file, "{amount: 20}"));
    file("H7\nI15\nI30\nT45\n");
    assertThatThrownBy(() -> read(reader, file))
        .hasMessageContainingAll("fixes:1", "no longer matches");
    for (String other : List.of("H7\n\nI15\nI2O\nT35\n", "H7\nT00\n", "")) {
      file(other);
      assertThatThrownBy(() -> read(reader, file))
          .hasMessageContainingAll("fixes:1", "no record starts at byte 7");
    }
  }

  @Test
  void aFixMustLeaveItsRecordGood() throws IOException {
    Path file = file("abc- x y\n");
    Map.of(
            "{qty: 1}", "must also give \"size\"",
            "{qty: 100, size: 1}", "does not fit",
            "{qty: 'z', size: 1}", "\"qty\"",
            "{qyt: 1}", "qyt",
            "'abc- 1 z'", "still bad: field \"size\"",
            "'abc'", "still bad: record is 3")
        .forEach(
            (fix, words) ->
                assertThatThrownBy(() -> corrected(PLAIN, file, fix))
                    .hasMessageContainingAll("fixes:1", words));
  }

  @Test
  void fillersAndSpellingsStay() throws IOException {
    Path file = file("äö -xx+3\n");
    try (var cursor =
        Platen.reader(PLAIN).corrections(fixes(PLAIN, file, "{qty: 12}")).cursor(file)) {
      assertThat(cursor.next()).isTrue();
      assertThat(new String(cursor.row().raw(), UTF_8)).isEqualTo("äö -12+3");
    }
  }

  @Test
  void recordsOfTheWrongLengthKeepOnlyWhatCannotHaveMoved() throws IOException {
    Path file = file("abc-123 4\nabc-12\n" + "x".repeat(50) + "\n");
    assertThat(corrected(PLAIN, file, "{qty: 23, size: 4}", "{size: null}", "'xyz- 1 2'"))
        .containsExactly("[abc, 23, 4]", "[abc, 12, null]", "[xyz, 1, 2]");
    assertThatThrownBy(() -> corrected(PLAIN, file, "{qty: 23}"))
        .hasMessageContaining("\"size\", which may have moved");
  }

  @Test
  void bytesThatTheCharsetLacksSpoilOnlyTheirField() throws IOException {
    Path file = file("d", "Zoé- 1 2\n".getBytes(ISO_8859_1));
    assertThat(errors(PLAIN, file).get(0)).doesNotContain("\"record\"");
    assertThat(corrected(PLAIN, file, "{name: 'Zoé'}")).containsExactly("[Zoé, 1, 2]");
    assertThatThrownBy(() -> corrected(PLAIN, file, "{qty: 1}"))
        .hasMessageContaining("also give \"name\"");
  }

  @Test
  void anUnknownTypeIsGivenByTextOrByName() throws IOException {
    Path file = file("H7\nX15\nT15\n");
    assertThat(corrected(BATCHES, file, "'I15'")).contains("[item, 15, 7]");
    assertThat(corrected(BATCHES, file, "{_record: 'item'}")).contains("[item, 15, 7]");
    assertThatThrownBy(() -> corrected(BATCHES, file, "{amount: 15}"))
        .hasMessageContaining("_record");
  }

  @Test
  void ebcdicAndPackedFieldsAreCorrectedByValue() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {charset: 'IBM037', framing: 'fixed', records: [
              {name: 'a', prefix: 'A', fields: [{name: 'kind', type: 'String', length: 1},
                {name: 'sum', type: 'Decimal', storage: 'packed', scale: 2, length: 2}]},
              {name: 'b', prefix: 'B', fields: [{name: 'n', type: 'Integer', start: 2, length: 2}]}]}
            """);
    Path file = file("d", HexFormat.of().parseHex("C1FFFF" + "C2F1E7" + "E9123C" + "C2F4F2"));
    List<String> errors = errors(schema, file);
    assertThat(errors.get(0)).doesNotContain("\"record\"");
    assertThat(errors.get(1)).contains("\"record\":\"B1X\"");
    // The last record was never read, since the unknown one before it had broken the framing.
    assertThat(only(schema, file, "{sum: -4.56}", "'B10'", "{_record: 'a'}"))
        .containsExactly("[a, A, -4.56]", "[b, 10]", "[a, A, 1.23]", "[b, 42]");
    assertThatThrownBy(() -> only(schema, file, "'A12'")).hasMessageContaining("binary fields");
  }

  @Test
  void repeatsAreCorrectedByPathOrWhole() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {fields: [{name: 'n', type: 'Integer', length: 1},
              {name: 'v', type: 'Integer', length: 1, occurs: {max: 3, dependsOn: 'n'}},
              {name: 'end', type: 'String', length: 1}]}
            """);
    assertThat(corrected(schema, file("21xE\n912F\n"), "{'v[1]': 2}", "{v: [1, 2], end: 'F'}"))
        .containsExactly("[2, [1, 2], E]", "[2, [1, 2], F]");
  }

  @Test
  void aRecordOfSeveralLinesIsCorrectedOnItsLine() throws IOException {
    Schema schema =
        Schema.parse(
            "{linesPerRecord: 2, fields: [{name: 'a', type: 'String', length: 2}, {name: 'n', type: 'Integer', line: 2, length: 2}]}");
    assertThat(corrected(schema, file("ab\r\nxx\r\ncd\r\n1\r\n"), "{n: 12}", "'cd\\n01'"))
        .containsExactly("[ab, 12]", "[cd, 1]");
  }

  @Test
  void signsAndViewsFollowTheirFields() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {fields: [{name: 'side', type: 'String', length: 1},
              {name: 'n', type: 'Integer', length: 2, negativeWhen: {field: 'side', is: 'D'}},
              {name: 'tens', type: 'Integer', start: 2, length: 1, view: true},
              {type: 'Filler', start: 4, length: 1}, {name: 'extra', type: 'String', start: 4, length: 1, view: true}]}
            """);
    assertThat(corrected(schema, file("D1xz\n"), "{n: -25}")).containsExactly("[D, -25, 2, z]");
    assertThatThrownBy(() -> corrected(schema, file("D1xz\n"), "{n: 25}"))
        .hasMessageContaining("sign");
  }

  @Test
  void groupsCannotBeReadWholeFromOnlyTheCorrected() throws IOException {
    Path file = file("H1\nI0x\nT01\n");
    try (var records =
        Platen.reader(BATCHES)
            .corrections(fixes(BATCHES, file, "'I01'").onlyCorrected())
            .open(file)) {
      assertThatThrownBy(() -> records.groups("batch")).hasMessageContaining("whole");
    }
  }

  @Test
  void anArchiveTakesTheFixesOfItsMembers() throws IOException {
    Corrections fixes =
        parse(
            "{source: 'in/a.zip!/x', offset: 0, raw: '', fix: {}}\n{source: 'in/b', offset: 0, raw: '', fix: {}}");
    assertThat(fixes.within("/data/in/a.zip").of("/data/in/a.zip!/x")).hasSize(1);
    assertThat(fixes.within("/data/in/a.zip").of("in/b")).isEmpty();
    assertThat(fixes.within("/data/in/c").isEmpty()).isTrue();
  }

  @Test
  void delimitedRecordsAreQuotedAgain() throws IOException {
    Schema schema =
        Schema.parse(
            "{delimiter: ',', fields: [{name: 'a', type: 'String'}, {name: 'n', type: 'Integer'}]}");
    assertThat(corrected(schema, file("\"p,q\",x\nr,s,1\n"), "{n: 5}", "{a: 'r,s', n: 1}"))
        .containsExactly("[p,q, 5]", "[r,s, 1]");
  }

  @Test
  void aSourceIsKnownUnderAnotherPathButNotTakenForItsNamesake() throws IOException {
    byte[] bad = "abc- x 1\n".getBytes(UTF_8);
    Path january = file("jan/pay", bad);
    Path february = file("feb/pay", bad);
    Corrections fixes = fixes(PLAIN, january, "{qty: 1}");
    var reader = Platen.reader(PLAIN).policy(Policy.lenient()).corrections(fixes);
    assertThat(read(reader, file("archive/pay", bad))).hasSize(1);
    assertThat(read(reader, february, file("archive/jan/pay", bad))).hasSize(1);
    assertThat(fixes.of("jan/pay")).hasSize(1);
    assertThat(fixes.of("feb/pay")).isEmpty();
    assertThatThrownBy(() -> fixes.forSources(List.of("a/pay", "b/pay")))
        .hasMessageContainingAll("fixes:1", "could be");
    assertThatThrownBy(() -> fixes.forSources(List.of("other")))
        .hasMessageContainingAll("fixes:1", "is not read");
    Corrections both =
        parse(
            "{source: 'jan/pay', offset: 0, raw: '', fix: {}}\n{source: 'feb/pay', offset: 0, raw: '', fix: {}}");
    assertThatThrownBy(() -> both.forSources(List.of("feb/pay")))
        .hasMessageContainingAll("fixes:1", "is not read");
  }

  @Test
  void mistakesInTheFileNameTheirLine() throws IOException {
    String problem = "\"source\":\"d\",\"offset\":0,\"raw\":\"QQ==\"";
    String first = "{" + problem + ",\"fix\":{\"a\":1}}\n";
    assertThat(
            parse("\ufeff" + first + "\r\n{" + problem + ",\n fix: {b: 2},}")
                .of("d")
                .get(0L)
                .values())
        .containsOnlyKeys("a", "b");
    Map.of(
            "{" + problem + ",\"fix\":{\"a\":2}}",
            "line 1 has another fix",
            "{" + problem + ",\"Fix\":{}}",
            "did you mean",
            "{" + problem + ",\"fix\":null}",
            "must be an object",
            "{" + problem + "} \"fix\": {}",
            "inside the braces",
            "{" + problem + ",\"fix\":{\"a\":1}\n{}",
            "not JSON",
            "{\"source\":\"d\",\"offset\":0,\"fix\":{}}",
            "\"raw\"")
        .forEach(
            (line, words) ->
                assertThatThrownBy(() -> parse(first + line))
                    .hasMessageContainingAll("fixes:2: ", words));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {delimiter: ',', skipLines: 1, fields: [{name: 's', type: 'String'}, {name: 'n', type: 'Short'}]} | s,n~a,1~"b,",x~c,3~ | '"b,",2' | [a, 1][b,, 2][c, 3]
          {linesPerRecord: 2, fields: [{name: 's', type: 'String', length: 1}, {name: 'n', type: 'Short', length: 1, line: 2}]} | a~1~b~x~c~3~ | 'b\\n2' | [a, 1][b, 2][c, 3]
          {framing: {lengthField: 'l'}, fields: [{name: 'l', type: 'Short', length: 1}, {name: 'n', type: 'Short', length: 1}]} | 212x23 | '22' | [2, 1][2, 2][2, 3]
          {framing: 'fixed', skipBytes: 2, skipLastBytes: 1, skipLastLines: 1, fields: [{name: 'n', type: 'Short', length: 1}]} | ##1x3T# | '2' | [1][2][3]
          """)
  void aFixHoldsInEveryFraming(String json, String data, String text, String records)
      throws IOException {
    Schema schema = Schema.parse(json);
    Path file = file(data.replace("~", "\r\n"));
    for (String fix : List.of("{n: 2}", text)) {
      assertThat(String.join("", corrected(schema, file, fix))).isEqualTo(records);
      assertThat(only(schema, file, fix)).singleElement().asString().endsWith("2]");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {longRecords: 'ignore', fields: [{name: 'n', type: 'Short', length: 1}]} | x2 | '1\\n2'
          {delimiter: ',', fields: [{name: 'n', type: 'Short'}, {name: 's', type: 'String'}]} | x,a | '1,a\\n'
          {commentPrefix: '#', fields: [{name: 's', type: 'String', length: 2}]} | x | '#x'
          {framing: {lengthField: 'l'}, fields: [{name: 'l', type: 'Short', length: 1}, {name: 'n', type: 'Short', length: 1}]} | 2x | '91'
          """)
  void aTextMustBeJustOneRecord(String json, String data, String text) {
    assertThatThrownBy(() -> corrected(Schema.parse(json), file(data), text))
        .hasMessageContainingAll("fixes:1", "would not be just one record");
  }

  @Test
  void aLengthFieldFollowsTheFix() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {framing: {lengthField: 'l'}, fields: [{name: 'l', type: 'Short', length: 1},
              {name: 's', type: 'String', length: 'rest', pattern: '[a-z]+'}]}
            """);
    assertThat(corrected(schema, file("2?2b"), "{s: 'long'}"))
        .containsExactly("[5, long]", "[2, b]");
    assertThatThrownBy(() -> corrected(schema, file("2?2b"), "{s: 'long', l: 2}"))
        .hasMessageContaining("is refused");
  }

  @Test
  void aNewTypeOfADelimitedRecordKeepsItsOtherFields() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {delimiter: '|', records: [{name: 'h', prefix: 'H|',
              fields: [{name: 'key', type: 'String'}, {name: 'n', type: 'Short'}]}]}
            """);
    assertThat(corrected(schema, file("X|2\n"), "{_record: 'h'}")).containsExactly("[h, H, 2]");
  }

  @Test
  void aFieldThatStaysNeedNotBeWritable() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {labelled: true, fields: [
              {name: 'a', type: 'Short', length: 1, labels: {'8': 'Unknown', '9': 'Unknown'}},
              {name: 'b', type: 'Decimal', length: 4, scale: 1}, {name: 'n', type: 'Short', length: 1}]}
            """);
    assertThat(corrected(schema, file("9.125x\n"), "{n: 1}"))
        .containsExactly("[Unknown, 0.125, 1]");
    assertThatThrownBy(() -> corrected(schema, file("9.125x\n"), "{n: 1, a: 'Unknown'}"))
        .hasMessageContaining("several codes");
  }

  @Test
  void theFixesOfVeryManyMovedFilesOfOneNameAreTied() throws IOException {
    List<String> names = IntStream.range(0, 20_000).mapToObj(day -> day + "/pay").toList();
    Corrections tied =
        parse(
                names.stream()
                    .map("{source: '/old/%s', offset: 0, raw: '', fix: {}}\n"::formatted)
                    .collect(Collectors.joining()))
            .forSources(names.stream().map(name -> "/new/" + name).toList());
    assertThat(tied.of("/new/777/pay").get(0L).line()).isEqualTo(778);
  }
}
