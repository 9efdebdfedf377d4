package io.platen.source;

import io.platen.internal.files.LocalFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A directory on any file system. All of Platen's listing, reading and publishing goes through
 * this. Names are relative, with {@code /} between their parts, and directories are made when they
 * are first needed. A missing file is a {@link java.nio.file.NoSuchFileException}.
 */
public interface Folder {
  /** The kind of a directory entry. */
  enum Kind {
    FILE,
    DIRECTORY,
    /** A pipe, a device or a broken link. */
    OTHER
  }

  /**
   * A name in a directory.
   *
   * @param kind for a symbolic link, the kind of its target
   */
  record Entry(String name, Kind kind, Stamp stamp, boolean isLink) {}

  /** A directory on this machine. */
  static Folder of(Path directory) {
    return new LocalFolder(directory);
  }

  /** The directory of this name inside this one. */
  Folder folder(String name);

  /** The entry that has this name now; null if there is none. */
  @Nullable Entry find(String name) throws IOException;

  /** What this directory holds, in any order; nothing if it does not exist. */
  List<Entry> entries() throws IOException;

  /** A file's bytes from an offset on. */
  InputStream open(String name, long offset) throws IOException;

  /**
   * Starts a file that must not exist yet. The stream is not buffered for small writes. Bytes that
   * have been flushed outlive this process.
   */
  OutputStream create(String name) throws IOException;

  /** As {@link #create}, at the end of a file that must exist. */
  OutputStream append(String name) throws IOException;

  /** Makes an empty directory, unless it exists. */
  void makeDirectory(String name) throws IOException;

  /**
   * Gives a file or directory another name, atomically.
   *
   * @return false, with nothing changed, if the new name is taken
   */
  boolean rename(String from, String to) throws IOException;

  /** Gives a file another name, atomically, in place of any file that has it. */
  void replace(String from, String to) throws IOException;

  /** Removes a file, or a directory with all that it holds, if it exists. */
  void delete(String name) throws IOException;

  /** Makes the flushed bytes of files, or the names in directories, survive a power cut. */
  void sync(List<String> names) throws IOException;

  /** The full name of an entry, for messages. */
  String locate(String name);

  /** The URI by which any process can find an entry. */
  URI uri(String name);

  /** A name for an entry that is the same from any working directory and through any link. */
  default String id(String name) {
    return uri(name).toString();
  }

  /**
   * The file system's identifier for a file, such as an inode, which survives a rename; empty if
   * there is none.
   */
  default String key(String name) throws IOException {
    return "";
  }

  /**
   * A text that changes when a file is replaced or rewritten, even with its size and time kept;
   * empty if the file system cannot tell.
   */
  default String version(String name) throws IOException {
    return key(name);
  }

  /** Whether a writer has the file open, where its size and time would not show that it grows. */
  default boolean isBeingWritten(String name) throws IOException {
    return false;
  }

  default boolean exists(String name) throws IOException {
    return find(name) != null;
  }

  /** The names in this directory, sorted. */
  default List<String> list() throws IOException {
    return entries().stream().map(Entry::name).sorted().toList();
  }

  /** All of a small file. */
  default byte[] read(String name) throws IOException {
    try (InputStream in = open(name, 0)) {
      return in.readAllBytes();
    }
  }
}
