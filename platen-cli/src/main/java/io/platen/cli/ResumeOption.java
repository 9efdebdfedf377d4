package io.platen.cli;

import io.platen.disk.Disk;
import io.platen.read.Bookmarks;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --resume}: reading only what was added since an earlier run. */
final class ResumeOption {
  @Option(
      names = "--resume",
      paramLabel = "STATE",
      description =
          "Read only what was added since the run that saved this file, and save it anew.")
  private @Nullable Path state;

  @Option(
      names = "--complete",
      description =
          "With --resume: the files are finished, so read a last line that has no line end.")
  private boolean complete;

  /** Locks and loads the state. */
  Run begin(List<Path> inputs) throws IOException {
    if (state == null) {
      if (complete) {
        throw new IllegalArgumentException("--complete needs --resume");
      }
      return new Run(null);
    }
    Path file = OutputFile.apartFrom(state, inputs);
    FileChannel lock = lock(file);
    try {
      Bookmarks bookmarks = Bookmarks.load(file);
      return new Run(new Saved(file, complete ? bookmarks.complete() : bookmarks, lock));
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** Two runs at once would both read what is new. The state itself is replaced, so is no lock. */
  private static FileChannel lock(Path file) throws IOException {
    Path path = file.resolveSibling("." + file.getFileName() + ".lock");
    FileChannel lock = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new IllegalArgumentException(file + " is in use by another run");
    }
    return lock;
  }

  private record Saved(Path file, Bookmarks bookmarks, FileChannel lock) {
    Path pending() {
      return file.resolveSibling("." + file.getFileName() + ".next");
    }
  }

  /** One run's hold on the state. Without --resume it does nothing. */
  static final class Run implements Closeable {
    private final @Nullable Saved saved;

    private Run(@Nullable Saved saved) {
      this.saved = saved;
    }

    /** Refuses to replace what an earlier run wrote, which will not be read again. */
    void willWrite(List<Path> paths) throws IOException {
      if (saved == null) {
        return;
      }
      List<Path> outputs = paths.stream().filter(path -> !OutputFile.isStream(path)).toList();
      Path state = OutputFile.apartFrom(saved.file(), outputs);
      for (Path output : outputs) {
        if (Files.exists(state) && Files.exists(output) && Files.size(output) > 0) {
          throw new IllegalArgumentException(
              output + " may hold what an earlier run read; move it away, or name a new file");
        }
      }
    }

    @Nullable Bookmarks bookmarks() {
      return saved == null ? null : saved.bookmarks();
    }

    /** Writes the new state aside, so that a full disk shows before any output appears. */
    void prepare() throws IOException {
      if (saved != null) {
        saved.bookmarks().save(saved.pending());
      }
    }

    /** Puts the new state in place. The output files are on the disk by now. */
    void commit(Streams streams) throws IOException {
      if (saved == null) {
        return;
      }
      // The shell may have sent these to files.
      for (Path standard : List.of(Path.of("/dev/stdout"), Path.of("/dev/stderr"))) {
        if (Files.isRegularFile(standard)) {
          Disk.sync(standard);
        }
      }
      Disk.move(saved.pending(), saved.file(), StandardCopyOption.ATOMIC_MOVE);
      saved.bookmarks().renamed().forEach(streams::complain);
      for (String message : saved.bookmarks().unfinished()) {
        streams.complain(message + "; if the file is finished, add --complete");
      }
    }

    @Override
    public void close() throws IOException {
      if (saved != null) {
        try {
          Files.deleteIfExists(saved.pending());
        } finally {
          saved.lock().close();
        }
      }
    }
  }
}
