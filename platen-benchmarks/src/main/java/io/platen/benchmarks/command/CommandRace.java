package io.platen.benchmarks.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.schema.FieldType;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Times {@code platen convert} in a heap of 128 MB, beside mawk cutting and trimming the same
 * columns.
 */
public final class CommandRace {
  private static final int RUNS = 3;
  private static final long GIGABYTE = 1_000_000_000;
  private static final int SMALL_FILES = 10_000;

  private final Path platen = Path.of(System.getProperty("platen.home"), "bin", "platen");
  private final Path folder;

  private CommandRace(Path folder) {
    this.folder = folder;
  }

  /** Prints a table in Markdown. It needs 2 GB in the temporary directory. */
  public static void run() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("platen-race");
    try {
      System.out.println("| Job | Command | Seconds | Times mawk |");
      System.out.println("|---|---|--:|--:|");
      var race = new CommandRace(folder);
      race.large(Workloads.ad());
      race.large(Workloads.wide());
      race.others(Workloads.ad());
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private void large(Workload workload) throws IOException, InterruptedException {
    byte[] piece = workload.file(workload.records());
    int copies = (int) (GIGABYTE / piece.length);
    Path file = write("large.txt", piece, copies);
    String job = "1 GB of " + workload.name() + " records";
    long lines = (long) copies * workload.records();
    double mawk = time(List.of("mawk", awkProgram(workload), file.toString()), lines);
    print(job, "mawk to CSV, untyped", mawk, 0);
    print(job, "convert --to csv", time(convert(workload, "--to=csv", file), lines + 1), mawk);
    print(
        job,
        "convert --to csv --threads 1",
        time(convert(workload, "--to=csv --threads=1", file), lines + 1),
        mawk);
    print(job, "convert --to jsonl", time(convert(workload, "--to=jsonl", file), lines), 0);
  }

  private void others(Workload workload) throws IOException, InterruptedException {
    byte[] few = workload.file(100);
    print(
        "100 records",
        "convert",
        time(convert(workload, "--to=jsonl", write("small.txt", few, 1)), 100),
        0);
    Path many = Files.createDirectory(folder.resolve("many"));
    for (int i = 0; i < SMALL_FILES; i++) {
      Files.write(many.resolve(i + ".txt"), few);
    }
    print(
        "10,000 files of 100 records",
        "convert",
        time(convert(workload, "--to=jsonl", many), 100L * SMALL_FILES),
        0);
    Path packed = write("packed.txt.gz", workload.file(workload.records()), 70);
    print(
        "100 MB in gzip",
        "convert --to csv",
        time(convert(workload, "--to=csv", packed), 70L * workload.records() + 1),
        0);
  }

  private Path write(String name, byte[] piece, int copies) throws IOException {
    Path path = folder.resolve(name);
    try (OutputStream file = Files.newOutputStream(path);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(file, 1 << 16) : file) {
      for (int i = 0; i < copies; i++) {
        out.write(piece);
      }
    }
    return path;
  }

  private List<String> convert(Workload workload, String options, Path input) throws IOException {
    Path schema = Files.writeString(folder.resolve("schema.json"), workload.schemaJson());
    List<String> command =
        new ArrayList<>(List.of(platen.toString(), "convert", "--schema=" + schema));
    command.addAll(List.of(options.split(" ", -1)));
    command.add(input.toString());
    return command;
  }

  /** Trims each column on its padded side alone, and not at all where its values always fill it. */
  private static String awkProgram(Workload workload) {
    var cuts = new StringBuilder();
    var names = new StringJoiner(",");
    int start = 1;
    for (Column column : workload.columns()) {
      cuts.append(column.name() + "=substr($0," + start + "," + column.width() + ");");
      if (column.width() > 1 && column.type() != FieldType.DATE && column.padding() != '0') {
        cuts.append(
            "sub(/"
                + (column.right() ? "^" + column.padding() + "+" : column.padding() + "+$")
                + "/,\"\","
                + column.name()
                + ");");
      }
      names.add(column.name());
      start += column.width();
    }
    return "BEGIN{OFS=\",\"}{" + cuts + "print " + names + "}";
  }

  /** The median of a few runs whose output is discarded, after one whose lines are counted. */
  private static double time(List<String> command, long lines)
      throws IOException, InterruptedException {
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("JAVA_OPTS", "-Xmx128m");
    Process counted = builder.start();
    try (BufferedReader output = counted.inputReader(ISO_8859_1)) {
      Contest.expect("lines", output.lines().count(), lines);
    }
    Contest.expect("exit status", counted.waitFor(), 0);
    double[] seconds = new double[RUNS];
    for (int i = 0; i < RUNS; i++) {
      long start = System.nanoTime();
      Contest.expect(
          "exit status",
          builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor(),
          0);
      seconds[i] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds);
    return seconds[RUNS / 2];
  }

  private static void print(String job, String command, double seconds, double mawk) {
    String ratio = mawk > 0 ? String.format(Locale.ROOT, "**%.1f**", mawk / seconds) : "";
    System.out.printf(Locale.ROOT, "| %s | `%s` | %.2f | %s |%n", job, command, seconds, ratio);
  }
}
