package io.platen.internal.files.watch;

import io.platen.internal.files.Guarded;
import io.platen.internal.files.InputNames;
import io.platen.internal.files.StoredFile;
import io.platen.source.Folder;
import io.platen.source.Source;
import io.platen.source.Stamp;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks at one listing of a directory after another, and hands each file out once, when it is
 * whole. The caller says when a file is {@link #begun} and {@link #finished}, which a ledger then
 * remembers.
 */
public final class Watch {
  /** Once it has read so much for digests, a poll leaves further files to the next. */
  private static final long BYTES_A_POLL = 256 << 20;

  /**
   * How to watch.
   *
   * @param quiet how long a file must be seen not to change
   * @param marker an ending such as ".done": {@code a.txt} is then ready as soon as {@code
   *     a.txt.done} appears, and not before. Null to go by the quiet time alone.
   * @param rules the schema and settings that decide whether a file is held
   * @param isOutage whether a failure to read is no fault of the file, and so is thrown
   */
  public record Settings(
      Duration quiet, @Nullable String marker, String rules, Predicate<IOException> isOutage) {
    public Settings {
      if (quiet.isNegative() || (marker != null && marker.isEmpty())) {
        throw new IllegalArgumentException("the quiet time cannot be negative, nor a marker empty");
      }
    }
  }

  /**
   * A file that is handed out.
   *
   * @param version its {@link Folder#version} when it was digested
   * @param fixes what {@link #correct} gave for it
   */
  public record Taken(Arrival arrival, String version, String fixes) {
    public Taken(Arrival arrival, String version) {
      this(arrival, version, "");
    }
  }

  /** How long a file has been as it is, and whether it has been dealt with as such. */
  private record Sighting(Stamp stamp, String version, long since, boolean settled) {}

  private final Ledger ledger;
  private final Settings settings;
  private UnaryOperator<String> fixes = name -> "";
  private Consumer<String> notices = notice -> {};
  private final Admission admission;
  private Map<String, Sighting> sightings = new HashMap<>();

  // Handed out, but not yet finished.
  private final Map<String, Arrival> openByName = new HashMap<>();
  private final Map<String, Arrival> openByDigest = new HashMap<>();

  public Watch(Folder ledger, Settings settings) throws IOException {
    this.ledger = new Ledger(ledger);
    this.settings = settings;
    this.admission = new Admission(this.ledger);
    this.ledger.open();
  }

  /**
   * The files that have become ready, to be loaded or else reported as refused. Each is read once
   * here, for its digest. One waits while an earlier file of its name is not finished.
   *
   * @param listing all the files, markers too
   * @param now the caller's clock in milliseconds; the files' own times may be from another
   * @param most how many to hand out at most; later calls give the others
   */
  public List<Taken> poll(List<StoredFile> listing, long now, int most) throws IOException {
    sightings = sight(listing, now);
    Map<String, Arrival> retries = ledger.retries();
    List<Taken> ready = new ArrayList<>();
    long bytes = 0;
    for (StoredFile file : listing) {
      if (ready.size() >= most || bytes >= BYTES_A_POLL) {
        break;
      }
      Sighting seen = sightings.get(file.name());
      Arrival retry = retries.get(file.name());
      if (seen != null
          && (!seen.settled() || retry != null)
          && !openByName.containsKey(file.name())
          && isReady(file, seen, now)) {
        Arrival arrival = examine(file, seen, retry);
        if (arrival != null) {
          taken(arrival);
          ready.add(new Taken(arrival, seen.version(), fixes.apply(file.name())));
          bytes += arrival.stamp().size();
        } else if (retry != null) {
          ledger.retried(file.name());
        }
      }
    }
    return ready;
  }

  /**
   * Gives each file's fixes by its name, as a text that is empty for none. A held file is tried
   * again if that is not the text with which it was read.
   *
   * @param notices is told of each file whose fixes come too late, since it has delivered records
   */
  public void correct(UnaryOperator<String> byName, Consumer<String> notices) {
    fixes = byName;
    this.notices = notices;
    sightings.replaceAll(
        (name, seen) -> new Sighting(seen.stamp(), seen.version(), seen.since(), false));
  }

  private String rules(String ownFixes) {
    return Index.hash(settings.rules() + ownFixes);
  }

  /** Tells a new watch of a file that an earlier one handed out, and that is not finished. */
  public void taken(Arrival arrival) {
    openByName.put(arrival.name(), arrival);
    if (arrival.refusal() == null) {
      openByDigest.put(arrival.digest(), arrival);
    }
  }

  /**
   * The version by which a file is to be read: the present one, if only its owner or the like has
   * changed since it was handed out.
   */
  public String versionToRead(StoredFile file, Taken taken) throws IOException {
    Arrival arrival = taken.arrival();
    try {
      String now = file.version();
      return now.equals(taken.version())
              || digest(new Guarded(file, arrival.stamp(), now), arrival.stamp().size())
                  .equals(arrival.digest())
          ? now
          : taken.version();
    } catch (IOException reportedByItsReader) {
      return taken.version();
    }
  }

  /**
   * Notes that the file's first record is about to go out. If it is never {@link #finished}, a
   * later launch reports it, since nobody knows which of its records were kept.
   */
  public void begun(Taken file) throws IOException {
    ledger.record(List.of(entry(file, Status.BEGUN, null)));
    ledger.retried(file.arrival().name());
  }

  /**
   * Records a file whose records, or whose refusal, can no longer be lost.
   *
   * @param outcome null if it was refused, or was read by a release that did not count
   */
  public void finished(Taken file, @Nullable Outcome outcome) throws IOException {
    Arrival arrival = file.arrival();
    boolean read = arrival.refusal() == null;
    Entry entry =
        read
            ? entry(file, outcome == null ? Status.LOADED : Status.of(outcome), outcome)
            : entry(file, admission.ofRefused(arrival), null);
    if (read && !entry.status().hasDelivered()) {
      ledger.forgetContent(entry);
    }
    ledger.record(List.of(entry));
    if (read || entry.status() == Status.UNREADABLE) {
      ledger.retried(arrival.name());
    }
    openByName.remove(arrival.name(), arrival);
    openByDigest.remove(arrival.digest(), arrival);
  }

  private Entry entry(Taken file, Status status, @Nullable Outcome outcome) {
    return new Entry(
        file.arrival(),
        file.version(),
        status,
        System.currentTimeMillis(),
        rules(file.fixes()),
        outcome);
  }

  private Map<String, Sighting> sight(List<StoredFile> listing, long now) throws IOException {
    Map<String, Sighting> current = new HashMap<>();
    for (StoredFile file : listing) {
      try {
        Stamp stamp = file.stamp();
        if (stamp == null) {
          throw new FileSystemException(file.name(), null, "is not a regular file");
        }
        String version = file.version();
        Sighting last = sightings.get(file.name());
        boolean same = last != null && last.stamp().equals(stamp) && last.version().equals(version);
        current.put(
            file.name(), last != null && same ? last : new Sighting(stamp, version, now, false));
      } catch (NoSuchFileException | FileNotFoundException gone) {
        // It was renamed since the listing, as uploads are.
      }
    }
    return current;
  }

  private boolean isReady(StoredFile file, Sighting seen, long now) throws IOException {
    String name = file.name();
    boolean ready = now - seen.since() >= settings.quiet().toMillis();
    if (settings.marker() != null) {
      // A marker that is older than its file may be left from an earlier file of that name.
      Sighting mark = sightings.get(name + settings.marker());
      ready = mark != null && (ready || mark.stamp().modified() >= seen.stamp().modified());
    }
    return ready
        && !InputNames.isIgnored(name.substring(name.lastIndexOf('/') + 1))
        && !file.folder().isBeingWritten(file.path());
  }

  /** Null if the ledger has the file as it is, or it has changed and must come to rest again. */
  private @Nullable Arrival examine(StoredFile file, Sighting seen, @Nullable Arrival retry)
      throws IOException {
    Stamp stamp = seen.stamp();
    List<Entry> history = ledger.history(file.name());
    Entry last = history.isEmpty() ? null : history.get(history.size() - 1);
    Entry standing =
        last != null && admission.stands(last, rules(fixes.apply(file.name()))) ? last : null;
    sightings.put(file.name(), new Sighting(stamp, seen.version(), seen.since(), true));
    if (retry == null
        && standing != null
        && standing.file().stamp().equals(stamp)
        && standing.version().equals(seen.version())) {
      noteLateFixes(history);
      return null;
    }
    Source guarded = new Guarded(file, stamp, seen.version());
    Arrival arrival;
    boolean grown;
    try {
      arrival = new Arrival(file.name(), stamp, digest(guarded, stamp.size()), null);
      grown = hasGrown(guarded, stamp.size(), history);
    } catch (IOException e) {
      if (settings.isOutage().test(e)) {
        throw e;
      } else if (isStill(file, seen)) {
        return new Arrival(file.name(), stamp, "", "the file cannot be read: " + e);
      }
      sightings.remove(file.name());
      return null;
    }
    if (retry != null && retry.digest().equals(arrival.digest())) {
      return arrival;
    } else if (retry != null) {
      ledger.retried(file.name());
    }
    if (standing != null && standing.isOf(arrival) && standing.status() != Status.UNREADABLE) {
      ledger.record(List.of(standing.withVersion(seen.version())));
      noteLateFixes(history);
      return null;
    }
    String refusal = admission.refusal(arrival, openByDigest.get(arrival.digest()), history, grown);
    return new Arrival(file.name(), stamp, arrival.digest(), refusal);
  }

  private void noteLateFixes(List<Entry> history) {
    Entry read =
        history.stream()
            .filter(entry -> entry.status() != Status.REFUSED)
            .reduce((earlier, later) -> later)
            .orElse(null);
    if (read == null || !read.status().hasDelivered()) {
      return;
    }
    String own = fixes.apply(read.file().name());
    Outcome outcome = read.outcome();
    boolean clean = outcome != null && outcome.rejected() == 0 && outcome.complete();
    if (!own.isEmpty() && !clean && !read.rules().equals(rules(own))) {
      notices.accept(
          read.file().name()
              + ": its new fixes are not applied, since it has delivered records already;"
              + " read it once more with onlyCorrected, in a reader that does not watch");
    }
  }

  /** Whether it begins with all of the last file that delivered records under its name. */
  private static boolean hasGrown(Source file, long size, List<Entry> history) throws IOException {
    for (int i = history.size() - 1; i >= 0; i--) {
      if (history.get(i).status().hasDelivered()) {
        Arrival earlier = history.get(i).file();
        long before = earlier.stamp().size();
        return before > 0 && before < size && digest(file, before).equals(earlier.digest());
      }
    }
    return false;
  }

  private static boolean isStill(StoredFile file, Sighting seen) throws IOException {
    try {
      return seen.stamp().equals(file.stamp()) && seen.version().equals(file.version());
    } catch (NoSuchFileException | FileNotFoundException gone) {
      return false;
    }
  }

  private static String digest(Source file, long count) throws IOException {
    try (InputStream in = file.open(0)) {
      return DigestUtils.sha256Hex(
          BoundedInputStream.builder().setInputStream(in).setMaxCount(count).get());
    }
  }
}
