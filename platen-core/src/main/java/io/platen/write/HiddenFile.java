package io.platen.write;

import io.platen.internal.files.Commit;
import io.platen.internal.files.Compression;
import io.platen.internal.files.StagedFile;
import io.platen.source.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.FileAlreadyExistsException;
import java.util.List;

/**
 * A file that an engine's task writes on any file system, and that gets its final name only when it
 * is published. So a task may fail, or run twice. It is compressed if its name says so.
 */
public final class HiddenFile implements Closeable {
  /** What another process needs to {@link #publish} a finished file. */
  public record Finished(String hidden, String name, long length) implements Serializable {}

  private final StagedFile file;
  private final String name;
  private boolean finished;

  /**
   * Makes the file under a name that listings leave out.
   *
   * @param workDirectory the subdirectory in which it is kept until it is published; may be empty
   */
  public HiddenFile(Folder folder, String workDirectory, String name) throws IOException {
    String hidden = (workDirectory.isEmpty() ? "" : workDirectory + "/") + StagedFile.newName();
    this.file = new StagedFile(folder, hidden, folder.locate(name), Compression.ofOutput(name));
    this.name = name;
  }

  /** The stream to write to. Closing this stream does not finish the file. */
  public OutputStream stream() {
    return file;
  }

  /** Ends the file, which then stays until it is published or its directory is removed. */
  public Finished finish() throws IOException {
    var result = new Finished(file.name(), name, file.finish());
    finished = true;
    return result;
  }

  /** Ends the file and publishes it; false if its name is taken, as by another run of its task. */
  public boolean publishOnce() throws IOException {
    try {
      publish(file.folder(), List.of(finish()));
      return true;
    } catch (FileAlreadyExistsException taken) {
      file.discard();
      if (!file.folder().exists(name)) {
        throw taken;
      }
      return false;
    }
  }

  /**
   * Gives files their names, in order. None appears unless all are whole and on the disk.
   *
   * @throws FileAlreadyExistsException if a name is taken
   */
  public static void publish(Folder folder, List<Finished> files) throws IOException {
    Commit.publish(
        files.stream()
            .map(f -> new Commit.Step(folder, f.hidden(), f.name(), f.length(), Commit.Mode.NEW))
            .toList());
  }

  /** Removes it, unless it is finished. */
  @Override
  public void close() throws IOException {
    if (!finished) {
      file.discard();
    }
  }
}
