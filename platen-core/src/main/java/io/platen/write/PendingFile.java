package io.platen.write;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import io.platen.disk.Disk;
import io.platen.format.Existing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that has a hidden name until it is whole. It may be closed and is then opened again by the
 * next write. A name that ends in .gz is compressed.
 */
final class PendingFile extends OutputStream {
  private static final int BUFFER = 1 << 13;

  private final Path target;
  private final Path hidden;
  private final boolean gzip;
  private final boolean replaces;
  private @Nullable Existing existing;
  private @Nullable OutputStream stream;
  private long size;

  PendingFile(Path name, IfExists ifExists) throws IOException {
    boolean exists = Files.exists(name);
    if (exists && !Files.isRegularFile(name)) {
      throw new FileSystemException(name.toString(), null, "is not a regular file");
    } else if (exists && ifExists == IfExists.FAIL) {
      throw taken(name);
    }
    target = exists ? name.toRealPath() : name.toAbsolutePath();
    hidden = target.resolveSibling(".platen-" + UUID.randomUUID() + ".tmp");
    gzip = name.toString().endsWith(".gz");
    replaces = exists || ifExists == IfExists.REPLACE;
    Path directory = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    Files.newOutputStream(hidden, CREATE_NEW).close();
    try {
      if (exists) {
        inherit(ifExists == IfExists.APPEND && Files.size(target) > 0);
      }
    } catch (IOException e) {
      Files.deleteIfExists(hidden);
      throw e;
    }
  }

  private static IOException taken(Path name) {
    return new FileAlreadyExistsException(
        name.toString(), null, "exists; to replace it or add to it, set ifExists");
  }

  private void inherit(boolean content) throws IOException {
    if (target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(hidden, Files.getPosixFilePermissions(target));
    }
    if (content) {
      try (OutputStream out = Files.newOutputStream(hidden, APPEND)) {
        Files.copy(target, out);
      }
      try (InputStream in = Files.newInputStream(hidden)) {
        existing = Existing.of(target.toString(), gzip ? new GZIPInputStream(in) : in);
      }
    }
  }

  Path target() {
    return target;
  }

  /** What the file held, if records are being added to it. */
  @Nullable Existing existing() {
    return existing;
  }

  /** The bytes that were written, before compression. */
  long size() {
    return size;
  }

  private OutputStream stream() throws IOException {
    if (stream == null) {
      // Without CREATE, so that a file which has vanished is an error.
      OutputStream file = Disk.naming(target.toString(), Files.newOutputStream(hidden, APPEND));
      stream =
          gzip ? new GZIPOutputStream(file, BUFFER, true) : new BufferedOutputStream(file, BUFFER);
    }
    return stream;
  }

  @Override
  public void write(int value) throws IOException {
    stream().write(value);
    size++;
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    stream().write(bytes, from, count);
    size += count;
  }

  @Override
  public void flush() throws IOException {
    if (stream != null) {
      stream.flush();
    }
  }

  @Override
  public void close() throws IOException {
    OutputStream open = stream;
    stream = null;
    if (open != null) {
      open.close();
    }
  }

  Path hidden() {
    return hidden;
  }

  void complete() throws IOException {
    // An empty gzip file still has its header.
    stream().flush();
    close();
  }

  void publish() throws IOException {
    if (replaces) {
      Files.move(hidden, target, StandardCopyOption.ATOMIC_MOVE);
    } else if (Files.exists(target)) {
      throw taken(target);
    } else {
      Files.move(hidden, target);
    }
  }

  void discard() throws IOException {
    try {
      close();
    } finally {
      Files.deleteIfExists(hidden);
    }
  }
}
