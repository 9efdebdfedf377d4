package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesAndResumeTest {
  @TempDir private Path dir;
  private Path schema;
  private Path log;
  private Path state;

  @BeforeEach
  void name() throws IOException {
    schema =
        Files.writeString(
            dir.resolve("s.json"),
            "{\"skipLines\": 1, \"fields\": [{\"name\": \"n\", \"type\": \"Integer\", \"length\": 2}]}");
    log = dir.resolve("log");
    state = dir.resolve("state");
  }

  private Call resume(Object... more) {
    return Call.of(
        Stream.concat(
                Stream.of("convert", "--schema", schema, "--resume", state, log), Stream.of(more))
            .toArray());
  }

  private Path zip(String name, String... members) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(dir.resolve(name)))) {
      for (int i = 0; i < members.length; i++) {
        out.putNextEntry(new ZipEntry("m" + i));
        out.write(members[i].getBytes(UTF_8));
      }
    }
    return dir.resolve(name);
  }

  @Test
  void everyCommandTakesGlobsAndArchives() throws IOException {
    zip("a.zip", "nn\n11\n22\n", "nn\n33\n");
    String glob = dir + "/*.zip";
    assertThat(Call.of("convert", "--schema", schema, "--to", "csv", glob).out().lines())
        .containsExactly("n", "11", "22", "33");
    assertThat(Call.of("show", "--schema", schema, glob).out()).contains("a.zip!/m1", "33");
    assertThat(Call.of("check", "--schema", schema, glob).out()).contains("a.zip!/m0", "a.zip!/m1");
    Call guess = Call.of("guess", glob);
    assertThat(guess.err()).contains("a.zip!/m0, the first of 2");
    assertThat(Schema.parse(guess.out()).types().get(0).length()).isEqualTo(2);
    assertThat(Call.of("convert", "--schema", schema, dir + "/*.txt").status()).isEqualTo(2);
  }

  @Test
  void aCutFileIsBadDataAndLeavesNoOutput() throws IOException {
    Path file = dir.resolve("a.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("nn\n11\n22\n".getBytes(UTF_8));
    }
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 3));
    Call call =
        Call.of(
            "convert",
            "--schema",
            schema,
            "--errors",
            dir.resolve("e"),
            "-o",
            dir.resolve("out"),
            file);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("a.gz", "it is cut short");
    assertThat(dir.resolve("out")).doesNotExist();
  }

  @Test
  void aResumedRunReadsWhatWasAdded() throws IOException {
    Files.writeString(log, "nn\n11\n2");
    Call first = resume();
    assertThat(first.status()).isZero();
    assertThat(first.out()).isEqualTo("{\"n\":11}\n");
    assertThat(first.err()).contains("unfinished", "--complete");
    Files.writeString(log, "2\n33", StandardOpenOption.APPEND);
    assertThat(resume("--complete")).isEqualTo(new Call(0, "{\"n\":22}\n{\"n\":33}\n", ""));
    assertThat(resume()).isEqualTo(new Call(0, "", ""));
    Files.writeString(log, "nn\n99\n99\n99\n99\n");
    assertThat(resume().status()).isEqualTo(1);
  }

  @Test
  void theStateMovesOnlyWithACommittedOutputWhichNoLaterRunReplaces() throws IOException {
    Path out = dir.resolve("out");
    Path errors = dir.resolve("errors");
    Files.writeString(log, "nn\n11\nxx\n");
    assertThat(resume("-o", out).status()).isEqualTo(1);
    assertThat(state).doesNotExist();

    assertThat(resume("-o", out, "--errors", errors).status()).isEqualTo(1);
    Files.writeString(log, "22\n", StandardOpenOption.APPEND);
    for (Call refused :
        List.of(resume("-o", out), resume("--errors", errors), resume("-o", state))) {
      assertThat(refused.status()).as(refused.err()).isEqualTo(2);
    }
    assertThat(out).hasContent("{\"n\":11}");
    assertThat(resume().out()).isEqualTo("{\"n\":22}\n");
  }

  @Test
  void problemsThatCannotBeWrittenLeaveNeitherOutputNorState() throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Files.writeString(log, "nn\n11\nxx\n");
    assertThat(resume("-o", dir.resolve("out"), "--errors", "/dev/full").status()).isEqualTo(2);
    assertThat(dir.toFile().list()).containsExactlyInAnyOrder("s.json", "log", ".state.lock");
  }

  @Test
  void aStateThatIsSomethingElseAndStandardInputAreRefused() throws IOException {
    Files.writeString(log, "nn\n11\n");
    assertThat(resume("-").err()).contains("cannot be resumed");
    Files.writeString(state, "my notes");
    assertThat(resume().status()).isEqualTo(2);
    assertThat(state).hasContent("my notes");
  }
}
