package io.platen.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.platen.control.Verdict;
import io.platen.internal.files.StoredFile;
import io.platen.internal.files.watch.Arrival;
import io.platen.internal.files.watch.Entry;
import io.platen.internal.files.watch.Ledger;
import io.platen.internal.files.watch.Outcome;
import io.platen.internal.files.watch.Status;
import io.platen.internal.files.watch.Watch;
import io.platen.internal.files.watch.Watch.Taken;
import io.platen.problem.Code;
import io.platen.source.Folder;
import io.platen.source.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  private static final Duration QUIET = Duration.ofMillis(10);

  private static final Outcome GOOD = new Outcome(1, 0, Verdict.PASSED, true, true, false);
  private static final Outcome HELD = new Outcome(1, 0, new Verdict(1, 0), false, true, true);

  @TempDir private Path in;
  @TempDir private Path ledger;
  private long now;

  private String rules = "schema";
  private @Nullable Outcome outcome = GOOD;

  private Watch watch(@Nullable String marker) throws IOException {
    return new Watch(Folder.of(ledger), new Watch.Settings(QUIET, marker, rules, failure -> false));
  }

  private List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    new Ledger(Folder.of(ledger)).forEach(entries::add);
    return entries;
  }

  private void put(String name, String content, long modified) throws IOException {
    Files.writeString(in.resolve(name), content);
    Files.setLastModifiedTime(in.resolve(name), FileTime.fromMillis(modified));
  }

  private List<Taken> poll(Watch watch, long later) throws IOException {
    now += later;
    try (Stream<Path> files = Files.list(in)) {
      return watch.poll(files.sorted().map(StoredFile::of).toList(), now, 100);
    }
  }

  private List<String> describe(List<Taken> arrivals) {
    return arrivals.stream()
        .map(Taken::arrival)
        .map(a -> (a.refusal() == null ? a.name() : a.problem().toString()).replace(in + "/", ""))
        .toList();
  }

  /** A whole run of a new watch. */
  private List<String> run() throws IOException {
    Watch watch = watch(null);
    assertThat(poll(watch, 0)).isEmpty();
    List<Taken> arrivals = poll(watch, 10);
    for (Taken file : arrivals) {
      watch.finished(file, file.arrival().refusal() == null ? outcome : null);
    }
    return describe(arrivals);
  }

  @Test
  void aFileIsReadyOnceItHasBeenSeenToRestWhateverItsOwnTime() throws IOException {
    Watch watch = watch(null);
    put("a", "1", 0);
    put(".b", "2", 0);
    put("c.part", "3", 0);
    put("d.tmp", "4", 0);
    assertThat(poll(watch, 1000)).isEmpty();
    put("a", "12", 0);
    assertThat(poll(watch, 10)).isEmpty();
    assertThat(poll(watch, 9)).isEmpty();
    assertThat(describe(poll(watch, 1))).containsExactly("a");
    assertThat(poll(watch, 100)).isEmpty();
  }

  @Test
  void withAMarkerAFileWaitsForItAndNotForAnOldOne() throws IOException {
    Watch watch = watch(".done");
    put("a", "1", 1000);
    assertThat(poll(watch, 0)).isEmpty();
    assertThat(poll(watch, 100)).isEmpty();
    put("a.done", "", 1000);
    put("b", "2", 1000);
    put("b.done", "", 2000);
    assertThat(describe(poll(watch, 0))).containsExactly("a", "b");
    put("a", "half", 5000);
    assertThat(poll(watch, 1)).isEmpty();
  }

  @Test
  void aTouchedRenamedOrGrownFileIsReportedOnceAndNewContentIsLoaded() throws IOException {
    put("a", "1\n", 1000);
    put("empty", "", 1000);
    put("empty too", "", 1000);
    assertThat(run()).containsExactly("a", "empty", "empty too");
    assertThat(run()).isEmpty();
    put("a", "1\n", 2000);
    put("b", "1\n", 2000);
    assertThat(run())
        .containsExactly(
            "a: the file is not loaded: it has the same content as a had",
            "b: the file is not loaded: it has the same content as a had");
    assertThat(run()).isEmpty();
    put("a", "1\n2\n", 3000);
    assertThat(run()).singleElement().asString().contains("has grown since it was loaded");
    put("a", "3\n4\n5\n", 4000);
    put("empty", "6\n", 4000);
    assertThat(run()).containsExactly("a", "empty");
  }

  @Test
  void aFileThatIsTakenButNotFinishedIsOnlyKnownByTheCheckpoint() throws IOException {
    put("a", "1", 1000);
    Watch first = watch(null);
    poll(first, 0);
    Arrival taken = poll(first, 10).get(0).arrival();

    Watch restored = watch(null);
    restored.taken(Arrival.decode(taken.encode()));
    put("copy", "1", 1000);
    poll(restored, 0);
    assertThat(poll(restored, 10))
        .extracting(a -> a.arrival().problem().code())
        .containsExactly(Code.DUPLICATE_FILE);

    assertThat(run()).startsWith("a");
  }

  @Test
  void aLedgerOfTheFirstVersionIsKnown() throws IOException {
    String digestOfOne = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b";
    Files.writeString(
        Files.createDirectories(ledger.resolve("v1/content")).resolve(digestOfOne),
        "1:old+name:1:1000:" + digestOfOne + ":");
    put("a", "1", 1000);
    assertThat(run()).singleElement().asString().endsWith("the same content as old name had");
  }

  @Test
  void aFileThatALaunchBeganAndNeverFinishedIsRefusedUntilItIsRetried() throws IOException {
    put("a", "1", 1000);
    put("b", "2", 1000);
    Watch stopped = watch(null);
    poll(stopped, 0);
    stopped.begun(poll(stopped, 10).get(0));
    assertThat(run())
        .satisfiesExactly(
            a -> assertThat(a).startsWith("a: the file is not loaded again: an earlier launch"),
            b -> assertThat(b).isEqualTo("b"));
    assertThat(run()).isEmpty();
    Entry partial =
        entries().stream()
            .filter(entry -> entry.status() == Status.PARTIAL)
            .findAny()
            .orElseThrow();
    put("a", "1", 2000);
    assertThat(run()).singleElement().asString().contains("may have delivered", "ledger retry");

    new Ledger(Folder.of(ledger)).retry(partial);
    assertThat(run()).containsExactly("a");
    assertThat(run()).isEmpty();
  }

  /** Never write this fixture anew. */
  @Test
  void aLedgerOfTheSecondVersionIsKnown() throws IOException {
    String digestOfOne = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b";
    Files.writeString(
        Files.createDirectories(ledger.resolve("v2/content/e0b")).resolve("7"),
        "e0bc614e4fd035a488619799853b0751 1 1:old+name:1:1000:"
            + digestOfOne
            + ": 12%4034 LOADED 2000 rules 1,1,0,0,0,true,true,false\n");
    put("a", "1", 1000);

    assertThat(run()).singleElement().asString().endsWith("the same content as old name had");
  }

  @Test
  void aHeldFileIsTriedAgainWhenItOrTheSchemaChanges() throws IOException {
    outcome = HELD;
    put("a", "1\n", 1000);
    put("b", "2\n", 1000);
    put("copy", "2\n", 1000);
    assertThat(run()).hasSize(3);
    assertThat(entries()).extracting(Entry::status).containsOnly(Status.HELD);
    assertThat(run()).isEmpty();

    outcome = GOOD;
    put("a", "1\nT\n", 2000);
    assertThat(run()).containsExactly("a");

    Files.delete(in.resolve("b"));
    rules = "mended";
    assertThat(run()).containsExactly("copy");
  }

  @Test
  void aResendWaitsUntilItIsKnownWhatBecameOfTheFileBefore() throws IOException {
    Watch watch = watch(null);
    put("a", "1\n", 1000);
    poll(watch, 0);
    Taken cut = poll(watch, 10).get(0);
    put("a", "1\nT\n", 2000);
    poll(watch, 0);
    assertThat(poll(watch, 10)).isEmpty();

    watch.finished(cut, HELD);
    assertThat(describe(poll(watch, 0))).containsExactly("a");
  }

  @Test
  void aResendOfTheSameSizeAndTimeIsKnownByItsContent() throws IOException {
    assumeTrue(in.getFileSystem().supportedFileAttributeViews().contains("unix"));
    put("a", "1\n", 1000);
    assertThat(run()).containsExactly("a");

    replace("a", "1\n");
    assertThat(run()).isEmpty();
    replace("a", "2\n");
    assertThat(run()).containsExactly("a");
    replace("a", "1\n");
    assertThat(run()).singleElement().asString().contains("the same content");
    assertThat(entries())
        .extracting(Entry::status)
        .containsExactly(Status.LOADED, Status.LOADED, Status.REFUSED);
  }

  private void replace(String name, String content) throws IOException {
    put(".upload", content, 1000);
    Files.move(in.resolve(".upload"), in.resolve(name), StandardCopyOption.REPLACE_EXISTING);
  }

  @Test
  void aFileWhoseEntryWasPrunedIsNotLoadedAgainInSilence() throws IOException {
    put("gone", "1", 1000);
    put("stays", "2", 1000);
    run();
    long soon = System.currentTimeMillis() + 1000;

    assertThat(new Ledger(Folder.of(ledger)).prune(soon, file -> file.name().endsWith("stays")))
        .isOne();

    assertThat(entries()).hasSize(1);
    put("new", "3", soon);
    assertThat(run())
        .satisfiesExactly(
            gone -> assertThat(gone).startsWith("gone: ").contains("pruned"),
            fresh -> assertThat(fresh).isEqualTo("new"));
  }

  @Test
  void pruningLosesNoEntryThatIsRecordedMeanwhile() throws Exception {
    var book = new Ledger(Folder.of(ledger));
    var pruning =
        CompletableFuture.runAsync(
            () -> {
              for (int round = 0; round < 60; round++) {
                assertThatNoException().isThrownBy(() -> book.prune(10, file -> false));
              }
            });
    for (int size = 0; size < 80; size++) {
      var file = new Arrival("daily", new Stamp(size, 0), "", "unread");
      book.record(List.of(new Entry(file, "", Status.REFUSED, size % 2 * 20L, "", null)));
    }
    pruning.join();

    assertThat(entries()).filteredOn(entry -> entry.time() == 20).hasSize(40);
  }

  @Test
  void aFixForAFileThatHasDeliveredRecordsIsNoticed() throws IOException {
    put("clean", "1", 1000);
    run();
    outcome = new Outcome(1, 1, Verdict.PASSED, true, true, false);
    put("bad", "2", 1000);
    run();
    Watch watch = watch(null);
    List<String> notices = new ArrayList<>();
    watch.correct(name -> "fix", notices::add);
    for (int look = 0; look < 3; look++) {
      assertThat(poll(watch, 10)).isEmpty();
    }
    assertThat(notices)
        .singleElement()
        .asString()
        .startsWith(in.resolve("bad") + ": its new fixes are not applied");
  }

  @Test
  void aFileBrowsersFilesInTheLedgerArePassedOver() throws IOException {
    put("a", "1", 1000);
    run();
    Files.writeString(ledger.resolve("v2/names/.DS_Store"), "x");
    assertThat(entries()).hasSize(1);
  }
}
