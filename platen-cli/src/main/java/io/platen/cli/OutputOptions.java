package io.platen.cli;

import io.platen.internal.files.Compression;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command puts its records, and the problems of the bad ones. */
final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "The output file, which is compressed if it ends in .gz, .zst or .bz2. Default: standard output.")
  private @Nullable Path output;

  @Option(
      names = "--errors",
      paramLabel = "FILE",
      description = "Write each bad record's problem here and go on. Default: stop at the first.")
  private @Nullable Path errors;

  @Nullable Path output() {
    return output;
  }

  @Nullable Path errors() {
    return errors;
  }

  /** Refuses a name that promises a Parquet or xlsx file, unless that is what it will be. */
  void requireFormat(String extension) {
    String name = Compression.contentName(String.valueOf(output)).toLowerCase(Locale.ROOT);
    List<String> binary = List.of("parquet", "xlsx");
    for (String said : List.of("parquet", "xlsx", "csv", "tsv", "jsonl")) {
      if (name.endsWith("." + said)
          && !said.equals(extension)
          && (binary.contains(said) || binary.contains(extension))) {
        throw new IllegalArgumentException(
            output + " would not be " + said + ", as its name says; give it another name");
      }
    }
  }

  /** Tells the user of any problems, and returns the exit status. */
  int report(long good, long bad, Streams streams) {
    if (bad > 0) {
      String place = Outputs.isStandard(errors) ? "above" : "in " + errors;
      streams.complain(
          Plural.count(good, "good record") + ", " + Plural.count(bad, "problem") + " " + place);
    }
    return bad > 0 ? Main.BAD_DATA : 0;
  }
}
