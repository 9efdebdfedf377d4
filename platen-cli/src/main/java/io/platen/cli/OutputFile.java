package io.platen.cli;

import io.platen.disk.Disk;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * An output that appears under its name only when it is whole. Closing it uncommitted leaves
 * nothing. A file whose name ends in .gz is compressed.
 */
final class OutputFile implements Closeable {
  private final OutputStream stream;
  private final @Nullable Path temporary;
  private final @Nullable Path target;

  private OutputFile(OutputStream stream, @Nullable Path temporary, @Nullable Path target) {
    this.stream = stream;
    this.temporary = temporary;
    this.target = target;
  }

  /** A file, or {@code standard} if the path is null or "-". It may be none of {@code others}. */
  static OutputFile open(@Nullable Path path, OutputStream standard, List<Path> others)
      throws IOException {
    if (path == null || isStandard(path)) {
      return new OutputFile(standard, null, null);
    } else if (Files.isDirectory(path)) {
      throw new FileSystemException(path.toString(), null, "is a directory; name a file");
    } else if (isStream(path)) {
      // A device or a pipe cannot be replaced, and holds nothing that could be lost.
      OutputStream device = Files.newOutputStream(path, StandardOpenOption.APPEND);
      return new OutputFile(
          isTerminal(path) ? new ControlGuard(buffered(device, path)) : buffered(device, path),
          null,
          path);
    }
    Path target = apartFrom(path, others);
    Path temporary =
        target.resolveSibling(
            ".platen-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    // Also on Ctrl-C.
    temporary.toFile().deleteOnExit();
    try {
      OutputStream stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
      if (Files.exists(target) && Files.getFileStore(target).supportsFileAttributeView("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      return new OutputFile(
          isCompressed(path) ? compressed(stream, path) : buffered(stream, path),
          temporary,
          target);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString());
    } catch (FileSystemException e) {
      throw new FileSystemException(path.toString(), null, e.getReason());
    }
  }

  static boolean isStandard(@Nullable Path path) {
    return path == null || path.toString().equals("-");
  }

  /** Whether it is written in place. /dev/stdout is, even where it leads to a file. */
  static boolean isStream(@Nullable Path path) {
    return path == null
        || isStandard(path)
        || path.toString().matches("/dev/(stdout|stderr|fd/\\d+)")
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  private static boolean isTerminal(Path device) {
    try {
      return device.toRealPath().toString().matches("/dev/(tty|pts/).*");
    } catch (IOException pipeWithNoName) {
      return false;
    }
  }

  private static boolean isCompressed(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  private static OutputStream compressed(OutputStream file, Path path) throws IOException {
    return new BufferedOutputStream(new GZIPOutputStream(buffered(file, path), 1 << 16), 1 << 16);
  }

  private static OutputStream buffered(OutputStream file, Path path) {
    return new BufferedOutputStream(new NamedOutput(file, path.toString(), path), 1 << 16);
  }

  /** The real path of a file that is to be written, which may be none of {@code others}. */
  static Path apartFrom(Path path, List<Path> others) throws IOException {
    Path target = resolve(path);
    for (Path other : others) {
      if (Files.exists(other)
          ? Files.exists(target) && Files.isSameFile(other, target)
          : resolve(other).equals(target)) {
        throw new IllegalArgumentException(
            path + " is also used as " + other + ", and would be overwritten");
      }
    }
    return target;
  }

  private static Path resolve(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    return Files.exists(absolute)
        ? absolute.toRealPath()
        : Objects.requireNonNull(absolute.getParent()).toRealPath().resolve(absolute.getFileName());
  }

  OutputStream stream() {
    return stream;
  }

  /**
   * Does all that a full disk can fail, so that several files can appear together or not at all.
   */
  void finish() throws IOException {
    if (temporary == null) {
      stream.flush();
    } else {
      stream.close();
    }
  }

  void commit() throws IOException {
    finish();
    if (temporary != null && target != null) {
      Disk.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      if (target == null) {
        stream.flush();
      } else {
        stream.close();
      }
    } finally {
      if (temporary != null) {
        Files.deleteIfExists(temporary);
      }
    }
  }
}
