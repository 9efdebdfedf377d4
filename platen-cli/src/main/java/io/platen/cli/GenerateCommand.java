package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.generate.JavaSource;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen generate}. */
@Command(
    name = "generate",
    description = "Writes Java records for a schema, which read and write its files.",
    footer =
        "%nExample:%n  platen generate --schema nacha --package com.example --output src/main/java")
final class GenerateCommand implements Callable<Integer> {
  private final Streams streams;

  @Mixin private SchemaOption schema = new SchemaOption();

  @Option(
      names = "--package",
      required = true,
      paramLabel = "NAME",
      description = "The Java package.")
  private String packageName = "";

  @Option(
      names = "--name",
      paramLabel = "CLASS",
      description = "The outer class. Default: named after the schema.")
  private @Nullable String name;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The root of the sources. Default: standard output.")
  private @Nullable Path output;

  GenerateCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    String stem = String.valueOf(schema.path().getFileName()).replaceFirst("\\.[^.]*$", "");
    JavaSource source = JavaSource.of(schema.load(), packageName, name == null ? stem : name);
    byte[] text = source.text().getBytes(UTF_8);
    Path file = null;
    if (output != null && !Outputs.isStandard(output)) {
      Path directory = Files.createDirectories(output.resolve(packageName.replace('.', '/')));
      file = directory.resolve(source.className() + ".java");
      if (Files.isRegularFile(file)) {
        byte[] old = Files.readAllBytes(file);
        // A build compiles a file again that has a new time.
        if (Arrays.equals(old, text)) {
          return 0;
        } else if (!new String(old, UTF_8).contains(JavaSource.NOTICE)) {
          throw new FileSystemException(
              file.toString(), null, "was not generated, and is kept; give another --name");
        }
      }
    }
    try (var out = new Outputs(streams, List.of(schema.path()))) {
      out.open(file).write(text);
      out.commit();
    }
    return 0;
  }
}
