package io.platen.cli;

import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --schema} option. */
final class SchemaOption {
  @Option(
      names = {"-s", "--schema"},
      required = true,
      paramLabel = "SCHEMA",
      description = "The file that describes the records.")
  private String name = "";

  Schema load() throws IOException {
    if (Files.isDirectory(path())) {
      throw new FileSystemException(name, null, "is a directory, not a schema");
    }
    return Schema.load(path());
  }

  Path path() {
    return Path.of(name);
  }
}
