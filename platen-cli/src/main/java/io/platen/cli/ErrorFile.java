package io.platen.cli;

import static io.platen.cli.Plural.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.format.JsonLines;
import io.platen.problem.Policy;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The controlled policy of a command: each problem becomes a line of JSON in a file. */
final class ErrorFile implements Closeable {
  private final @Nullable OutputFile file;
  private final @Nullable Path path;

  /** With no path, the policy is strict. "-" is standard error. */
  ErrorFile(@Nullable Path path, Streams streams, List<Path> others) throws IOException {
    this.path = path;
    this.file = path == null ? null : OutputFile.open(path, streams.err(), others);
  }

  Policy policy() {
    if (file == null) {
      return Policy.strict();
    }
    OutputStream out = file.stream();
    return Policy.controlled(
        problem -> {
          try {
            out.write(JsonLines.of(problem).getBytes(UTF_8));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** See {@link OutputFile#finish}. */
  void finish() throws IOException {
    if (file != null) {
      file.finish();
    }
  }

  /** Completes the file, tells the user of any problems, and returns the exit status. */
  int commit(long good, long bad, Streams streams) throws IOException {
    if (file != null) {
      file.commit();
    }
    if (bad > 0) {
      String place = OutputFile.isStandard(path) ? "above" : "in " + path;
      streams.complain(count(good, "good record") + ", " + count(bad, "problem") + " " + place);
    }
    return bad > 0 ? Main.BAD_DATA : 0;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
