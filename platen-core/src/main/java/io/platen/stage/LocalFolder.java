package io.platen.stage;

import io.platen.disk.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** A directory on this machine. New files get their permissions from the umask. */
record LocalFolder(Path directory) implements Folder {

  @Override
  public Folder folder(String name) {
    return new LocalFolder(directory.resolve(name));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    return Disk.naming(
        locate(name), Files.newOutputStream(withParent(name), StandardOpenOption.CREATE_NEW));
  }

  @Override
  public void makeDirectory(String name) throws IOException {
    Files.createDirectories(directory.resolve(name));
  }

  @Override
  public InputStream open(String name) throws IOException {
    return Files.newInputStream(directory.resolve(name));
  }

  @Override
  public boolean exists(String name) {
    return Files.exists(directory.resolve(name));
  }

  @Override
  public long size(String name) throws IOException {
    return Files.size(directory.resolve(name));
  }

  @Override
  public List<String> list() throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    } catch (NoSuchFileException movedMeanwhile) {
      return List.of();
    }
  }

  @Override
  public boolean rename(String from, String to) throws IOException {
    Path target = withParent(to);
    try {
      Files.move(directory.resolve(from), target);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }

  @Override
  public void delete(String name) throws IOException {
    Path path = directory.resolve(name);
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Folder inner = folder(name);
      for (String entry : inner.list()) {
        inner.delete(entry);
      }
    }
    Files.deleteIfExists(path);
  }

  @Override
  public void sync(String name) throws IOException {
    Disk.sync(directory.resolve(name));
  }

  @Override
  public String locate(String name) {
    return directory.resolve(name).toString();
  }

  private Path withParent(String name) throws IOException {
    Path path = directory.resolve(name).toAbsolutePath();
    Path parent = path.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    return path;
  }
}
