package io.platen.cli;

import io.platen.source.LocalFiles;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;
import picocli.CommandLine.Parameters;

/** The files that a command reads. */
final class InputFiles {
  private static final String STANDARD_INPUT = "-";

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = {
        "A file, a directory, a quoted glob, or - for standard input.",
        "Files named .gz, .bz2, .zip, .tar or .tgz are unpacked."
      })
  private List<String> names = new ArrayList<>();

  private final Map<String, List<Path>> found = new LinkedHashMap<>();

  /** Every source, once all are known to exist. */
  List<Source> sources(Streams streams) throws IOException {
    if (Collections.frequency(names, STANDARD_INPUT) > 1) {
      throw new IllegalArgumentException("standard input can be read only once");
    }
    find();
    List<Source> sources = new ArrayList<>();
    var done = new AtomicLong();
    for (String name : names) {
      List<Path> files = found.get(name);
      sources.addAll(
          files == null
              ? List.of(Source.borrowed(name, counted(streams.in(), done)))
              : Sources.filtered(files, (file, in) -> counted(PipeInput.of(file, in), done)));
    }
    if (streams.terminal().movesCursor()) {
      // Listing an archive has read some of it.
      done.set(0);
      streams.progress().follow(done::get, storedBytes());
    }
    return sources;
  }

  private static InputStream counted(InputStream in, AtomicLong done) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) {
        done.addAndGet(Math.max(0, count));
      }
    };
  }

  /** Negative where some input is a stream. */
  private long storedBytes() throws IOException {
    long total = 0;
    for (Path path : paths()) {
      if (!Files.isRegularFile(path)) {
        return -1;
      }
      total += Files.size(path);
    }
    return names.contains(STANDARD_INPUT) ? -1 : total;
  }

  /** The local files among them and the schema's, which no output may replace. */
  List<Path> pathsAnd(Path schema) throws IOException {
    return Stream.concat(paths().stream(), Stream.of(schema)).toList();
  }

  private List<Path> paths() throws IOException {
    find();
    return found.values().stream().flatMap(List::stream).toList();
  }

  /** Looks once, so that what the command writes is not taken for more input. */
  private void find() throws IOException {
    for (String name : names) {
      if (!name.equals(STANDARD_INPUT) && !found.containsKey(name)) {
        found.put(name, LocalFiles.matching(name));
      }
    }
  }
}
