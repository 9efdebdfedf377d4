package io.platen.source;

import io.platen.internal.files.Compression;
import io.platen.internal.files.Contents;
import io.platen.internal.files.FileFinder;
import io.platen.internal.files.Guarded;
import io.platen.internal.files.LocalFolder;
import io.platen.internal.files.StoredFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns the names that users give into sources: files, directories, globs and archives. A {@link
 * Listing} does so on any file system, and says what it left out.
 */
public final class Sources {
  private Sources() {}

  /**
   * The sources in these files and directories, in order, decompressed and taken out of archives.
   */
  public static List<Source> of(List<Path> paths) throws IOException {
    return list(paths).sources();
  }

  /** The same for a name that may be a glob, such as {@code in/2026-*.txt.gz}. */
  public static List<Source> matching(String glob) throws IOException {
    return Listing.of(LocalFolder.WORKING, glob).sources();
  }

  /** The files in these files and directories. */
  public static Listing list(List<Path> paths) throws IOException {
    List<Source> files = new ArrayList<>();
    List<String> ignored = new ArrayList<>();
    for (Path path : paths) {
      StoredFile named = StoredFile.of(path);
      files.addAll(FileFinder.under(named.folder(), named.path(), ignored::add));
    }
    return new Listing(files, ignored);
  }

  /**
   * The sources in a stored file, going by its extension: the members of a zip or tar file, the
   * content of a compressed file, or else its own bytes. Reading fails if the file changes
   * meanwhile.
   */
  public static List<Source> contents(Source file) throws IOException {
    return Contents.of(file, ignored -> {});
  }

  /** Whether its name is that of a compressed file or an archive, which cannot be split. */
  public static boolean isPacked(Source file) {
    return Compression.isArchive(file.name()) || Compression.of(file.name()) != Compression.NONE;
  }

  /**
   * A stored file that must still be as it was when its splits were planned. Reading fails if not.
   *
   * @param version as {@link Folder#version} gave it; empty for any
   */
  public static Source unchanged(Source file, Stamp stamp, String version) {
    return new Guarded(file, stamp, version);
  }
}
