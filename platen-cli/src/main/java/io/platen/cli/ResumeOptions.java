package io.platen.cli;

import io.platen.internal.read.ResumeState;
import io.platen.internal.write.OutputFiles;
import io.platen.write.IfExists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --resume} and the options that go with it: reading only what was added. */
final class ResumeOptions {
  @Option(
      names = "--resume",
      paramLabel = "STATE",
      description =
          "Read only what was added since the run that saved this state file, and update the file.")
  private @Nullable Path state;

  @Option(
      names = "--append",
      description =
          "Add to --output and --errors. With --resume, each record is added once, even after a crash.")
  private boolean append;

  @Option(
      names = "--complete",
      description =
          "With --resume: the files are finished, so read a last line that has no line end.")
  private boolean complete;

  boolean resumes() {
    return state != null;
  }

  IfExists ifExists() {
    return append ? IfExists.APPEND : IfExists.REPLACE;
  }

  /** Locks and loads the state; null without --resume. */
  @Nullable ResumeState load(List<Path> inputs, Streams streams) throws IOException {
    if (state == null) {
      if (complete) {
        throw new IllegalArgumentException("--complete needs --resume");
      }
      return null;
    }
    OutputFiles.requireApart(state, inputs);
    Outputs.requireDirectoryOf(state);
    ResumeState loaded = ResumeState.load(state);
    if (complete) {
      loaded.complete();
    }
    if (!loaded.recovered().isEmpty()) {
      streams.complain(
          "finished the commit of a run that was cut short: "
              + String.join(", ", loaded.recovered()));
    }
    return loaded;
  }

  /** Refuses to replace what an earlier run wrote, which will not be read again. */
  void willWrite(List<Path> outputs) throws IOException {
    if (state == null) {
      return;
    }
    OutputFiles.requireApart(state, outputs);
    for (Path output : outputs) {
      if (!append && Files.exists(state) && Files.exists(output) && Files.size(output) > 0) {
        throw new IllegalArgumentException(
            output + " may hold what an earlier run read; add --append, or name a new file");
      }
    }
  }

  static void report(@Nullable ResumeState saved, Streams streams) {
    if (saved != null) {
      saved.renamed().forEach(streams::complain);
      for (String message : saved.unfinished()) {
        streams.complain(message + "; if the file is finished, add --complete");
      }
    }
  }
}
