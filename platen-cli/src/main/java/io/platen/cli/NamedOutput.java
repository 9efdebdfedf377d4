package io.platen.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A stream whose failures, such as a full disk, say which output they concern. */
final class NamedOutput extends OutputStream {
  /** The reader of a pipe has gone, as {@code head} does when it has seen enough. */
  static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1;
  }

  private static final int FILE_KIND = 0xF000;
  private static final int PIPE = 0x1000;

  private final OutputStream file;
  private final String name;
  private final Path path;

  /** {@code file} must not be buffered, so that only writing and closing can fail. */
  NamedOutput(OutputStream file, String name, Path path) {
    this.file = file;
    this.name = name;
    this.path = path;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    try {
      file.write(bytes, from, count);
    } catch (IOException e) {
      throw explain(e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      file.close();
    } catch (IOException e) {
      throw explain(e);
    }
  }

  private IOException explain(IOException failure) {
    return "Broken pipe".equals(failure.getMessage()) || isPipe()
        ? new ClosedPipeException()
        : new FileSystemException(name, null, "cannot write: " + failure.getMessage());
  }

  /** The system's message may be in any language. */
  private boolean isPipe() {
    try {
      return ((Integer) Files.getAttribute(path, "unix:mode") & FILE_KIND) == PIPE;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }
}
