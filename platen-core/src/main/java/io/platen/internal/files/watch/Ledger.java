package io.platen.internal.files.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.files.Commit;
import io.platen.internal.files.OwnFiles;
import io.platen.source.Folder;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What became of each watched file, kept outside any checkpoint. Under {@code v2/}, {@code names}
 * has every entry by its file's name, and {@code content} has those that delivered records by their
 * digest. {@code retries} has the entries that are to be tried again, and the names in {@code
 * pruned} are the times before which entries were removed.
 */
public final class Ledger {
  private static final String FIRST = "v1";
  private static final String COPIED = "v2/copied-v1";

  private final Folder folder;
  private final Index names;
  private final Index content;
  private final Folder retries;
  private final Folder pruned;

  public Ledger(Folder folder) {
    this.folder = folder;
    names = new Index(folder.folder("v2/names"), entry -> entry.file().name());
    content = new Index(folder.folder("v2/content"), entry -> entry.file().digest());
    retries = folder.folder("v2/retries");
    pruned = folder.folder("v2/pruned");
  }

  /** Whether any reader has used it. */
  public boolean exists() throws IOException {
    return folder.exists(FIRST) || folder.exists("v2");
  }

  /** Makes it ready for a reader. The entries of version 1 are copied, and left as they are. */
  void open() throws IOException {
    if (isOfFirstVersion()) {
      // What an earlier attempt has copied would stand there twice.
      folder.delete("v2/names");
      folder.delete("v2/content");
      record(FirstLedger.entries(folder.folder(FIRST)));
      Commit.writeOnce(folder, COPIED, new byte[0], true);
    }
    folder.makeDirectory("v2");
  }

  private boolean isOfFirstVersion() throws IOException {
    return folder.exists(FIRST) && !folder.exists(COPIED);
  }

  /** Every entry. Those of one name come in order. */
  public void forEach(Consumer<Entry> action) throws IOException {
    if (isOfFirstVersion()) {
      FirstLedger.entries(folder.folder(FIRST)).forEach(action);
    } else {
      names.forEach(action);
    }
  }

  /** Recording the same again changes nothing. */
  public void record(List<Entry> entries) throws IOException {
    // The content comes first: a file that is known by its name alone could be loaded as a copy.
    content.put(entries.stream().filter(entry -> entry.status().hasDelivered()).toList());
    names.put(entries);
  }

  /** Takes back that a file was begun, since nothing of it went out. */
  void forgetContent(Entry entry) throws IOException {
    content.remove(entry);
  }

  /** The entries under a name, the oldest first. */
  List<Entry> history(String name) throws IOException {
    return names.get(name);
  }

  /** The last file of this digest that delivered records; null if none did. */
  @Nullable Entry withContent(String digest) throws IOException {
    List<Entry> found = content.get(digest);
    return found.isEmpty() ? null : found.get(found.size() - 1);
  }

  /**
   * Whether a file of this content, or another under its name that it was refused for, was loaded.
   */
  public boolean hasLoadedSomeOf(Entry entry, List<Entry> history) throws IOException {
    if (entry.status() != Status.REFUSED) {
      return entry.status() == Status.LOADED;
    }
    Entry twin = withContent(entry.file().digest());
    return twin != null
        ? twin.status() == Status.LOADED
        : isOfFirstVersion()
            || history.stream().anyMatch(earlier -> earlier.status() == Status.LOADED);
  }

  /** Asks the reader to load this file from its top, whatever the ledger says of it. */
  public void retry(Entry entry) throws IOException {
    String request = Index.hash(entry.file().name());
    retries.delete(request);
    Commit.writeOnce(retries, request, entry.encode().getBytes(UTF_8), true);
  }

  /** The files that are to be tried again, by name. */
  public Map<String, Arrival> retries() throws IOException {
    Map<String, Arrival> files = new HashMap<>();
    for (String request : OwnFiles.list(retries)) {
      try {
        Arrival file = OwnFiles.read(retries, request, Entry::decode).file();
        files.put(file.name(), file);
      } catch (NoSuchFileException done) {
        // It was withdrawn since the listing.
      }
    }
    return files;
  }

  void retried(String name) throws IOException {
    retries.delete(Index.hash(name));
  }

  /**
   * Removes the entries from before a time, and says how many they were. From then on a file that
   * is as old and has no entry is refused, since it may have had one.
   *
   * @param isStillThere the entries of such a file stay, or it would be reported
   */
  public long prune(long before, Predicate<Arrival> isStillThere) throws IOException {
    if (isOfFirstVersion()) {
      throw new IllegalArgumentException(
          "the ledger is of version 1; start its reader once with this release, and prune it then");
    }
    Commit.writeOnce(pruned, Long.toString(before), new byte[0], true);
    for (long earlier : prunings().filter(time -> time < before).toArray()) {
      pruned.delete(Long.toString(earlier));
    }
    Predicate<Entry> isOld =
        entry ->
            entry.status() != Status.BEGUN
                && Math.max(entry.time(), entry.file().stamp().modified()) < before
                && !isStillThere.test(entry.file());
    content.removeIf(isOld);
    return names.removeIf(isOld);
  }

  /** Entries of files older than this may have been removed. */
  long prunedBefore() throws IOException {
    return prunings().max().orElse(Long.MIN_VALUE);
  }

  private LongStream prunings() throws IOException {
    return OwnFiles.numbers(pruned).stream().mapToLong(Long::longValue);
  }
}
