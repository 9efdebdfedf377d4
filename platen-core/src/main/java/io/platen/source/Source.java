package io.platen.source;

import io.platen.internal.files.Decompressed;
import io.platen.internal.files.Guarded;
import io.platen.internal.files.StoredFile;
import io.platen.internal.files.StreamSource;
import io.platen.internal.files.UrlSource;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** One named input: a file, a stream, or a member of an archive. */
public interface Source {
  /** The name that problems give. */
  String name();

  /** Its size in bytes, if that is known and {@link #open} can seek to any offset; else -1. */
  long size() throws IOException;

  /** The bytes from an offset on. The caller closes the stream. */
  InputStream open(long offset) throws IOException;

  /** Its size and time as they are stored just now; null for a stream, which has neither. */
  default @Nullable Stamp stamp() throws IOException {
    return null;
  }

  /** A name that stays the same from any working directory, by which a later run knows it. */
  default String id() {
    return name();
  }

  /**
   * The file system's identifier for it, such as an inode, which survives a rename; empty if there
   * is none.
   */
  default String key() throws IOException {
    return "";
  }

  /**
   * Releases its resources, whether or not it was opened. A reader calls this when it is closed.
   */
  default void release() throws IOException {}

  /** Whether more may be added to it later, so that its last record may be unfinished. */
  default boolean mayGrow() {
    return false;
  }

  /**
   * One local file, which is decompressed if its name ends in .gz, .zst or .bz2. {@link Sources}
   * opens directories and archives.
   */
  static Source of(Path path) {
    return Decompressed.byName(Guarded.of(StoredFile.of(path)));
  }

  /** A file's bytes as they are stored; {@link Sources#contents} unpacks them. */
  static Source stored(Folder folder, String name) {
    return new StoredFile(folder, name);
  }

  /** A stream, which can be read once. Closing the reader closes it. */
  static Source of(String name, InputStream in) {
    return new StreamSource(name, in);
  }

  /** A blocking channel, which is read once from its position. Closing the reader closes it. */
  static Source of(String name, ReadableByteChannel channel) {
    return of(name, Channels.newInputStream(channel));
  }

  /**
   * The content of a URL, which is decompressed if its path ends in .gz, .zst or .bz2. It is
   * fetched when it is read. An HTTP status other than 200, or a body shorter than its stated
   * length, is a failure.
   */
  static Source of(URL url) {
    return Decompressed.byName(new UrlSource(URI.create(url.toString()), null));
  }

  /** A stream, which can be read once. It stays open when the reader is closed. */
  static Source borrowed(String name, InputStream in) {
    return new StreamSource(name, CloseShieldInputStream.wrap(in));
  }
}
