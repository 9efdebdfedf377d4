package io.platen.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every command does alike. */
class HabitsTest {
  private static final Terminal SCREEN = new Terminal(true, true, false, true, 80);

  @TempDir Path directory;
  private Path schema;
  private Path data;

  @BeforeEach
  void writeFiles() throws IOException {
    schema =
        Files.writeString(
            directory.resolve("schema.json"),
            """
            {"records": [
              {"name": "head", "prefix": "H", "fields": [{"name": "text", "type": "String", "length": "rest"}]},
              {"name": "../x", "prefix": "D", "fields": [{"name": "n", "type": "Integer", "start": 2, "length": 1}]}]}""");
    data = Files.writeString(directory.resolve("in.txt"), "Hé\u001b[2J\u009b\u202e.\nD1\n");
  }

  @Test
  void everyCommandHasHelpWithAnExampleOfItsOwn() {
    Set<String> commands =
        Main.commandLine(new Streams(System.in, System.out, System.err), "")
            .getSubcommands()
            .keySet();
    assertThat(commands).contains("convert", "show");
    for (String command : commands) {
      Call help = Call.of(command, "--help");
      assertThat(help.status()).isZero();
      assertThat(help.out()).containsPattern("(?s)\nExample.*platen " + command);
      assertThat(Call.of("help", command)).isEqualTo(help);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          covert                       | unknown command "covert"; did you mean convert?
          convert -s a --outptu b c    | unknown option "--outptu"; did you mean --output?
          convert a.txt                | platen guess FILE
          convert -s a --to xml b      | parquet
          convert -s missing.json b    | missing.json: no such file or directory
          """)
  void aWrongCallGetsAFewLines(String args, String words) {
    Call call = Call.of((Object[]) args.split(" ", -1));
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains(words);
    assertThat(call.err().lines()).hasSizeLessThan(4);
  }

  @Test
  void completionKnowsCommandsOptionsAndFormats() {
    assertThat(Call.of("completion").out()).contains("_picocli_platen_show", "--errors", "parquet");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "jsonl"})
  void controlCharactersReachAPipeButNoTerminal(String format) {
    assertThat(Call.of("convert", "-s", schema, "--to", format, data).out()).contains("\u202e");
    assertThat(Call.on(SCREEN, "convert", "-s", schema, "--to", format, data).out())
        .containsIgnoringCase("Hé\\u001b[2J\\u009b\\u202e.");
  }

  @Test
  void aCharacterMayBeSplitBetweenWrites() throws IOException {
    var screen = new ByteArrayOutputStream();
    var guard = new ControlGuard(screen);
    for (byte each : "😀\u009b\t\n".getBytes(UTF_8)) {
      guard.write(each);
    }
    assertThat(screen.toString(UTF_8)).isEqualTo("😀\\u009b\t\n");
  }

  @Test
  void theBarMakesWayForOtherText() throws InterruptedException {
    var screen = new ByteArrayOutputStream();
    var streams = new Streams(System.in, screen, new PrintStream(screen, true, UTF_8), SCREEN);
    streams.progress().follow(() -> 1_000_000, 4_000_000);
    while (screen.size() == 0) {
      Thread.sleep(20);
    }
    streams.complain("done");
    streams.progress().end();
    assertThat(screen.toString(UTF_8))
        .contains(" 25% [######------------------]  1 MB")
        .contains("\r\u001b[Kplaten: done");
  }

  @Test
  void anOutputIsWhatItsNameSays(@TempDir Path directory) throws IOException {
    Path examples = Installation.CHECKOUT.resolve("examples");
    Path output = directory.resolve("ads.TSV.gz");
    Call call =
        Call.of(
            "convert",
            "-s",
            examples.resolve("ads.json"),
            "-o",
            output,
            examples.resolve("ads.txt"));
    assertThat(call.status()).isZero();
    try (var in = new GZIPInputStream(Files.newInputStream(output))) {
      assertThat(new String(in.readAllBytes(), UTF_8))
          .startsWith("id\tname\tbid\t")
          .hasLineCount(4);
    }
  }

  @Test
  void aFullDiskIsNamed() {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Call call = Call.of("convert", "-s", schema, "-o", "/dev/full", data);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).startsWith("platen: /dev/full: cannot write: ").hasLineCount(1);
  }

  @Test
  void parquetGetsAFileForEachTypeOrNone() throws IOException {
    Path output = directory.resolve("out.parquet");
    Path bad = Files.writeString(directory.resolve("bad.txt"), "Dx\n");
    assertThat(Call.of("convert", "-s", schema, "-o", output, data, bad).status()).isEqualTo(1);
    assertThat(directory.toFile().list()).hasSize(3);

    assertThat(Call.of("convert", "-s", schema, "-o", output, data).status()).isZero();
    assertThat(directory.resolve("out.head.parquet"))
        .content(ISO_8859_1)
        .contains("text")
        .endsWith("PAR1");
    assertThat(directory.resolve("out.___x.parquet")).content(ISO_8859_1).doesNotContain("text");
    assertThat(Call.of("convert", "-s", schema, "--to=parquet", data).err()).contains("--output");
  }

  @Test
  void aWorkbookGoesToAPipeButNoTerminal() {
    assertThat(Call.of("convert", "-s", schema, "--to=xlsx", data).out()).startsWith("PK");
    assertThat(Call.on(SCREEN, "convert", "-s", schema, "--to=xlsx", data))
        .isEqualTo(
            new Call(2, "", "platen: xlsx is not text for a terminal; give --output FILE\n"));
  }
}
