package io.platen.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.files.Commit;
import io.platen.internal.files.FileFinder;
import io.platen.internal.files.StoredFile;
import io.platen.internal.files.watch.Arrival;
import io.platen.internal.files.watch.Watch;
import io.platen.internal.text.StoredText;
import io.platen.problem.Policy;
import io.platen.source.Folder;
import io.platen.source.Stamp;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A watched directory, for an engine that works in numbered batches. Each file that has stopped
 * changing is put in one batch, which stays the same through restarts. One thread at a time may use
 * it.
 */
public final class Inbox {
  private static final String FINISHED = ".finished";

  /**
   * When a file is ready.
   *
   * @param quiet how long it must be seen not to change
   * @param marker a suffix such as {@code .done}; null to go by the quiet time alone
   * @param isOutage tells whether a failure to read is the file system's fault rather than the
   *     file's; such a failure is thrown
   */
  public record Rules(Duration quiet, @Nullable String marker, Predicate<IOException> isOutage) {}

  /** A file to be read, as {@link io.platen.source.Sources#unchanged} takes it. */
  public record Ready(String path, Stamp stamp, String version) {}

  private record Noted(String path, Watch.Taken taken) {}

  private final Folder base;
  private final String name;
  private final Rules rules;
  private final Folder notes;
  private final Watch watch;
  private final NavigableMap<Long, List<Noted>> unfinished = new TreeMap<>();

  /**
   * Watches a directory or a glob.
   *
   * @param state its own directory, for the batches and the ledger of finished files
   */
  public Inbox(Folder base, String name, Rules rules, Folder state) throws IOException {
    this.base = base;
    this.name = name;
    this.rules = rules;
    notes = state.folder("batches");
    var settings = new Watch.Settings(rules.quiet(), rules.marker(), "", rules.isOutage());
    watch = new Watch(state.folder("ledger"), settings);
    for (String note : notes.list()) {
      if (note.matches("\\d+")) {
        unfinished.put(Long.parseLong(note), read(note));
      }
    }
    unfinished
        .values()
        .forEach(files -> files.forEach(file -> watch.taken(file.taken().arrival())));
  }

  /**
   * The full names of the files that are there now. This starts the quiet time of each new file.
   */
  public List<String> look() throws IOException {
    List<StoredFile> files = list(any -> true);
    watch.poll(files, now(), 0);
    return files.stream().map(StoredFile::name).toList();
  }

  /**
   * Makes a batch of the files that are ready, unless it was made before. All earlier batches must
   * have been read.
   *
   * @param wanted is asked with each file's full name
   * @param policy gets the files that must not be loaded, such as copies; if it stops, no batch is
   *     made, and this inbox cannot be used again
   * @return whether there is such a batch
   */
  public boolean fill(long number, Predicate<String> wanted, int most, Policy policy)
      throws IOException {
    finishBefore(number);
    if (unfinished.containsKey(number) || notes.exists(number + FINISHED)) {
      return true;
    }
    List<Noted> batch = take(list(wanted), most);
    long problems = 0;
    for (Noted file : batch) {
      if (file.taken().arrival().refusal() != null) {
        policy.apply(file.taken().arrival().problem(), ++problems);
      }
    }
    if (batch.isEmpty()) {
      return false;
    }
    String text = batch.stream().map(Inbox::encode).collect(Collectors.joining("\n"));
    if (!Commit.writeOnce(notes, Long.toString(number), text.getBytes(UTF_8), true)) {
      throw new IOException("another reader has made " + notes.locate(Long.toString(number)));
    }
    unfinished.put(number, batch);
    return true;
  }

  private List<Noted> take(List<StoredFile> files, int most) throws IOException {
    Map<String, String> paths = new HashMap<>();
    files.forEach(file -> paths.put(file.name(), file.path()));
    List<Noted> batch = new ArrayList<>();
    // A poll stops after so many bytes.
    for (int before = -1; before < batch.size() && batch.size() < most; ) {
      before = batch.size();
      for (Watch.Taken taken : watch.poll(files, now(), most - before)) {
        batch.add(new Noted(Objects.requireNonNull(paths.get(taken.arrival().name())), taken));
      }
    }
    return batch;
  }

  private List<StoredFile> list(Predicate<String> wanted) throws IOException {
    List<StoredFile> files = new ArrayList<>();
    try {
      for (StoredFile file : FileFinder.matching(base, name, ignored -> {})) {
        if (wanted.test(file.name())) {
          files.add(file);
          if (rules.marker() != null) {
            // A glob may have left it out.
            files.add(new StoredFile(base, file.path() + rules.marker()));
          }
        }
      }
    } catch (NoSuchFileException nothing) {
      if (!FileFinder.isGlob(name)) {
        throw nothing;
      }
    }
    return files;
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** The files of a batch, with their paths in the base. */
  public List<Ready> files(long number) throws IOException {
    List<Ready> files = new ArrayList<>();
    List<Noted> open = unfinished.get(number);
    for (Noted file : open != null ? open : read(number + FINISHED)) {
      Arrival arrival = file.taken().arrival();
      if (arrival.refusal() == null) {
        String version = watch.versionToRead(new StoredFile(base, file.path()), file.taken());
        files.add(new Ready(file.path(), arrival.stamp(), version));
      }
    }
    return files;
  }

  /** Says that the {@link #files} of this batch and earlier ones will not be asked for again. */
  public void forget(long number) throws IOException {
    finishBefore(number + 1);
    for (String note : notes.list()) {
      if (note.endsWith(FINISHED) && Long.parseLong(note.replace(FINISHED, "")) <= number) {
        notes.delete(note);
      }
    }
  }

  private void finishBefore(long number) throws IOException {
    while (!unfinished.isEmpty() && unfinished.firstKey() < number) {
      long first = unfinished.firstKey();
      for (Noted file : unfinished.firstEntry().getValue()) {
        watch.finished(file.taken(), null);
      }
      notes.rename(Long.toString(first), first + FINISHED);
      unfinished.remove(first);
    }
  }

  private List<Noted> read(String note) throws IOException {
    return new String(notes.read(note), UTF_8).lines().map(Inbox::decode).toList();
  }

  private static String encode(Noted file) {
    return StoredText.join(
        " ",
        URLEncoder.encode(file.path(), UTF_8),
        URLEncoder.encode(file.taken().version(), UTF_8),
        file.taken().arrival().encode());
  }

  private static Noted decode(String line) {
    List<String> parts = StoredText.split("a batch", line, " ", 3);
    var taken =
        new Watch.Taken(Arrival.decode(parts.get(2)), URLDecoder.decode(parts.get(1), UTF_8));
    return new Noted(URLDecoder.decode(parts.get(0), UTF_8), taken);
  }
}
