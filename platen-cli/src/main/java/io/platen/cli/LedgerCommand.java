package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.apex.fs.Locations;
import io.platen.internal.files.StoredFile;
import io.platen.internal.files.watch.Arrival;
import io.platen.internal.files.watch.Entry;
import io.platen.internal.files.watch.Ledger;
import io.platen.internal.files.watch.Status;
import io.platen.internal.text.Quoting;
import io.platen.source.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platen ledger}. */
@Command(
    name = "ledger",
    description =
        "Lists the files that a watching reader has loaded, held or begun, or makes it retry one.",
    footer =
        "%nExamples:%n  platen ledger /var/ledgers/payroll%n  platen ledger /var/ledgers/payroll retry monday.ach%n  platen ledger /var/ledgers/payroll prune --days 400")
final class LedgerCommand implements Callable<Integer> {
  enum Action {
    LIST,
    RETRY,
    PRUNE
  }

  private final Streams streams;
  private final Locations locations = new Locations();

  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description = "The reader's ledger, on any Hadoop file system.")
  private String directory = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "list (the default), retry or prune.")
  private Action action = Action.LIST;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "FILE",
      description = "With retry: a file's path as it is listed, or its last parts.")
  private @Nullable String file;

  @Option(
      names = "--status",
      split = ",",
      paramLabel = "STATUS",
      description = "List only these: begun, loaded, partial, held, unreadable, refused.")
  private Set<Status> statuses = EnumSet.noneOf(Status.class);

  @Option(
      names = "--again",
      description = "With retry: load it even though its records have been loaded.")
  private boolean again;

  @Option(
      names = "--days",
      paramLabel = "N",
      description = "With prune: keep the entries of so many days.")
  private @Nullable Integer days;

  LedgerCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    require(action == Action.LIST || statuses.isEmpty(), "--status goes with list");
    require(action == Action.RETRY || !again, "--again goes with retry");
    require((action == Action.PRUNE) == (days != null), "prune and --days N need each other");
    var ledger = new Ledger(folder(directory));
    require(ledger.exists(), directory + " holds no ledger");
    switch (action) {
      case LIST -> list(ledger);
      case RETRY -> retry(ledger);
      case PRUNE -> prune(ledger, Objects.requireNonNull(days));
    }
    return 0;
  }

  private Folder folder(String name) throws IOException {
    return name.matches(Locations.WITH_SCHEME)
        ? locations.folder(locations.resolve(name))
        : Folder.of(Path.of(name));
  }

  /** Only the lines are kept for sorting, since there may be millions. */
  private void list(Ledger ledger) throws IOException {
    record Line(long time, String text) {}
    Map<String, Arrival> retries = ledger.retries();
    List<Line> lines = new ArrayList<>();
    ledger.forEach(
        entry -> {
          if (isNamed(entry) && (statuses.isEmpty() || statuses.contains(entry.status()))) {
            boolean retried = entry.file().equals(retries.get(entry.file().name()));
            lines.add(new Line(entry.time(), LedgerLines.of(entry, retried)));
          }
        });
    lines.sort(Comparator.comparingLong(Line::time));
    streams.out().write(LedgerLines.TITLES.getBytes(UTF_8));
    for (Line line : lines) {
      streams.out().write(line.text().getBytes(UTF_8));
    }
  }

  private boolean isNamed(Entry entry) {
    String name = entry.file().name();
    return file == null
        || name.equals(file)
        || name.endsWith(file.startsWith("/") ? file : "/" + file);
  }

  private void retry(Ledger ledger) throws IOException {
    require(file != null, "retry needs the name of a file");
    Map<String, List<Entry>> histories = new TreeMap<>();
    ledger.forEach(
        entry -> {
          if (isNamed(entry)) {
            histories.computeIfAbsent(entry.file().name(), name -> new ArrayList<>()).add(entry);
          }
        });
    require(!histories.isEmpty(), "the ledger has no file " + file);
    List<Entry> history = histories.getOrDefault(file, histories.values().iterator().next());
    require(
        histories.size() == 1 || histories.containsKey(file),
        histories.size()
            + " files are named "
            + file
            + "; give more of the path, as in "
            + histories.keySet().iterator().next());
    Entry last = history.get(history.size() - 1);
    String name = last.file().name();
    require(
        again || !ledger.hasLoadedSomeOf(last, history),
        "records of "
            + name
            + " have been loaded, and would come twice; if that is meant, add --again");
    ledger.retry(last);
    print(
        name
            + " will be read from its top at the reader's next look"
            + (last.status().hasDelivered()
                ? "; records that it has delivered will come again"
                : ""));
  }

  private void prune(Ledger ledger, int keptDays) throws IOException {
    require(file == null, "prune takes no file");
    require(keptDays >= 0, "--days may not be negative");
    long before = Instant.now().minus(Duration.ofDays(keptDays)).toEpochMilli();
    print(
        "removed "
            + Plural.count(ledger.prune(before, this::isStillThere), "file")
            + " from the ledger");
  }

  private boolean isStillThere(Arrival arrival) {
    String name = arrival.name();
    try {
      StoredFile stored =
          name.matches(Locations.WITH_SCHEME)
              ? locations.stored(locations.resolve(name), name)
              : StoredFile.of(Path.of(name));
      Folder.Entry found = stored.folder().find(stored.path());
      return found != null && found.stamp().equals(arrival.stamp());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException(complaint);
    }
  }

  private void print(String line) throws IOException {
    streams.out().write((Quoting.escape(line) + "\n").getBytes(UTF_8));
  }
}
