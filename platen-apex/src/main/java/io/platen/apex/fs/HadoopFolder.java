package io.platen.apex.fs;

import io.platen.stage.Folder;
import java.io.FileNotFoundException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A directory on a Hadoop file system whose renames are atomic, such as HDFS. */
record HadoopFolder(FileSystem fileSystem, Path directory) implements Folder {

  @Override
  public Folder folder(String name) {
    return new HadoopFolder(fileSystem, path(name));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    FSDataOutputStream file = fileSystem.create(path(name), false);
    return new FilterOutputStream(file) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
      }

      @Override
      public void flush() throws IOException {
        file.hflush();
      }
    };
  }

  @Override
  public void makeDirectory(String name) throws IOException {
    if (!fileSystem.mkdirs(path(name))) {
      throw new IOException("cannot make the directory " + locate(name));
    }
  }

  @Override
  public InputStream open(String name) throws IOException {
    return fileSystem.open(path(name));
  }

  @Override
  public boolean exists(String name) throws IOException {
    return fileSystem.exists(path(name));
  }

  @Override
  public long size(String name) throws IOException {
    return fileSystem.getFileStatus(path(name)).getLen();
  }

  @Override
  public List<String> list() throws IOException {
    try {
      return Arrays.stream(fileSystem.listStatus(directory))
          .map(status -> status.getPath().getName())
          .sorted()
          .toList();
    } catch (FileNotFoundException notMadeYet) {
      return List.of();
    }
  }

  @Override
  public boolean rename(String from, String to) throws IOException {
    // Some file systems would replace the target, and all would move into a directory.
    if (exists(to)) {
      return false;
    }
    fileSystem.mkdirs(path(to).getParent());
    if (fileSystem.rename(path(from), path(to))) {
      return true;
    }
    if (exists(from) && exists(to)) {
      return false;
    }
    throw new IOException("cannot rename " + locate(from) + " to " + locate(to));
  }

  @Override
  public void delete(String name) throws IOException {
    if (!fileSystem.delete(path(name), true) && exists(name)) {
      throw new IOException("cannot delete " + locate(name));
    }
  }

  /** Flushed bytes are on several machines already. */
  @Override
  public void sync(String name) {}

  @Override
  public String locate(String name) {
    return path(name).toString();
  }

  private Path path(String name) {
    return new Path(directory, name);
  }
}
