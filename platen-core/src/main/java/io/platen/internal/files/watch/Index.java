package io.platen.internal.files.watch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.files.Commit;
import io.platen.internal.files.LocalFolder;
import io.platen.internal.files.OwnFiles;
import io.platen.internal.files.StagedFile;
import io.platen.source.Folder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Entries by a key, spread over 4,096 pages so that a look-up reads one small file. A page is a
 * directory whose highest-numbered file counts. A change writes the next number, which only one
 * writer can do, so the command may prune while a reader runs. Each line is a key's hash, a blank
 * and an entry.
 */
final class Index {
  private static final int PAGE_DIGITS = 3;
  private static final int KEY_DIGITS = 32;

  private record Page(Folder directory, long number, String text) {
    <T> T decode(Supplier<T> decoder) throws IOException {
      return OwnFiles.decode(directory, Long.toString(number), decoder);
    }

    List<String> lines() {
      return text.lines().toList();
    }
  }

  private final Folder folder;
  private final Function<Entry, String> keys;

  Index(Folder folder, Function<Entry, String> keys) {
    this.folder = folder;
    this.keys = keys;
  }

  /** The entries of a key, the oldest first. */
  List<Entry> get(String key) throws IOException {
    String hash = hash(key);
    Page page = read(pageOf(hash));
    String text = "\n" + page.text();
    String start = "\n" + hash;
    List<Entry> found = new ArrayList<>();
    for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      String line = text.substring(at + 1, text.indexOf('\n', at + 1));
      found.add(page.decode(() -> entry(line)));
    }
    return found;
  }

  /**
   * Adds entries in order. Each takes the place of its key's last if that is of the same arrival.
   */
  void put(List<Entry> entries) throws IOException {
    Map<String, List<Entry>> byPage =
        entries.stream().collect(Collectors.groupingBy(entry -> pageOf(hash(keys.apply(entry)))));
    for (Map.Entry<String, List<Entry>> page : byPage.entrySet()) {
      change(page.getKey(), lines -> page.getValue().forEach(entry -> put(entry, lines)));
    }
  }

  private void put(Entry entry, List<String> lines) {
    String hash = hash(keys.apply(entry));
    int last = lines.size() - 1;
    while (last >= 0 && !lines.get(last).startsWith(hash)) {
      last--;
    }
    String line = hash + " " + entry.encode();
    if (last >= 0 && entry(lines.get(last)).isOf(entry.file())) {
      lines.set(last, line);
    } else {
      lines.add(line);
    }
  }

  /** Removes what it has of this arrival. */
  void remove(Entry like) throws IOException {
    String hash = hash(keys.apply(like));
    change(
        pageOf(hash),
        lines -> lines.removeIf(line -> line.startsWith(hash) && entry(line).isOf(like.file())));
  }

  /** Says how many it has removed. */
  long removeIf(Predicate<Entry> unwanted) throws IOException {
    long removed = 0;
    for (String page : OwnFiles.list(folder)) {
      removed += change(page, lines -> lines.removeIf(line -> unwanted.test(entry(line))));
    }
    return removed;
  }

  void forEach(Consumer<Entry> action) throws IOException {
    for (String name : OwnFiles.list(folder)) {
      Page page = read(name);
      page.decode(() -> page.lines().stream().map(Index::entry).toList()).forEach(action);
    }
  }

  /** Edits a page's lines, again if another writer came first, and says by how many it shrank. */
  private int change(String name, Consumer<List<String>> edit) throws IOException {
    Folder directory = folder.folder(name);
    while (true) {
      Page page = read(name);
      List<String> before = page.lines();
      List<String> lines =
          page.decode(
              () -> {
                List<String> edited = new ArrayList<>(before);
                edit.accept(edited);
                return edited;
              });
      if (lines.equals(before)) {
        return 0;
      }
      long next = page.number() + 1;
      String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
      if (writeNew(directory, Long.toString(next), text.getBytes(ISO_8859_1))) {
        List<Long> numbers = OwnFiles.numbers(directory);
        // The number may have been free only because later ones had come and it was deleted.
        if (numbers.get(numbers.size() - 1) == next) {
          for (long old : numbers.subList(0, numbers.size() - 1)) {
            directory.delete(Long.toString(old));
          }
          return before.size() - lines.size();
        }
      }
    }
  }

  /** Java looks for a name and then renames, so two could both get it. Only one can make a link. */
  private static boolean writeNew(Folder page, String name, byte[] text) throws IOException {
    if (!(page instanceof LocalFolder local)) {
      return Commit.writeOnce(page, name, text, true);
    }
    String hidden = StagedFile.newName();
    try {
      Commit.writeOnce(page, hidden, text, false);
      page.sync(List.of(hidden));
      try {
        Files.createLink(local.directory().resolve(name), local.directory().resolve(hidden));
      } catch (FileSystemException | UnsupportedOperationException takenOrNoLinks) {
        if (!page.rename(hidden, name)) {
          return false;
        }
      }
      page.sync(List.of(""));
      return true;
    } finally {
      page.delete(hidden);
    }
  }

  private Page read(String name) throws IOException {
    Folder directory = folder.folder(name);
    while (true) {
      List<Long> numbers = OwnFiles.numbers(directory);
      if (numbers.isEmpty()) {
        return new Page(directory, 0, "");
      }
      long number = numbers.get(numbers.size() - 1);
      String file = Long.toString(number);
      try {
        String text = new String(directory.read(file), ISO_8859_1);
        if (!text.isEmpty() && !text.endsWith("\n")) {
          throw new FileSystemException(
              directory.locate(file), null, "this page of the ledger is cut short");
        }
        return new Page(directory, number, text);
      } catch (NoSuchFileException replaced) {
        if (numbers.equals(OwnFiles.numbers(directory))) {
          throw replaced;
        }
      }
    }
  }

  private static Entry entry(String line) {
    return Entry.decode(line.substring(Math.min(line.length(), KEY_DIGITS + 1)));
  }

  static String hash(String key) {
    return DigestUtils.sha256Hex(key).substring(0, KEY_DIGITS);
  }

  private static String pageOf(String hash) {
    return hash.substring(0, PAGE_DIGITS);
  }
}
