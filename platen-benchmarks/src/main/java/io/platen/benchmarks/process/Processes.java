package io.platen.benchmarks.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Figures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Makes the input of a process, and measures its run. */
public final class Processes {
  private static final int MOST_RUNS = 3;
  private static final double ENOUGH_NANOS = 10e9;
  private static final String LOG = "gc.log";
  private static final Pattern FREED = Pattern.compile("(\\d+)M->(\\d+)M");
  private static final Pattern LEFT = Pattern.compile("total \\d+K, used (\\d+)K");

  private Processes() {}

  /** Writes a title and copies of some lines, unless the file is there. ".gz" is compressed. */
  public static Path repeat(Path path, String title, List<String> lines, int copies)
      throws IOException {
    if (!Files.exists(path)) {
      byte[] piece = (String.join("\n", lines) + "\n").getBytes(UTF_8);
      boolean packed = path.toString().endsWith(".gz");
      try (OutputStream file = Files.newOutputStream(path);
          OutputStream out = packed ? new GZIPOutputStream(file, 1 << 16) : file) {
        out.write(title.getBytes(UTF_8));
        for (int i = 0; i < copies; i++) {
          out.write(piece);
        }
      }
      if (copies > 1) {
        // Or the kernel would write it out during the runs.
        try (FileChannel written = FileChannel.open(path, StandardOpenOption.WRITE)) {
          written.force(false);
        }
      }
    }
    return path;
  }

  /** The option that has a JVM log what {@link #run} needs to tell its allocation. */
  public static String heapLog(Path folder) {
    return "-Xlog:gc,gc+heap+exit:file=" + folder.resolve(LOG);
  }

  /** One run, by the clock, with its standard output discarded. */
  public static Figures run(ProcessBuilder command, Path folder, int records)
      throws IOException, InterruptedException {
    Files.deleteIfExists(folder.resolve(LOG));
    command.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    command.redirectError(ProcessBuilder.Redirect.INHERIT);
    long start = System.nanoTime();
    Contest.expect("exit status", command.start().waitFor(), 0);
    double nanos = (double) (System.nanoTime() - start);
    return new Figures(nanos / records, allocated(folder.resolve(LOG)) / records);
  }

  /**
   * The quickest of three runs, since whatever else the machine does can only add time. A run that
   * is long in itself is not repeated.
   */
  public static Figures best(int records, Callable<Figures> run) throws Exception {
    Figures best = run.call();
    for (int runs = 1; runs < MOST_RUNS && best.nanos() * records < ENOUGH_NANOS; runs++) {
      Figures next = run.call();
      best = next.nanos() < best.nanos() ? next : best;
    }
    return best;
  }

  /** What the collections freed, and what was left at the end. */
  private static double allocated(Path log) throws IOException {
    if (!Files.exists(log)) {
      return Double.NaN;
    }
    String text = Files.readString(log);
    long megabytes =
        FREED
            .matcher(text)
            .results()
            .mapToLong(sizes -> Long.parseLong(sizes.group(1)) - Long.parseLong(sizes.group(2)))
            .sum();
    long kilobytes =
        LEFT.matcher(text).results().mapToLong(size -> Long.parseLong(size.group(1))).sum();
    return 1024.0 * (1024 * megabytes + kilobytes);
  }
}
