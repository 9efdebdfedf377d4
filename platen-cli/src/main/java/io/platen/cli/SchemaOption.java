package io.platen.cli;

import io.platen.Platen;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --schema} option. */
final class SchemaOption {
  @Option(
      names = {"-s", "--schema"},
      required = true,
      paramLabel = "SCHEMA",
      description =
          "The file that describes the records, or a ready schema: nacha, nacha-adv, cnab240, zengin, coda, cfonb120, norma43, b3-cotahist, ghcn-daily or noaa-isd.")
  private String name = "";

  @Option(
      names = "--labels",
      description = "Use the labels of fields that have them, instead of their codes.")
  private boolean labels;

  Schema load() throws IOException {
    Schema schema = Platen.schema(name);
    return labels ? schema.withLabels() : schema;
  }

  Path path() {
    return Path.of(name);
  }
}
