package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the commands that make a schema put it. */
final class SchemaOutput {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file for the schema. Default: standard output.")
  private @Nullable Path output;

  /** Takes the loaded schema, so that what is printed is known to load. */
  void write(Schema schema, Path input, Streams streams) throws IOException {
    try (var out = new Outputs(streams, List.of(input))) {
      out.open(output).write(schema.json().getBytes(UTF_8));
      out.commit();
    }
  }
}
