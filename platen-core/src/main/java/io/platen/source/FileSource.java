package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A local file, or a pipe that has a name. */
record FileSource(Path path) implements Source {
  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public long size() throws IOException {
    return Files.isRegularFile(path) ? Files.size(path) : -1;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    if (Files.isDirectory(path)) {
      throw new FileSystemException(name(), null, "is a directory");
    }
    return StreamSource.skipped(Files.newInputStream(path), offset);
  }
}
