package io.platen.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.source.Folder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads the small files that Platen keeps for itself, and names one that is not as it was left. */
public final class OwnFiles {
  private OwnFiles() {}

  /** A file's text, decoded. */
  public static <T> T read(Folder folder, String name, Function<String, T> decoder)
      throws IOException {
    String text = new String(folder.read(name), UTF_8);
    return decode(folder, name, () -> decoder.apply(text));
  }

  /** Runs a decoder that refuses with an {@link IllegalArgumentException}. */
  public static <T> T decode(Folder folder, String name, Supplier<T> decoder) throws IOException {
    try {
      return decoder.get();
    } catch (IllegalArgumentException e) {
      throw new FileSystemException(
          folder.locate(name), null, "is damaged, or from a later release: " + e.getMessage());
    }
  }

  /** A folder's names, without those that a file browser or an unfinished write leaves. */
  public static List<String> list(Folder folder) throws IOException {
    return folder.list().stream().filter(name -> !InputNames.isIgnored(name)).toList();
  }

  /** The same where each name is a number, in rising order. */
  public static List<Long> numbers(Folder folder) throws IOException {
    List<Long> numbers = new ArrayList<>();
    for (String name : list(folder)) {
      numbers.add(decode(folder, name, () -> Long.valueOf(name)));
    }
    numbers.sort(null);
    return numbers;
  }
}
