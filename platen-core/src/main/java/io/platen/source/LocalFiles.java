package io.platen.source;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds local files. Each directory's entries come in the order of their names.
 *
 * @hidden
 */
public final class LocalFiles {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  private LocalFiles() {}

  /** A file itself, or all the files in a directory and below it, but for the ignored ones. */
  static List<Path> under(Path path) throws IOException {
    List<Path> files = new ArrayList<>();
    collect(path, new HashSet<>(), files);
    return files;
  }

  private static void collect(Path path, Set<Path> above, List<Path> files) throws IOException {
    if (!Files.isDirectory(path)) {
      if (Files.notExists(path)) {
        throw new NoSuchFileException(path.toString());
      }
      files.add(path);
      return;
    }
    Path real = path.toRealPath();
    if (!above.add(real)) {
      throw new FileSystemException(path.toString(), null, "links to a directory that holds it");
    }
    for (Path entry : entries(path)) {
      if (!Sources.isIgnored(nameOf(entry))) {
        collect(entry, above, files);
      }
    }
    above.remove(real);
  }

  /**
   * The files that a name stands for. Unless something has that very name it is a glob, in which
   * {@code **} stands for any depth of directories.
   *
   * @throws NoSuchFileException if nothing matches
   */
  public static List<Path> matching(String name) throws IOException {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("a file's name cannot be empty");
    } else if (!isGlob(name) || Files.exists(Path.of(name))) {
      return under(Path.of(name));
    }
    Path glob = Path.of(name);
    List<Path> found = List.of(Objects.requireNonNullElse(glob.getRoot(), Path.of("")));
    for (Path part : glob) {
      List<Path> next = new ArrayList<>();
      for (Path directory : found) {
        step(directory, part.toString(), next);
      }
      found = next;
    }
    if (found.isEmpty()) {
      throw new NoSuchFileException(name);
    }
    Set<Path> files = new LinkedHashSet<>();
    for (Path match : found) {
      files.addAll(under(match));
    }
    return List.copyOf(files);
  }

  /** Whether a name has wildcards. */
  public static boolean isGlob(String name) {
    return WILDCARD.matcher(name).find();
  }

  private static void step(Path directory, String part, List<Path> found) throws IOException {
    if (!Files.isDirectory(directory)) {
      return;
    } else if (Files.exists(directory.resolve(part))) {
      found.add(directory.resolve(part));
      return;
    }
    boolean anyDepth = part.equals("**");
    PathMatcher matcher = directory.getFileSystem().getPathMatcher("glob:" + part);
    if (anyDepth) {
      found.add(directory);
    }
    for (Path entry : entries(directory)) {
      if (Sources.isHidden(nameOf(entry)) && !part.startsWith(".")) {
        continue;
      }
      if (anyDepth && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        step(entry, part, found);
      } else if (!anyDepth && matcher.matches(entry.getFileName())) {
        found.add(entry);
      }
    }
  }

  private static List<Path> entries(Path directory) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(directory)) {
      listing.forEach(entries::add);
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    Collections.sort(entries);
    return entries;
  }

  private static String nameOf(Path entry) {
    return String.valueOf(entry.getFileName());
  }
}
