package io.platen.apex.fs;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import io.platen.source.Guarded;
import io.platen.source.LocalFiles;
import io.platen.source.Source;
import io.platen.source.Sources;
import io.platen.source.Stamp;
import io.platen.stage.Folder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Finds files and directories on any Hadoop file system. Local ones are reached through the JDK,
 * since Hadoop's local file system starts a process for each new file, leaves checksum files beside
 * them, and cannot name a file that has a colon.
 */
public final class Locations {
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/.*");

  private @Nullable Configuration configuration;

  /** Uses the Hadoop configuration on the class path, which is read only if it is needed. */
  public Locations() {}

  public Locations(Configuration configuration) {
    this.configuration = configuration;
  }

  /** Whether a name begins with its file system, as {@code hdfs://namenode/data} does. */
  public static boolean hasScheme(String name) {
    return SCHEME.matcher(name).matches();
  }

  /** Makes a name absolute. With no scheme, it is on Hadoop's default file system. */
  public URI resolve(String name) throws IOException {
    if (!hasScheme(name) && isLocal(FileSystem.getDefaultUri(configuration()))) {
      return Path.of(name).toAbsolutePath().toUri();
    }
    var path = new org.apache.hadoop.fs.Path(name);
    if (isLocal(path.toUri())) {
      return Path.of(path.toUri().getPath()).toUri();
    }
    return path.getFileSystem(configuration()).makeQualified(path).toUri();
  }

  public Folder folder(URI location) throws IOException {
    return isLocal(location)
        ? Folder.of(Path.of(location))
        : new HadoopFolder(fileSystem(location), new org.apache.hadoop.fs.Path(location));
  }

  /** A directory for an operator's own files, which last as long as its checkpoints. */
  public Folder notes(OperatorContext context, String name) throws IOException {
    return folder(resolve(context.getValue(DAGContext.APPLICATION_PATH))).folder("platen/" + name);
  }

  /** The file's bytes as they are stored. Reading fails if it is no longer as it was found. */
  public Source stored(InputFile file) throws IOException {
    return new Guarded(
        stored(file.location(), file.name()), new Stamp(file.size(), file.modified()));
  }

  /** The bytes of whatever is stored there when they are read. */
  public Source stored(URI location, String name) throws IOException {
    return isLocal(location)
        ? Source.stored(Path.of(location), name)
        : new HadoopSource(fileSystem(location), new org.apache.hadoop.fs.Path(location), name);
  }

  /** The file as it is now; null if it is a directory, a pipe or the like. */
  public @Nullable InputFile find(URI location, String name) throws IOException {
    Stamp stamp = stored(location, name).stamp();
    return stamp == null ? null : new InputFile(location, name, stamp.size(), stamp.modified());
  }

  /**
   * The files that a name stands for: a file, all that are in a directory, or a glob's matches.
   *
   * @throws NoSuchFileException if there is no such name
   */
  public List<InputFile> matching(String name) throws IOException {
    URI location = resolve(name);
    if (isLocal(location)) {
      return local(hasScheme(name) ? Path.of(location).toString() : name);
    }
    List<InputFile> files = new ArrayList<>();
    FileSystem fileSystem = fileSystem(location);
    FileStatus[] matches = fileSystem.globStatus(new org.apache.hadoop.fs.Path(location));
    if (matches == null || matches.length == 0) {
      throw new NoSuchFileException(name);
    }
    for (FileStatus match : matches) {
      collect(fileSystem, match, files);
    }
    return files;
  }

  /** The same on this machine, whatever the default file system is. */
  public List<InputFile> local(String name) throws IOException {
    List<InputFile> files = new ArrayList<>();
    for (Path path : LocalFiles.matching(name)) {
      InputFile file = find(path.toAbsolutePath().toUri(), path.toString());
      if (file == null) {
        throw new FileSystemException(path.toString(), null, "is not a regular file");
      }
      files.add(file);
    }
    return files;
  }

  private static void collect(FileSystem fileSystem, FileStatus found, List<InputFile> files)
      throws IOException {
    if (found.isFile()) {
      files.add(
          new InputFile(
              found.getPath().toUri(),
              found.getPath().toString(),
              found.getLen(),
              found.getModificationTime()));
      return;
    }
    FileStatus[] entries = fileSystem.listStatus(found.getPath());
    Arrays.sort(entries);
    for (FileStatus entry : entries) {
      if (!Sources.isIgnored(entry.getPath().getName())) {
        collect(fileSystem, entry, files);
      }
    }
  }

  private static boolean isLocal(URI location) {
    return "file".equals(location.getScheme());
  }

  private FileSystem fileSystem(URI location) throws IOException {
    return FileSystem.get(location, configuration());
  }

  private Configuration configuration() {
    if (configuration == null) {
      configuration = new Configuration();
    }
    return configuration;
  }
}
