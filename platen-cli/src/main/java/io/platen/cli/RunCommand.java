package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.apex.embedded.ApplicationFailedException;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.apex.job.Job;
import io.platen.apex.job.JobSettings;
import io.platen.apex.job.Manifest;
import io.platen.problem.Quoting;
import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platen run}. */
@Command(
    name = "run",
    description = "Converts files as an Apex application, in blocks that are read side by side.",
    footer = "%nExample:%n  platen run --schema ads.json --output out ads-*.txt")
final class RunCommand implements Callable<Integer> {
  /** Each partition is a container, with threads and buffers of its own. */
  private static final int MOST_DEFAULT_PARTITIONS = 16;

  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final FormatOption format = new FormatOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "A file to read, a URI such as hdfs://namenode/ads.txt, or - for standard input.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Gets records/, errors/ and, last, manifest.json.")
  private String output = "";

  @Option(names = "--partitions", paramLabel = "N", description = "Default: one for each core.")
  private int partitions =
      Math.min(MOST_DEFAULT_PARTITIONS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--block-size",
      paramLabel = "BYTES",
      description = "Default: from 1 to 64 MiB, so that each partition gets several blocks.")
  private @Nullable Long blockSize;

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
    var locations = new Locations();
    var settings =
        new JobSettings(
            schemaOption.load(),
            format.provider(null),
            format.format(null).name().toLowerCase(Locale.ROOT),
            locate(output, locations),
            partitions,
            blockSize == null ? 0 : blockSize);
    try (Job job = Job.open(settings, locations)) {
      for (String name : names) {
        add(job, name, locations);
      }
      return summarize(job.run());
    } catch (ApplicationFailedException e) {
      streams.complain(String.valueOf(e.getMessage()));
      return Main.BAD_DATA;
    }
  }

  private void add(Job job, String name, Locations locations) throws IOException {
    InputFile file = name.equals("-") ? null : locations.find(locate(name, locations), name);
    if (file != null) {
      job.add(file);
    } else if (name.equals("-")) {
      job.add(name, streams.in());
    } else {
      throw new NoSuchFileException(name);
    }
  }

  private static URI locate(String name, Locations locations) throws IOException {
    return Locations.hasScheme(name)
        ? locations.resolve(name)
        : Path.of(name).toAbsolutePath().toUri();
  }

  private int summarize(Manifest manifest) throws IOException {
    int count = manifest.sources().size();
    String summary =
        manifest.records()
            + " records from "
            + count
            + (count == 1 ? " file" : " files")
            + " are in "
            + output
            + "/records";
    streams.out().write((Quoting.escape(summary) + "\n").getBytes(UTF_8));
    if (manifest.problems() > 0) {
      streams.complain(manifest.problems() + " problems are in " + output + "/errors");
    }
    return manifest.problems() > 0 ? Main.BAD_DATA : 0;
  }
}
