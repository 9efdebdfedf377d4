package io.platen.stage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * A directory on a local disk or a cluster's file system. Names are relative, with {@code /}
 * between their parts. Directories are made when they are first needed.
 */
public interface Folder {

  /** A directory on this machine. */
  static Folder of(Path directory) {
    return new LocalFolder(directory);
  }

  /** The directory of this name inside this one. */
  Folder folder(String name);

  /**
   * Starts a file that must not exist yet. The stream is not buffered for small writes. Bytes that
   * have been flushed outlive this process.
   */
  OutputStream create(String name) throws IOException;

  /** Makes an empty directory, unless it exists. */
  void makeDirectory(String name) throws IOException;

  InputStream open(String name) throws IOException;

  boolean exists(String name) throws IOException;

  /** The length of a closed file. */
  long size(String name) throws IOException;

  /** The names of the files and directories in this one, sorted; none if it does not exist. */
  List<String> list() throws IOException;

  /**
   * Gives a file or directory another name, in one step.
   *
   * @return false, with nothing changed, if the new name is taken
   */
  boolean rename(String from, String to) throws IOException;

  /** Removes a file, or a directory with all that it holds, if it exists. */
  void delete(String name) throws IOException;

  /** Makes a file that has been flushed, or a directory and all in it, outlast a power cut. */
  void sync(String name) throws IOException;

  /** The full name of an entry, for messages. */
  String locate(String name);

  default byte[] read(String name) throws IOException {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    }
  }

  /**
   * Writes a small file that appears whole or not at all.
   *
   * @return false, with nothing changed, if the name is taken
   */
  default boolean writeOnce(String name, byte[] content) throws IOException {
    return write(name, content, false);
  }

  /** As {@link #writeOnce}, and the file outlasts a power cut. */
  default boolean writeForGood(String name, byte[] content) throws IOException {
    return write(name, content, true);
  }

  private boolean write(String name, byte[] content, boolean synced) throws IOException {
    String temporary = "." + UUID.randomUUID() + ".tmp";
    boolean renamed = false;
    try {
      try (OutputStream out = create(temporary)) {
        out.write(content);
      }
      if (synced) {
        sync(temporary);
      }
      renamed = rename(temporary, name);
      if (synced && renamed) {
        sync(name);
      }
      return renamed;
    } finally {
      if (!renamed) {
        delete(temporary);
      }
    }
  }
}
