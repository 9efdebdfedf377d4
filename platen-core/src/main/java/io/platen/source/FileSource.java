package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** A local file, or a pipe that has a name. */
record FileSource(Path path, String name) implements Source {
  FileSource(Path path) {
    this(path, path.toString());
  }

  @Override
  public String id() {
    try {
      return path.toRealPath().toString();
    } catch (IOException missing) {
      // Opening it will say so.
      return name();
    }
  }

  @Override
  public long size() throws IOException {
    Stamp stamp = stamp();
    return stamp == null ? -1 : stamp.size();
  }

  @Override
  public @Nullable Stamp stamp() throws IOException {
    var file = Files.readAttributes(path, BasicFileAttributes.class);
    return file.isRegularFile() ? new Stamp(file.size(), file.lastModifiedTime().toMillis()) : null;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    if (Files.isDirectory(path)) {
      throw new FileSystemException(name(), null, "is a directory");
    }
    return StreamSource.skipped(Files.newInputStream(path), offset);
  }
}
