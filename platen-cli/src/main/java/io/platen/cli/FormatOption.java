package io.platen.cli;

import io.platen.export.Parquet;
import io.platen.export.Xlsx;
import io.platen.format.Csv;
import io.platen.format.FormatterProvider;
import io.platen.format.JsonLines;
import io.platen.internal.files.Compression;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --to} option, and those that go with it. */
final class FormatOption {
  /** The formats that records can be converted to. */
  enum Format {
    JSONL,
    CSV,
    PARQUET,
    XLSX;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "jsonl, csv, parquet or xlsx. Default: the output file's extension, or else jsonl.")
  private @Nullable Format format;

  @Option(
      names = "--verbatim",
      description =
          "In CSV, put no apostrophe before a text that a spreadsheet would run as a formula.")
  private boolean verbatim;

  @Option(
      names = "--compression",
      paramLabel = "CODEC",
      description = "In Parquet: snappy, zstd, gzip or none. Default: snappy.")
  private Parquet.@Nullable Compression compression;

  @Option(
      names = "--native-times",
      description =
          "In Parquet, store times of day and nanoseconds in TIME and TIMESTAMP columns instead of as ISO text. Spark 3.5 cannot read those.")
  private boolean nativeTimes;

  Format format(@Nullable Path output) {
    if (format != null) {
      return format;
    }
    String name = plainName(output).replaceFirst("\\.tsv$", ".csv");
    return Stream.of(Format.values())
        .filter(each -> name.endsWith("." + each))
        .findFirst()
        .orElse(Format.JSONL);
  }

  private static String plainName(@Nullable Path output) {
    return Compression.contentName(String.valueOf(output)).toLowerCase(Locale.ROOT);
  }

  FormatterProvider provider(@Nullable Path output) {
    if (format(output) != Format.PARQUET && (compression != null || nativeTimes)) {
      throw new IllegalArgumentException(
          (nativeTimes ? "--native-times" : "--compression")
              + " is for Parquet, but the output is "
              + format(output));
    }
    return switch (format(output)) {
      case JSONL -> new JsonLines();
      case CSV -> new Csv(plainName(output).endsWith(".tsv") ? '\t' : ',', !verbatim);
      case PARQUET ->
          new Parquet(
              Objects.requireNonNullElse(compression, Parquet.Compression.SNAPPY), nativeTimes);
      case XLSX -> new Xlsx();
    };
  }
}
