package io.platen.source;

import io.platen.internal.files.FileFinder;
import io.platen.internal.files.InputNames;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;

/**
 * The files that some paths or globs resolve to.
 *
 * @param files as they are stored; {@link Sources#contents} unpacks one
 * @param ignored the names that were left out: hidden ones, unfinished uploads, and Hadoop's {@code
 *     _SUCCESS} and {@code _temporary}
 */
public record Listing(List<Source> files, List<String> ignored) {
  public Listing {
    files = List.copyOf(files);
    ignored = ignored.stream().distinct().toList();
  }

  /**
   * A file, all the files in and below a directory, or the matches of a glob.
   *
   * @throws NoSuchFileException if there is no such name, or nothing matches
   */
  public static Listing of(Folder base, String name) throws IOException {
    List<String> ignored = new ArrayList<>();
    return new Listing(List.copyOf(FileFinder.matching(base, name, ignored::add)), ignored);
  }

  /**
   * Returns this listing, or throws if every file was ignored. The empty output directory of a
   * finished job is accepted.
   */
  public Listing requireData() throws IOException {
    for (String name : files.isEmpty() ? ignored : List.<String>of()) {
      if (!InputNames.isJobMarker(name)) {
        throw new FileSystemException(
            name, null, "such a name is left out, and there is no other file; to read it, name it");
      }
    }
    return this;
  }

  /** The sources in the files, in order, decompressed and taken out of archives. */
  public List<Source> sources() throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Source file : files) {
      sources.addAll(Sources.contents(file));
    }
    return sources;
  }
}
