package io.platen.cli;

import io.platen.internal.read.ResumeState;
import io.platen.problem.Correction;
import io.platen.problem.Corrections;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which a command that reads is given fixes for bad records. */
final class CorrectionOptions {
  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description =
          "An error file in which some lines have gained a \"fix\". Each fix is applied to its record.")
  private @Nullable Path path;

  @Option(
      names = "--only-corrected",
      description =
          "Output only the corrected records, and their children that were rejected with them.")
  private boolean only;

  boolean isOnly() {
    return only;
  }

  /** The inputs and the file of corrections, none of which an output may replace. */
  List<Path> and(List<Path> inputs) {
    return Stream.concat(inputs.stream(), Stream.ofNullable(path)).toList();
  }

  /** The schema with the fixes for these sources, if any were given. */
  Schema applyTo(Schema schema, List<? extends Source> sources) throws IOException {
    Corrections corrections = load();
    return corrections == null
        ? schema
        : schema.withCorrections(
            corrections.forSources(sources.stream().map(Source::name).toList()));
  }

  /** Null if none were given. */
  @Nullable Corrections load() throws IOException {
    if (path == null) {
      if (only) {
        throw new IllegalArgumentException("--only-corrected needs --corrections FILE");
      }
      return null;
    } else if (Files.isDirectory(path)) {
      throw new FileSystemException(path.toString(), null, "is a directory, not an error file");
    }
    Corrections corrections = Corrections.load(path);
    if (corrections.isEmpty()) {
      throw new IllegalArgumentException(
          path + ": no line has a fix; add one to its problem, as in \"fix\": {\"amount\": 20}");
    }
    return only ? corrections.onlyCorrected() : corrections;
  }

  /**
   * Tells of the fixes that a resumed run will not meet. They are not refused, since an earlier run
   * may have applied them.
   */
  static void notePassed(
      Schema corrected, List<Source> sources, @Nullable ResumeState state, Streams streams) {
    Corrections corrections = corrected.layout().corrections();
    if (corrections == null || state == null) {
      return;
    }
    for (Source source : sources) {
      Collection<Correction> passed =
          corrections.of(source.name()).headMap(state.reached(source)).values();
      if (!passed.isEmpty()) {
        streams.complain(
            corrections.name()
                + ":"
                + passed.iterator().next().line()
                + ": not applied, since an earlier run has passed "
                + (passed.size() == 1
                    ? "its record"
                    : "its record and " + (passed.size() - 1) + " more")
                + " in "
                + source.name()
                + "; if that run had no such fix, use --only-corrected without --resume");
      }
    }
  }
}
