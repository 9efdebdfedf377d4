package io.platen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command puts its records, and the problems of the bad ones. */
final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Compressed if it ends in .gz. Default: standard output.")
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

  /** The error file, which may be none of the command's other files. */
  ErrorFile openErrors(Streams streams, List<Path> inputs, List<Path> outputs) throws IOException {
    return new ErrorFile(
        errors, streams, Stream.concat(inputs.stream(), outputs.stream()).toList());
  }
}
