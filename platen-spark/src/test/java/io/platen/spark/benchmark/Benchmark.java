package io.platen.spark.benchmark;

import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import io.platen.source.Folder;
import io.platen.spark.table.Columns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Prints the CPU time of Spark's tasks with Platen and with a peer, on the same files in one
 * session. The arguments choose among ebcdic, text, write, 300, 2000 and files; the last two take
 * Cobrix minutes, and run only when named.
 */
public final class Benchmark {
  private static final long NANOS_A_FIGURE = 3_000_000_000L;
  private static final int MOST_RUNS = 10;

  /** Two ways to read the same records. Loading is part of each run. */
  private record Pair(
      String name, int records, Supplier<Dataset<Row>> ours, Supplier<Dataset<Row>> theirs) {}

  private final SparkSession spark =
      SparkSession.builder()
          .master("local[1]")
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.ui.enabled", false)
          .config("spark.sql.shuffle.partitions", 1)
          .getOrCreate();

  private final AtomicLong taskNanos = new AtomicLong();
  private final Path work;

  private Benchmark(Path work) {
    this.work = work;
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd task) {
                taskNanos.addAndGet(task.taskMetrics().executorCpuTime());
                taskNanos.addAndGet(task.taskMetrics().executorDeserializeCpuTime());
              }
            });
  }

  public static void main(String[] args) throws IOException, TimeoutException {
    Path work = Files.createTempDirectory("platen-benchmark");
    try {
      var benchmark = new Benchmark(work);
      System.out.println("Task CPU in ns a record, on Spark " + benchmark.spark.version());
      System.out.println(
          "\n| File | Work | Platen | Peer | Ratio | Target |\n|---|---|--:|--:|--:|--:|");
      for (String name :
          args.length > 0 ? List.of(args) : List.of("ebcdic", "text", "write", "300")) {
        benchmark.run(name);
      }
      benchmark.spark.stop();
    } finally {
      Folder.of(work).delete("");
    }
  }

  private void run(String name) throws IOException, TimeoutException {
    switch (name) {
      case "ebcdic" -> all(mainframe(20, 1_000_000), "F0", "F2", 10, 25);
      case "text" -> all(text(1_000_000), "qty", "amount", 10, 4);
      case "write" -> write(1_000_000);
      case "300" -> pruning(mainframe(300, 100_000));
      case "2000" -> compare(mainframe(2000, 5000), "scan", Benchmark::scan, 0);
      case "files" -> compare(smallFiles(10_000, 20), "scan", Benchmark::scan, 0);
      default ->
          throw new IllegalArgumentException("choose among ebcdic, text, write, 300, 2000, files");
    }
  }

  private Pair mainframe(int fields, int records) throws IOException {
    String copybook = Samples.copybook(fields);
    Path file = Samples.write(work.resolve("fields" + fields), copybook, records);
    return besideCobrix(fields + " EBCDIC fields", copybook, file, records);
  }

  private Pair smallFiles(int files, int recordsEach) throws IOException {
    String copybook = Samples.copybook(20);
    Path one = Samples.write(work.resolve("one"), copybook, recordsEach);
    Path all = Files.createDirectory(work.resolve("small"));
    for (int i = 0; i < files; i++) {
      Files.copy(one, all.resolve("file" + i));
    }
    return besideCobrix(files + " files of " + recordsEach, copybook, all, files * recordsEach);
  }

  private Pair besideCobrix(String name, String copybook, Path path, int records) {
    return new Pair(
        name + ", Cobrix",
        records,
        () -> platen(copybook, path),
        () -> spark.read().format("cobol").option("copybook_contents", copybook).load(path + ""));
  }

  private Pair text(int records) throws IOException {
    Path file = Samples.write(work.resolve("text"), Samples.TEXT, records);
    String[] columns =
        Schema.parse(Samples.TEXT).types().get(0).leaves().stream()
            .map(Benchmark::substring)
            .toArray(String[]::new);
    return new Pair(
        "8 text fields, substring",
        records,
        () -> platen(Samples.TEXT, file),
        () -> spark.read().text(file.toString()).selectExpr(columns));
  }

  /** The peer pads and joins the columns, and checks nothing. Both read the rows with Platen. */
  private void write(int records) throws IOException, TimeoutException {
    Path file = Samples.write(work.resolve("rows"), Samples.TEXT, records);
    Path ours = work.resolve("ours");
    Path theirs = work.resolve("theirs");
    String line =
        Schema.parse(Samples.TEXT).types().get(0).leaves().stream()
            .map(leaf -> "rpad(cast(%s AS string), %d, ' ')".formatted(leaf.path(), leaf.length()))
            .collect(Collectors.joining(", ", "concat(", ")"));
    Dataset<Row> rows = platen(Samples.TEXT, file);
    var writer = rows.write().mode("overwrite").format("platen").option("schema", Samples.TEXT);
    var padder = rows.selectExpr(line).write().mode("overwrite");
    double ourTime = best(() -> writer.save(ours.toString())) / records;
    double theirTime = best(() -> padder.text(theirs.toString())) / records;
    for (Path written : List.of(ours, theirs)) {
      if (!sums(platen(Samples.TEXT, written), "id", "qty").equals(sums(rows, "id", "qty"))) {
        throw new IllegalStateException(written + " has other records");
      }
    }
    print("8 text fields, rpad and concat", "read and write", ourTime, theirTime, 0);
  }

  private static String substring(Leaf leaf) {
    return "cast(trim(substring(value, %d, %d)) AS %s) AS %s"
        .formatted(leaf.start() + 1, leaf.length(), Columns.typeOf(leaf).sql(), leaf.path());
  }

  private Dataset<Row> platen(String schema, Path path) {
    return spark.read().format("platen").option("schema", schema).load(path.toString());
  }

  private void all(Pair pair, String first, String second, int scanTarget, int sumTarget)
      throws TimeoutException {
    if (!sums(pair.ours().get(), first, second).equals(sums(pair.theirs().get(), first, second))
        || !pair.ours().get().head().equals(pair.theirs().get().head())) {
      throw new IllegalStateException(pair.name() + ": the readers disagree");
    }
    compare(pair, "scan", Benchmark::scan, scanTarget);
    compare(pair, "sum of two columns", frame -> sums(frame, first, second), sumTarget);
    String out = work.resolve("parquet").toString();
    compare(pair, "to Parquet", frame -> frame.write().mode("overwrite").parquet(out), 3);
  }

  private void pruning(Pair pair) throws TimeoutException {
    Supplier<Dataset<Row>> two = () -> pair.ours().get().select("F0", "F149");
    compare(
        new Pair("300 EBCDIC fields, all columns", pair.records(), two, pair.ours()),
        "scan of two columns",
        Benchmark::scan,
        5);
  }

  private static void scan(Dataset<Row> frame) {
    frame.write().format("noop").mode("append").save();
  }

  private static Row sums(Dataset<Row> frame, String first, String second) {
    return frame.selectExpr("sum(" + first + ")", "sum(" + second + ")").head();
  }

  private void compare(Pair pair, String job, Consumer<Dataset<Row>> action, int target)
      throws TimeoutException {
    double ours = best(() -> action.accept(pair.ours().get())) / pair.records();
    double theirs = best(() -> action.accept(pair.theirs().get())) / pair.records();
    print(pair.name(), job, ours, theirs, target);
  }

  private static void print(String name, String job, double ours, double theirs, int target) {
    String verdict = target == 0 ? "" : target + (theirs / ours < target ? ", missed" : "");
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %,.0f | %,.0f | %.1f | %s |%n",
        name,
        job,
        ours,
        theirs,
        theirs / ours,
        verdict);
  }

  /** The best of at least two runs, so that the first warms the code up. */
  private double best(Runnable job) throws TimeoutException {
    long best = Long.MAX_VALUE;
    long spent = 0;
    for (int run = 0; run < 2 || (spent < NANOS_A_FIGURE && run < MOST_RUNS); run++) {
      spark.sparkContext().listenerBus().waitUntilEmpty();
      taskNanos.set(0);
      job.run();
      spark.sparkContext().listenerBus().waitUntilEmpty();
      best = Math.min(best, taskNanos.get());
      spent += run == 0 ? 0 : taskNanos.get();
    }
    return (double) best;
  }
}
