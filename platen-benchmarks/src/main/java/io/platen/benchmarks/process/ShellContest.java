package io.platen.benchmarks.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.data.Workload;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/**
 * A contest whose contenders are lines of shell, run in a folder that holds copies of a workload's
 * records and its schema. Platen's result is checked whole, and a peer's on one copy.
 */
final class ShellContest {

  /** Makes the input, unless it is there. */
  interface Input {
    void make(Path folder, int copies) throws IOException;
  }

  /**
   * What a contender must give for so many copies.
   *
   * @param shownBy a line of shell that prints it afterwards; empty if the contender prints it
   */
  record Result(IntFunction<Fingerprint> lines, String shownBy) {
    Result(IntFunction<Fingerprint> lines) {
      this(lines, "");
    }
  }

  private final Workload workload;
  private final int copies;
  private final Contest contest;

  ShellContest(String name, Workload workload, int copies) {
    this.workload = workload;
    this.copies = copies;
    contest = new Contest("command " + name, copies * workload.records());
  }

  /** In a line, {@code $PLATEN} is the command. */
  Contest add(String name, Role role, String line, Input input, Result result) {
    return contest.add(
        name,
        role,
        folder -> {
          String shown = result.shownBy().isEmpty() ? line : line + " && " + result.shownBy();
          Path checked =
              role == Role.PLATEN ? folder : Files.createDirectories(folder.resolve("one"));
          int count = role == Role.PLATEN ? copies : 1;
          check(prepare(shown, input, checked, count), result.lines().apply(count));
          ProcessBuilder command = prepare(line, input, folder, copies);
          return Processes.best(
              contest.records(), () -> Processes.run(command, folder, contest.records()));
        });
  }

  private ProcessBuilder prepare(String line, Input input, Path folder, int count)
      throws IOException {
    input.make(folder, count);
    Files.writeString(folder.resolve("schema.json"), workload.schemaJson());
    var command = new ProcessBuilder("sh", "-c", line).directory(folder.toFile());
    command.environment().put("PLATEN", System.getProperty("platen.home") + "/bin/platen");
    command.environment().put("JAVA_OPTS", "-Xmx128m " + Processes.heapLog(folder));
    command.environment().put("TZ", workload.zone());
    return command;
  }

  private static void check(ProcessBuilder command, Fingerprint expected)
      throws IOException, InterruptedException {
    Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader output = process.inputReader(ISO_8859_1)) {
      Contest.expect("output", Fingerprint.of(output.lines()), expected);
    }
    Contest.expect("exit status", process.waitFor(), 0);
  }
}
