package io.platen.benchmarks.dag;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.apex.embedded.EmbeddedApex;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.source.LocalFiles;
import io.platen.stage.Folder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times each {@link Pipeline} by the clock, checks all that it wrote, and prints a table. */
public final class DagBenchmark {
  private static final String USAGE =
      """
      Usage: bin/benchmark dag [--millions=N] [--runs=N] [PIPELINE...]
      Turns N million ads (default 10; 71 MB a million) into CSV, and gives the best of N runs (default 1). Pipelines: %s"""
          .formatted(List.of(Pipeline.values()));
  private static final int SAMPLE = 100_000;

  /** Blind to the order of lines, which partitions change, but to nothing else. */
  private record Fingerprint(long lines, long sum) {
    Fingerprint plus(String line, long times) {
      var checksum = new java.util.zip.CRC32C();
      checksum.update(line.getBytes(UTF_8));
      return new Fingerprint(lines + times, sum + times * checksum.getValue());
    }
  }

  private final Path directory;
  private final Path input;
  private final long records;
  private Fingerprint expected = new Fingerprint(0, 0);

  DagBenchmark(Path directory, int sampleSize, int repeats)
      throws IOException, ReflectiveOperationException {
    this.directory = directory;
    input = directory.resolve("ads.txt");
    records = (long) sampleSize * repeats;
    Workload ads = Workloads.ad();
    byte[] sample = ads.file(sampleSize);
    try (OutputStream out = Files.newOutputStream(input)) {
      for (int repeat = 0; repeat < repeats; repeat++) {
        out.write(sample);
      }
    }
    for (List<@Nullable Object> values : ads.sample(sampleSize).values()) {
      expected = expected.plus(AdLines.of(values).strip(), repeats);
    }
  }

  public static void main(String[] args) throws Exception {
    if (List.of(args).contains("--help")) {
      System.out.println(USAGE);
      return;
    }
    List<Pipeline> named =
        Stream.of(args)
            .filter(word -> !word.startsWith("--"))
            .map(word -> Pipeline.valueOf(word.toUpperCase(Locale.ROOT)))
            .toList();
    Path directory = Files.createTempDirectory("platen-benchmark");
    try {
      var benchmark = new DagBenchmark(directory, SAMPLE, option(args, "--millions=", 10) * 10);
      Map<Pipeline, Double> best = new EnumMap<>(Pipeline.class);
      for (int run = option(args, "--runs=", 1); run > 0; run--) {
        for (Pipeline pipeline : named.isEmpty() ? List.of(Pipeline.values()) : named) {
          best.merge(pipeline, benchmark.seconds(pipeline), Math::min);
        }
      }
      benchmark.print(best);
    } finally {
      Folder.of(directory).delete("");
    }
  }

  private static int option(String[] args, String prefix, int usual) {
    return Stream.of(args)
        .filter(word -> word.startsWith(prefix))
        .mapToInt(word -> Integer.parseInt(word.substring(prefix.length())))
        .findFirst()
        .orElse(usual);
  }

  /** From the start of the JVM to its end. Throws unless the output holds every value. */
  double seconds(Pipeline pipeline) throws IOException, InterruptedException {
    Path output = directory.resolve("out");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(EmbeddedApex.JVM_OPTIONS.split(" ", -1)));
    command.addAll(
        List.of(
            "-Xmx2g",
            "-XX:+UseSerialGC",
            "-Duser.timezone=UTC",
            "-cp",
            System.getProperty("java.class.path")));
    command.addAll(
        List.of(Pipeline.class.getName(), pipeline.name(), "" + input, "" + output, "" + records));
    long start = System.nanoTime();
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    Contest.expect(pipeline + "'s exit status", status, 0);
    Contest.expect(pipeline + "'s output", fingerprint(output), expected);
    Folder.of(directory).delete("out");
    return seconds;
  }

  private static Fingerprint fingerprint(Path output) throws IOException {
    var found = new Fingerprint(0, 0);
    for (Path file : LocalFiles.matching(output + "/**/*.csv")) {
      try (BufferedReader lines = Files.newBufferedReader(file)) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          found = line.startsWith("adId,") ? found : found.plus(line, 1);
        }
      }
    }
    return found;
  }

  private void print(Map<Pipeline, Double> best) {
    System.out.printf(
        Locale.ROOT,
        "| %,d ads to CSV | Seconds | ns a record | Times Malhar | Times one partition |%n",
        records);
    System.out.println("|---|--:|--:|--:|--:|");
    Map<Pipeline, Pipeline> halves =
        Map.of(Pipeline.ROWS_TWICE, Pipeline.ROWS, Pipeline.JOB_TWICE, Pipeline.JOB);
    best.forEach(
        (pipeline, seconds) ->
            System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.0f | %s | %s |%n",
                pipeline.title(),
                seconds,
                seconds * 1e9 / records,
                ratio(best.get(Pipeline.MALHAR), seconds),
                ratio(best.get(halves.get(pipeline)), seconds)));
  }

  private static String ratio(@Nullable Double other, double seconds) {
    return other == null ? "" : String.format(Locale.ROOT, "%.2f", other / seconds);
  }
}
