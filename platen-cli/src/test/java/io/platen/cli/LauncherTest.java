package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command as a process, and the two scripts that start it. */
@Timeout(300)
class LauncherTest {
  @TempDir static Path shared;
  private static Installation platen;
  @TempDir Path directory;

  @BeforeAll
  static void install() throws IOException {
    platen = Installation.in(shared.resolve("with a space"));
  }

  @BeforeEach
  void writeSchema() throws IOException {
    Files.writeString(
        directory.resolve("s.json"),
        "{\"fields\": [{\"name\": \"n\", \"type\": \"Integer\", \"length\": 1}]}");
  }

  @Test
  void runsThroughALinkInAnyLocaleWithTheUsersCollectorAndNoEngine() throws IOException {
    Files.createSymbolicLink(directory.resolve("link"), directory.relativize(platen.launcher()));
    String script =
        """
        echo 7 > 'zoë 1.txt'
        export LC_ALL=C JAVA_OPTS='-Xmx128m -XX:+UseParallelGC -Xlog:class+load:file=loaded'
        ./link convert -s s.json 'zoë 1.txt' && ./link convert -s s.json -o é.parquet 'zoë 1.txt'
        tail -c 4 é.parquet; rm 'zoë 1.txt' é.parquet link
        """;
    assertThat(platen.run(directory, script)).isEqualTo("{\"n\":7}\nPAR1");
    assertThat(Files.readAllLines(directory.resolve("loaded")))
        .anyMatch(line -> line.contains(" io.platen.export.Parquet "))
        .noneMatch(line -> line.matches(".* (org.apache.(hadoop|apex)|com.datatorrent)\\..*"));
  }

  @Test
  void endsQuietlyOnAClosedPipe() throws IOException {
    Files.writeString(directory.resolve("in"), "1\n".repeat(200_000));
    String script = "{ platen convert -s s.json in; echo $? > status; } | head -n 1; cat status";
    assertThat(platen.run(directory, script)).isEqualTo("{\"n\":1}\n141\n");
  }

  @Test
  void aSignalLeavesNothingHalfWritten() throws Exception {
    Path out = Files.createDirectory(directory.resolve("out"));
    Process process =
        platen.shell(directory, "exec platen convert -s s.json -o out/a.csv -").start();
    try (OutputStream in = process.getOutputStream()) {
      // More than a pipe holds, so this returns only once the command is at work.
      in.write("1\n".repeat(500_000).getBytes(UTF_8));
      assertThat(out).isNotEmptyDirectory();
      process.toHandle().destroy();
      assertThat(process.waitFor()).isEqualTo(143);
    }
    assertThat(out).isEmptyDirectory();
  }

  /** The signal reaches the command's child here, and Java never: the worst case of their race. */
  @ParameterizedTest
  @ValueSource(strings = {"-", "/dev/stdin"})
  void aPipeThatASignalHasCutIsNotTakenForWhole(String input) throws Exception {
    Path out = Files.createDirectory(directory.resolve("out"));
    Process process =
        platen.shell(directory, "exec platen convert -s s.json -o out/a.csv " + input).start();
    try (OutputStream in = process.getOutputStream()) {
      in.write("1\n".repeat(500_000).getBytes(UTF_8));
      process.children().forEach(ProcessHandle::destroy);
    }
    assertThat(process.getInputStream()).asString(UTF_8).contains("a signal has cut it short");
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(out).isEmptyDirectory();
  }

  @Test
  void aKillInMidWriteLeavesTheEarlierFileAndARerunIsWhole() throws Exception {
    Path out = Files.writeString(directory.resolve("a.csv"), "earlier");
    Process process = platen.shell(directory, "exec platen convert -s s.json -o a.csv -").start();
    try (OutputStream in = process.getOutputStream()) {
      in.write("1\n".repeat(500_000).getBytes(UTF_8));
      in.flush();
      process.toHandle().destroyForcibly();
      process.waitFor();
    }
    assertThat(out).hasContent("earlier");
    assertThat(platen.run(directory, "echo 2 | platen convert -s s.json -o a.csv -")).isEmpty();
    assertThat(out).hasContent("n\n2");
  }

  @Test
  void aCheckoutIsBuiltOnceAndAgainAfterEachChange() throws IOException {
    Path clone = directory.resolve("a clone");
    Path source = put(clone.resolve("platen-any/src/main/A.java"), "");
    Path schema = put(clone.resolve("schemas/a.json"), "");
    put(clone.resolve("bin/platen"), Files.readString(Installation.CHECKOUT.resolve("bin/platen")));
    put(clone.resolve("platen-cli/src/main/archive/platen"), "echo \"ran $1\"");
    put(
        directory.resolve("tools/mvn"),
        "#!/bin/sh\nsleep 0.2; echo >> builds; touch platen-cli/target/platen.jar");
    Files.createSymbolicLink(directory.resolve("tools/linked"), Path.of("../a clone/bin/platen"));
    String path = "PATH=$PWD/tools:$PATH; ";
    Path builds = clone.resolve("builds");

    assertThat(platen.run(directory, path + "linked 'a b' & linked 'a b' & linked 'a b'; wait"))
        .isEqualTo("ran a b\n".repeat(3));
    assertThat(builds).content().hasLineCount(1);

    // A holder that has died does not keep the lock.
    platen.run(directory, "ln -s $$ 'a clone/platen-cli/target/build.lock'");
    assertThat(platen.run(directory, path + "linked x")).isEqualTo("ran x\n");
    assertThat(builds).content().hasLineCount(1);

    int count = 1;
    for (Path changed : List.of(source, schema)) {
      Files.setLastModifiedTime(changed, FileTime.from(Instant.now()));
      platen.run(directory, path + "sleep 0.1; linked; linked");
      assertThat(builds).content().hasLineCount(++count);
    }
  }

  private static Path put(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    return file;
  }
}
