package io.platen.write;

import io.platen.internal.write.NamePattern;
import java.nio.file.Path;
import java.util.List;

/**
 * Which files a {@link MultiFileWriter} makes.
 *
 * <pre>{@code
 * FileSet.in(Path.of("out"), "#/ads-$$$.txt.gz").by("country").rollAfterRecords(1_000_000)
 * }</pre>
 */
public record FileSet(
    Path directory, String names, List<String> keys, long records, long bytes, int openFiles) {
  private static final int OPEN_FILES = 100;

  /** {@link #in} and the methods that follow it are the easier way to make one. */
  public FileSet {
    keys = List.copyOf(keys);
    if (records < 1 || bytes < 1 || openFiles < 1) {
      throw new IllegalArgumentException(
          "a limit on records, bytes or open files must be at least 1");
    }
  }

  /**
   * Files in a directory. In the pattern, a run of {@code $} is the number and {@code #} the key.
   */
  public static FileSet in(Path directory, String pattern) {
    return new FileSet(
        directory,
        new NamePattern(pattern).text(),
        List.of(),
        Long.MAX_VALUE,
        Long.MAX_VALUE,
        OPEN_FILES);
  }

  /** Gives each value of these fields its own files. */
  public FileSet by(String... keyFields) {
    return new FileSet(directory, names, List.of(keyFields), records, bytes, openFiles);
  }

  /** Starts the next file once one has been given this many records, and no group is open. */
  public FileSet rollAfterRecords(long count) {
    return new FileSet(directory, names, keys, count, bytes, openFiles);
  }

  /** Starts the next file once one has this many bytes, before any compression. */
  public FileSet rollAfterBytes(long count) {
    return new FileSet(directory, names, keys, records, count, openFiles);
  }

  /**
   * Beyond this number, the least recently written file is closed, and reopened when needed.
   * Default: 100.
   */
  public FileSet maxOpenFiles(int count) {
    return new FileSet(directory, names, keys, records, bytes, count);
  }
}
