package io.platen.apex.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.datatorrent.api.Context.PortContext;
import io.platen.apex.BlockRecordReaderModule;
import io.platen.apex.RecordParser;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.apex.embedded.RunningApplication;
import io.platen.apex.testing.Collector;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockReaderTest {
  @TempDir Path root;
  private final BlockRecordReaderModule input = new BlockRecordReaderModule();
  private final Collector<byte[]> records = new Collector<>();
  private final Collector<Problem> problems = new Collector<>();

  @BeforeEach
  void readTheDirectoryOnce() {
    input.setFiles(root.toString());
    input.setWatch(false);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 4096})
  void linesComeWholeAndOnceWhereMalharsDoNot(int blockSize) throws IOException {
    List<String> lines = List.of("Zürich", "東京😀", "longer than a block ".repeat(3), "no line end");
    Files.writeString(root.resolve("a.txt"), "\ufeff" + String.join("\r\n", lines));
    input.setBlockSize(blockSize);
    input.setMinReaders(3);

    application().run();

    assertThat(texts(UTF_8)).containsExactlyInAnyOrderElementsOf(lines);
    assertThat(problems.all()).isEmpty();
  }

  @Test
  void takesMalharsPropertiesForRecordsOfOneLength() throws IOException {
    Files.writeString(root.resolve("a.dat"), "ab\ncdefgh\r\n.");
    Files.writeString(root.resolve("other.txt"), "not this");
    Files.writeString(Files.createDirectory(root.resolve("below")).resolve("b.dat"), "nor this");
    EmbeddedApex application = application();
    Map.of(
            "mode",
            "FIXED_WIDTH_RECORD",
            "recordLength",
            "3",
            "blockSize",
            "4",
            "blocksThreshold",
            "2",
            "minReaders",
            "2",
            "sequentialFileRead",
            "true",
            "recursive",
            "false",
            "filePatternRegularExp",
            ".*\\.dat")
        .forEach((name, value) -> application.set("dt.operator.input.prop." + name, value));

    application.run();

    assertThat(texts(UTF_8)).containsExactly("ab\n", "cde", "fgh", "\r\n.");
  }

  @Test
  void bareBytesAreInTheSchemasByteOrder() throws IOException {
    Files.write(root.resolve("a.txt"), "one\ntwo 東\n".getBytes("x-UTF-16LE-BOM"));
    input.setCharset("UTF-16");
    input.setBlockSize(5);

    application().run();

    assertThat(texts(StandardCharsets.UTF_16BE)).containsExactly("one", "two 東");
  }

  @Test
  void aProblemInAnotherContainerNamesItsFileAndOffset() throws IOException {
    Path file = Sales.write(root.resolve("sales.txt"), 0, 12);
    Path broken = Files.writeString(root.resolve("sales.txt.gz"), "not gzip");
    input.setJsonSchema(Sales.SCHEMA);
    input.setBlockSize(50);
    var sales = new Collector<Object>();

    EmbeddedApex.of(
            (dag, configuration) -> {
              RecordParser parser = dag.addOperator("parser", new RecordParser());
              parser.setJsonSchema(Sales.SCHEMA);
              dag.setOutputPortAttribute(parser.out, PortContext.TUPLE_CLASS, Sales.Sale.class);
              dag.addStream("positioned", dag.addModule("input", input).positioned, parser.in);
              dag.addStream("sales", parser.out, dag.addOperator("sales", sales).in);
              dag.addStream("problems", parser.problems, dag.addOperator("problems", problems).in);
            })
        .timeout(Sales.PATIENCE)
        .run();

    assertThat(sales.all()).hasSize(11).startsWith(new Sales.Sale(0, "Zürich", 7));
    assertThat(problems.all())
        .extracting(Problem::source, Problem::offset, Problem::field, Problem::code)
        .containsExactly(
            tuple(file.toString(), 9L * 18 + 5, "count", Code.BAD_NUMBER),
            tuple(broken.toString(), 0L, null, Code.UNREADABLE_FILE));
  }

  @Test
  void aWatchedFileIsLoadedOnceThroughAKillAndItsCopyIsReported() throws IOException {
    Path in = Files.createDirectory(root.resolve("in"));
    input.setFiles(in.toString());
    input.setWatch(true);
    input.setMarker(".done");
    input.setScanIntervalMillis(20);
    input.setLedger(root.resolve("ledger").toString());

    try (RunningApplication running = application().start()) {
      Files.writeString(in.resolve("unfinished"), "half");
      deliver(in, "first", "one\ntwo\n");
      running.awaitUntil(() -> records.count() == 2);
      assertThat(running.kill("input$FileSplitter")).isTrue();
      deliver(in, "second", "one\ntwo\n");
      deliver(in, "third", "three\n");
      running.awaitUntil(() -> texts(UTF_8).contains("three") && !problems.kept().isEmpty());
    }

    assertThat(texts(UTF_8)).containsExactly("one", "two", "three");
    assertThat(problems.kept()).extracting(Problem::code).containsExactly(Code.DUPLICATE_FILE);
  }

  @Test
  void watchingWithNoLedgerIsRefusedSinceEachLaunchWouldLoadAllAgain() {
    input.setWatch(true);
    assertThatThrownBy(application()::run).hasStackTraceContaining("needs its property ledger");
  }

  @Test
  void aFileThatIsReplacedInMidRunGivesProblemsAndNoneOfItsNewBytes() throws IOException {
    Path first = Files.writeString(root.resolve("a"), "old\n".repeat(400));

    input.setBlockSize(4);
    input.setBlocksThreshold(1);
    try (RunningApplication running = application().start()) {
      running.awaitUntil(() -> records.count() > 0);

      Files.move(
          Files.writeString(root.resolve("c"), "new\n".repeat(300)),
          first,
          StandardCopyOption.ATOMIC_MOVE);
      running.awaitUntil(() -> problems.count() > 0);
    }
    assertThat(texts(UTF_8)).containsOnly("old");
    assertThat(problems.all().get(0).toString()).contains(first.toString(), "it changed");
  }

  private static void deliver(Path directory, String name, String text) throws IOException {
    Files.writeString(directory.resolve(name), text);
    Files.createFile(directory.resolve(name + ".done"));
  }

  private List<String> texts(Charset charset) {
    return records.kept().stream().map(bytes -> new String(bytes, charset)).toList();
  }

  private EmbeddedApex application() {
    return EmbeddedApex.of(
            (dag, configuration) -> {
              dag.addModule("input", input);
              dag.addStream("records", input.records, dag.addOperator("records", records).in);
              dag.addStream("problems", input.problems, dag.addOperator("problems", problems).in);
            })
        .timeout(Sales.PATIENCE);
  }
}
