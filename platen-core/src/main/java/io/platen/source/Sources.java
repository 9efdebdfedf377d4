package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Turns the names that users give into sources: files, directories, globs and archives. */
public final class Sources {
  /**
   * Stands between an archive's name and a member's.
   *
   * @hidden
   */
  public static final String MEMBER = "!/";

  private Sources() {}

  /** What these files and directories hold, in order, decompressed and taken out of archives. */
  public static List<Source> of(List<Path> paths) throws IOException {
    return filtered(paths, (file, in) -> in);
  }

  /**
   * The same, with each stream of a file's stored bytes passed through a filter.
   *
   * @hidden
   */
  public static List<Source> filtered(
      List<Path> paths, BiFunction<Path, InputStream, InputStream> filter) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Path path : paths) {
      for (Path file : LocalFiles.under(path)) {
        sources.addAll(contents(new Filtered(new FileSource(file), in -> filter.apply(file, in))));
      }
    }
    return sources;
  }

  /** The same for a name that may be a glob, such as {@code in/2026-*.txt.gz}. */
  public static List<Source> matching(String glob) throws IOException {
    return of(LocalFiles.matching(glob));
  }

  /**
   * What a stored file holds, going by its name: the members of a zip or tar file, the content of a
   * gzip or bzip2 file, or else its own bytes. Reading fails if the file changes meanwhile.
   *
   * @hidden
   */
  public static List<Source> contents(Source file) throws IOException {
    if (!isArchive(file.name())) {
      return List.of(Compressed.byName(file instanceof Guarded ? file : Guarded.of(file)));
    } else if (file.size() < 0) {
      throw new SourceException(file, "an archive can only be read from a file; unpack it first");
    }
    Set<String> paths = new HashSet<>();
    List<Source> sources = new ArrayList<>();
    for (ArchiveMember member : members(new Guarded(file, file.stamp()))) {
      if (!paths.add(member.path())) {
        throw new SourceException(file, "it has two members named " + member.path());
      } else if (!isIgnored(member.path())) {
        sources.addAll(contents(member));
      }
    }
    return sources;
  }

  private static List<ArchiveMember> members(Source archive) throws IOException {
    boolean zip = endsIn(archive.name(), ".zip");
    try {
      return zip ? Zip.members(archive) : new Tar(archive).members();
    } catch (IOException e) {
      // The zip library wraps what it found in a message about its channel.
      IOException cause = zip && e.getCause() instanceof IOException inner ? inner : e;
      throw SourceException.of(archive, "cannot read it as " + (zip ? "zip" : "tar"), cause);
    }
  }

  /**
   * Whether a name is that of a zip or tar file.
   *
   * @hidden
   */
  public static boolean isArchive(String name) {
    return endsIn(name, ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2");
  }

  /**
   * Whether a path within a directory or archive is no data: some part of it starts with a dot, or
   * is an upload that is not done.
   *
   * @hidden
   */
  public static boolean isIgnored(String path) {
    for (String part : path.split("/", -1)) {
      if (isHidden(part) || endsIn(part, ".part", ".tmp", "._copying_")) {
        return true;
      }
    }
    return false;
  }

  static boolean isHidden(String name) {
    return name.startsWith(".") && !name.equals(".") && !name.equals("..");
  }

  static boolean endsIn(String name, String... endings) {
    for (String ending : endings) {
      if (name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length())) {
        return true;
      }
    }
    return false;
  }
}
