package io.platen.apex;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.Locations;
import io.platen.apex.internal.input.InputSettings;
import io.platen.apex.internal.input.StoredCorrections;
import io.platen.internal.files.watch.Entry;
import io.platen.internal.files.watch.Ledger;
import io.platen.internal.files.watch.Outcome;
import io.platen.problem.Code;
import io.platen.problem.Corrections;
import io.platen.problem.Problem;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The fixes of a {@link DatabaseLoader}, in a file that people edit while it runs. When that
 * changes, the watched files that have problems and fixes are tried again.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
final class CorrectionsFile {
  @Nullable String name;

  /** The file's size, time and version when it was last read; empty if it was missing. */
  private String seen = "";

  /** The files that were taken before that, and must first reach the ledger; -1 once retried. */
  private long retryAfter = -1;

  private transient @Nullable Locations locations;
  private transient @Nullable Corrections fixes;
  private transient @Nullable Long lastLook;

  @Nullable Corrections fixes() {
    return fixes;
  }

  /** Gives a restored operator its fixes. A fault in them is left to {@link #refresh}. */
  void start() throws IOException {
    locations = new Locations();
    read(fault -> {});
  }

  /** Reads the file again if it has changed, and says whether it has. */
  boolean refresh(InputSettings files, long taken, Consumer<Problem> faults) throws IOException {
    long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    if (name == null || (lastLook != null && now - lastLook < files.scanIntervalMillis)) {
      return false;
    }
    lastLook = now;
    String state = new StoredCorrections(locations(), name).state();
    if (state.equals(seen)) {
      return false;
    }
    seen = state;
    retryAfter = taken;
    read(faults);
    return true;
  }

  /** A file with a mistake in it leaves the earlier fixes in force. */
  private void read(Consumer<Problem> faults) throws IOException {
    if (name == null) {
      return;
    }
    try {
      fixes = new StoredCorrections(locations(), name).readIfPresent();
    } catch (IllegalArgumentException mistake) {
      String reason = String.valueOf(mistake.getMessage());
      faults.accept(Problem.of(name, -1, 0, null, Code.UNREADABLE_FILE, reason, new byte[0]));
    }
  }

  /** Trying a loaded file again is safe, since the database knows what it has of it. */
  void retry(InputSettings files, LongPredicate hasCommitted) throws IOException {
    if (files.ledger == null || retryAfter < 0 || !hasCommitted.test(retryAfter)) {
      return;
    }
    var ledger = new Ledger(locations().folder(locations().resolve(files.ledger)));
    Map<String, Entry> wanted = new HashMap<>();
    ledger.forEach(
        entry -> {
          String file = entry.file().name();
          Outcome outcome = entry.outcome();
          wanted.remove(file);
          // A fix that did not match has left its file unreadable, and may be gone now.
          if (outcome != null
              && (!outcome.complete() || (outcome.rejected() > 0 && hasFixes(file)))) {
            wanted.put(file, entry);
          }
        });
    for (Entry entry : wanted.values()) {
      ledger.retry(entry);
    }
    retryAfter = -1;
  }

  private boolean hasFixes(String file) {
    return fixes != null && !fixes.within(file).isEmpty();
  }

  private Locations locations() {
    return Objects.requireNonNull(locations);
  }
}
