package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A named run of bytes: a file, a stream, or a member of an archive. */
public interface Source {
  /** The name that problems give. */
  String name();

  /** Its bytes, if they are known and {@link #open} reaches any of them at once; else -1. */
  long size() throws IOException;

  /** The bytes from an offset on. The caller closes the stream. */
  InputStream open(long offset) throws IOException;

  /** A local file, which is decompressed if its name ends in .gz or .bz2. */
  static Source of(Path path) {
    return Compressed.byName(new FileSource(path));
  }

  /** A stream, which can be read once. Closing the reader closes it. */
  static Source of(String name, InputStream in) {
    return new StreamSource(name, in);
  }
}
