package io.platen.apex.fs;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import io.platen.source.Compressed;
import io.platen.source.Source;
import io.platen.stage.Folder;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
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

  /** The file's content, decompressed if its name says so. */
  public Source open(InputFile file) throws IOException {
    URI location = file.location();
    return isLocal(location)
        ? new Renamed(Source.of(Path.of(location)), file.name())
        : Compressed.byName(
            new HadoopSource(
                fileSystem(location),
                new org.apache.hadoop.fs.Path(location),
                file.name(),
                file.size()));
  }

  /** The file as it is now; null if there is none. */
  public @Nullable InputFile find(URI location, String name) throws IOException {
    try {
      if (isLocal(location)) {
        var found = Files.readAttributes(Path.of(location), BasicFileAttributes.class);
        return found.isRegularFile()
            ? new InputFile(location, name, found.size(), found.lastModifiedTime().toMillis())
            : null;
      }
      FileStatus found =
          fileSystem(location).getFileStatus(new org.apache.hadoop.fs.Path(location));
      return found.isFile()
          ? new InputFile(location, name, found.getLen(), found.getModificationTime())
          : null;
    } catch (NoSuchFileException | FileNotFoundException absent) {
      return null;
    }
  }

  /** Whether the file is still there, with the same size and time. */
  public boolean isUnchanged(InputFile file) throws IOException {
    return file.equals(find(file.location(), file.name()));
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

  private record Renamed(Source source, String name) implements Source {
    @Override
    public long size() throws IOException {
      return source.size();
    }

    @Override
    public InputStream open(long offset) throws IOException {
      return source.open(offset);
    }
  }
}
