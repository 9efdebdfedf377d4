package io.platen.cli;

import io.platen.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The files that a command reads. */
final class InputFiles {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A file to read, or - for standard input.")
  private List<String> names = new ArrayList<>();

  /** Every source, once all are known to exist. */
  List<Source> sources(Streams streams) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String name : names) {
      if (name.equals("-")) {
        sources.add(Source.of("-", streams.in()));
      } else if (!Files.exists(Path.of(name))) {
        throw new NoSuchFileException(name);
      } else {
        sources.add(Source.of(Path.of(name)));
      }
    }
    return sources;
  }

  /** The local files among them, which no output may replace. */
  List<Path> paths() {
    return names.stream().filter(name -> !name.equals("-")).map(Path::of).toList();
  }
}
