package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.files.Compression;
import io.platen.internal.write.Target;
import io.platen.internal.write.intake.CsvHabits;
import io.platen.internal.write.intake.Intake;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.FixedWidth;
import io.platen.write.IfExists;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen write}. */
@Command(
    name = "write",
    description = "Writes JSON Lines or CSV in the schema's format: the inverse of convert.",
    footer = "%nExample:%n  platen write --schema ads.json --output ads.txt ads.csv")
final class WriteCommand implements Callable<Integer> {
  /** The formats that records can be written from. */
  enum From {
    JSONL,
    CSV
  }

  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final InputFiles files = new InputFiles();

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description =
          "jsonl or csv. Default: csv for a name that ends in .csv or .tsv, or else jsonl.")
  private @Nullable From from;

  @Mixin private final OutputOptions outputs = new OutputOptions();

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "A title line to write, for a schema with skipLines. Repeat it for each line.")
  private List<String> titles = new ArrayList<>();

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "The charset of the CSV. Default: UTF-8.")
  private Charset charset = UTF_8;

  @Option(
      names = "--decimal-separator",
      paramLabel = "MARK",
      description = "A point or a comma, for CSV with numbers such as 1,234.")
  private @Nullable Character decimalSeparator;

  @Option(
      names = "--date-format",
      paramLabel = "PATTERN",
      description = "Such as dd/MM/yyyy, for CSV whose dates do not start with the year.")
  private @Nullable String dateFormat;

  @Option(
      names = "--verbatim",
      description =
          "In CSV, keep an apostrophe before a formula, and a row that looks like a total.")
  private boolean verbatim;

  @Mixin private final ThreadsOption threadsOption = new ThreadsOption();

  WriteCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    int threads = threadsOption.count();
    Schema schema = schemaOption.load();
    var habits = new CsvHabits(charset, decimalSeparator, dateFormat, verbatim);
    List<Source> sources = files.sources(streams);
    if (!habits.equals(CsvHabits.PLAIN) && sources.stream().noneMatch(this::isCsv)) {
      throw new IllegalArgumentException(
          "--charset, --decimal-separator, --date-format and --verbatim need --from csv");
    }
    outputs.requireFormat("");
    List<Path> inputs = files.pathsAnd(schemaOption.path(), streams);
    try (var out = new Outputs(streams, inputs);
        var errors = new Outputs(streams, withOutput(inputs))) {
      Target target =
          out.records(schema, new FixedWidth(titles), outputs.output(), IfExists.REPLACE);
      var intake =
          new Intake(schema, target, errors.errors(outputs.errors(), IfExists.REPLACE), threads);
      for (Source source : sources) {
        if (isCsv(source)) {
          intake.addCsv(source, habits);
        } else {
          intake.addJsonLines(source);
        }
      }
      // The problems come first, as they may explain why the file cannot be ended.
      intake.notices().forEach(streams::complain);
      errors.commit();
      int status = outputs.report(intake.recordCount(), intake.problemCount(), streams);
      out.commit(target);
      return status;
    }
  }

  private List<Path> withOutput(List<Path> inputs) {
    return Outputs.isStream(outputs.output())
        ? inputs
        : Stream.concat(inputs.stream(), Stream.ofNullable(outputs.output())).toList();
  }

  private boolean isCsv(Source source) {
    return from == null
        ? Compression.contentName(source.name()).matches("(?is).*\\.[ct]sv")
        : from == From.CSV;
  }
}
