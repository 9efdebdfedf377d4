package io.platen.cli;

import static io.platen.cli.Plural.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.apex.embedded.ApplicationFailedException;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.apex.job.Job;
import io.platen.apex.job.JobSettings;
import io.platen.apex.job.Manifest;
import io.platen.internal.files.StoredFile;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.text.Quoting;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.problem.Corrections;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen run}. */
@Command(
    name = "run",
    description = "Converts files as an Apex application, in blocks that are read side by side.",
    footer = "%nExample:%n  platen run --schema ads.json --output out ads-*.txt")
final class RunCommand implements Callable<Integer> {
  /** Each partition is a container, with threads and buffers of its own. */
  private static final int MOST_DEFAULT_PARTITIONS = 16;

  /** What the engine puts before a message that already names its file and cause. */
  private static final Pattern FILE_FAILURE =
      Pattern.compile("^operator \\S+ failed: (java\\.io\\.\\w*IOException: )+");

  private static final Pattern UNWRITTEN =
      Pattern.compile("/\\.platen-work/.*: (cannot write: .*)");

  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final FormatOption format = new FormatOption();

  @Mixin private final InputFiles files = new InputFiles();
  @Mixin private final CorrectionOptions corrections = new CorrectionOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The directory for records/, errors/ and manifest.json, which is written last.")
  private String output = "";

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "How many readers run side by side. Default: one for each core.")
  private int partitions =
      Math.min(MOST_DEFAULT_PARTITIONS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--block-size",
      paramLabel = "BYTES",
      description =
          "The size of a block. Default: from 1 to 64 MiB, so that each partition gets several blocks.")
  private @Nullable Long blockSize;

  @Option(
      names = "--yarn",
      description =
          "Runs on the cluster that HADOOP_CONF_DIR names. Names with no scheme are then on its file system.")
  private boolean yarn;

  RunCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    if (partitions < 1 || partitions > 1024) {
      throw new IllegalArgumentException("--partitions must be from 1 to 1024");
    } else if (blockSize != null && blockSize < 1) {
      throw new IllegalArgumentException("--block-size must be at least 1");
    }
    YarnRun cluster = yarn ? new YarnRun(streams) : null;
    Locations locations = cluster == null ? new Locations() : cluster.locations();
    Schema schema = schemaOption.load();
    // Before the output directory is made, which may lie inside one of the inputs.
    List<@Nullable StoredFile> found = files.find(streams, yarn ? locations : null, false);
    var settings =
        new JobSettings(
            corrected(schema, found),
            format.provider(null),
            format.format(null).name().toLowerCase(Locale.ROOT),
            locate(output, locations),
            partitions,
            blockSize == null ? 0 : blockSize);
    try (Job job = Job.open(settings, locations)) {
      var onInterrupt = new Thread(() -> abandon(job, cluster));
      Runtime.getRuntime().addShutdownHook(onInterrupt);
      try {
        for (StoredFile file : found) {
          add(job, file);
        }
        job.prepare();
        return summarize(
            job.isDone()
                ? job.manifest()
                : cluster == null ? runHere(job) : cluster.run(job, settings));
      } finally {
        if (!Failures.isShuttingDown()) {
          Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
      }
    } catch (ApplicationFailedException e) {
      String message = String.valueOf(e.getMessage());
      Matcher unwritten = UNWRITTEN.matcher(message);
      throw unwritten.find()
          ? new FileSystemException(output, null, unwritten.group(1))
          : new IOException(FILE_FAILURE.matcher(message).replaceFirst(""), e);
    }
  }

  /** Runs in a shutdown hook, which would print a stack trace for anything thrown. */
  void abandon(Closeable job, @Nullable YarnRun cluster) {
    try (job) {
      if (cluster != null) {
        cluster.stop();
      }
    } catch (ApplicationFailedException e) {
      streams.complain(String.valueOf(e.getMessage()));
    } catch (IOException | UncheckedIOException e) {
      streams.complain("cannot remove the temporary files: " + e.getMessage());
    }
  }

  /** A fix that is refused within the job would cost only its block, so each is tried first. */
  private Schema corrected(Schema schema, List<@Nullable StoredFile> found) throws IOException {
    Corrections given = corrections.load();
    if (given == null) {
      return schema;
    }
    List<String> names = new ArrayList<>();
    List<Source> rereadable = new ArrayList<>();
    for (StoredFile file : found) {
      if (file == null || file.stamp() == null) {
        names.add(file == null ? "-" : file.name());
      } else {
        rereadable.addAll(Sources.contents(file));
      }
    }
    rereadable.forEach(source -> names.add(source.name()));
    Corrections tied = given.forSources(names);
    Schema corrected = schema.withCorrections(tied);
    for (Source source : rereadable) {
      if (!tied.of(source.name()).isEmpty()) {
        try (var scanner = RecordScanner.open(corrected, source, Split.WHOLE)) {
          scanner.toEnd();
        }
      }
    }
    return corrected;
  }

  private Manifest runHere(Job job) throws IOException {
    streams
        .progress()
        .follow(
            () -> {
              try {
                return job.progress();
              } catch (IOException | UncheckedIOException e) {
                // The work directory goes when the job ends.
                return "";
              }
            });
    try {
      return job.run();
    } finally {
      streams.progress().end();
    }
  }

  private void add(Job job, @Nullable StoredFile file) throws IOException {
    if (file == null) {
      job.add("-", streams.in());
    } else if (file.stamp() != null) {
      job.add(InputFile.of(file));
    } else {
      try (InputStream pipe = InputFiles.watched(file, file.open(0))) {
        job.add(file.name(), pipe);
      }
    }
  }

  private URI locate(String name, Locations locations) throws IOException {
    return yarn || Locations.hasScheme(name)
        ? locations.resolve(name)
        : Path.of(name).toAbsolutePath().toUri();
  }

  private int summarize(Manifest manifest) throws IOException {
    String directory = output.endsWith("/") ? output : output + "/";
    long held =
        manifest.sources().stream()
            .filter(source -> source.verdict() == Manifest.Verdict.HELD)
            .count();
    String summary =
        count(manifest.records(), "record")
            + " from "
            + count(manifest.sources().size() - held, "file")
            + " in "
            + directory
            + "records";
    streams.out().write((Quoting.escape(summary) + "\n").getBytes(UTF_8));
    streams.out().flush();
    if (held > 0) {
      streams.complain(
          "order or totals fail in "
              + count(held, "file")
              + ": "
              + count(manifest.held(), "record")
              + " in "
              + directory
              + "held");
    }
    if (manifest.guardedCells() > 0) {
      streams.complain(FormulaGuard.notice(manifest.guardedCells()));
    }
    if (manifest.problems() > 0) {
      streams.complain(
          count(manifest.problems(), "problem")
              + (manifest.problems() == 1 ? " is in " : " are in ")
              + directory
              + "errors");
    }
    return manifest.problems() > 0 ? Main.BAD_DATA : 0;
  }
}
