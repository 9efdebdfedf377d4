package io.platen.cli;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An output that appears under its name only when it is whole. Closing it uncommitted leaves
 * nothing.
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
    if (path == null || path.toString().equals("-")) {
      return new OutputFile(standard, null, null);
    } else if (Files.exists(path) && !Files.isRegularFile(path)) {
      // A device or a pipe cannot be replaced, and holds nothing that could be lost.
      return new OutputFile(new BufferedOutputStream(Files.newOutputStream(path)), null, path);
    }
    Path target = resolve(path);
    for (Path other : others) {
      boolean exist = Files.exists(other) && Files.exists(target);
      if (exist ? Files.isSameFile(other, target) : resolve(other).equals(target)) {
        throw new IllegalArgumentException(
            path + " is also used as " + other + ", and would be overwritten");
      }
    }
    Path temporary = target.resolveSibling(".platen-" + java.util.UUID.randomUUID() + ".tmp");
    try {
      OutputStream stream = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
      // Also on Ctrl-C.
      temporary.toFile().deleteOnExit();
      if (Files.exists(target) && Files.getFileStore(target).supportsFileAttributeView("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      return new OutputFile(new BufferedOutputStream(stream, 1 << 16), temporary, target);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString());
    }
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

  void commit() throws IOException {
    stream.flush();
    if (temporary != null && target != null) {
      stream.close();
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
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
