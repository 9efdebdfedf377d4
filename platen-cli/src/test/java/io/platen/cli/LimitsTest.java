package io.platen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's limits, in a process whose memory or disk is small. */
@Timeout(300)
class LimitsTest {
  @TempDir static Path home;
  private static Installation platen;

  @TempDir Path directory;

  @BeforeAll
  static void install() throws IOException {
    platen = Installation.in(home);
  }

  private String run(String fields, String script) throws IOException {
    Files.writeString(directory.resolve("s.json"), "{\"fields\": [" + fields + "]}");
    return platen.run(directory, "export JAVA_OPTS='-Xmx128m -XX:TieredStopAtLevel=1'\n" + script);
  }

  private static String text(String name, String length) {
    return "{\"name\": \"" + name + "\", \"type\": \"String\", \"length\": " + length + "}";
  }

  @Test
  void aRecordLargerThanTheHeapIsAProblemAndTheNextIsRead() throws IOException {
    String script =
        "{ head -c 200000000 /dev/zero | tr '\\0' x; printf '\\ny\\n'; } | platen convert -s s.json --errors - -";
    assertThat(run(text("t", "1"), script))
        .contains("record-too-long", "{\"t\":\"y\"}", "1 good record, 1 problem");
  }

  @Test
  void theLongestRecordsFitTheHeapWithAnyNumberOfThreads() throws IOException {
    Files.write(directory.resolve("in"), Collections.nCopies(48, "\1".repeat(1_048_000)));
    assertThat(
            run(text("t", "\"rest\""), "platen convert -s s.json --threads 32 in | wc -l").strip())
        .isEqualTo("48");
  }

  @Test
  void aSchemaOfTooManyFieldsIsRefusedBeforeItFillsTheHeap() throws IOException {
    String fields =
        IntStream.rangeClosed(0, 100_000)
            .mapToObj(n -> text("f" + n, "1"))
            .collect(Collectors.joining(","));
    assertThat(run(fields, "JAVA_OPTS=-Xmx160m platen convert -s s.json -"))
        .contains("more than 100,000 values");
  }

  /** Such records are framed ahead, and each problem is a hundred times the size of its record. */
  @Test
  void aStructuredFileOfTinyBadRecordsConvertsToParquet() throws IOException {
    Files.writeString(
        directory.resolve("order.json"),
        """
        {"records": [{"name": "a", "prefix": "A", "fields": [{"name": "t", "type": "String", "length": 2}]}],
         "structure": {"body": ["a"]}}
        """);
    Files.writeString(directory.resolve("in"), "X\n".repeat(600_000) + "AA\n");
    String script = "platen convert -s order.json --threads 2 --errors /dev/null -o out.parquet in";
    assertThat(run(text("t", "1"), script)).contains("1 good record, 600000 problems");
  }

  @Test
  void threeHundredThousandFixesFitTheHeap() throws IOException {
    Files.write(directory.resolve("in"), Collections.nCopies(300_000, "xx"));
    String fix = "{\"source\": \"in\", \"offset\": %d, \"raw\": \"eHg=\", \"fix\": {\"t\": \"y\"}}";
    Files.write(
        directory.resolve("fixes"),
        IntStream.range(0, 300_000).mapToObj(n -> fix.formatted(3 * n)).toList());
    String script = "platen convert -s s.json --corrections fixes in | grep -c y";
    assertThat(run(text("t", "2"), script).strip()).isEqualTo("300000");
  }

  @Test
  void aLineTooLargeForTheHeapLeavesNothingAndItsAdviceWorks() throws IOException {
    Files.writeString(directory.resolve("in.csv"), "t\na\n" + "\u017e".repeat(8_000_000) + "\nb\n");
    String call = "platen write -s s.json --errors errors -o out in.csv; echo $?; ";
    assertThat(run(text("t", "1"), call + "test -e out || echo none"))
        .isEqualTo("platen: out of memory; allow more, as with JAVA_OPTS=-Xmx2g\n2\nnone\n");
    assertThat(run(text("t", "1"), "JAVA_OPTS=-Xmx2g " + call + "cat out"))
        .contains("1 problem")
        .endsWith("a\nb\n");
  }

  /** A limit on the size of files fails a write as a full disk does. */
  @ParameterizedTest
  @ValueSource(strings = {"convert -o out/a.jsonl", "run -o out"})
  void aFullDiskIsNamedAndLeavesNothing(String call) throws IOException {
    Files.write(directory.resolve("in"), Collections.nCopies(400_000, "x"));
    Path out = Files.createDirectory(directory.resolve("out"));
    String script =
        "platen --version >/dev/null; ulimit -f 1000; platen " + call + " -s s.json in; echo $?";
    assertThat(run(text("t", "1"), script)).matches("platen: out\\S*: cannot write: .*\n2\n");
    assertThat(out).isEmptyDirectory();
  }
}
