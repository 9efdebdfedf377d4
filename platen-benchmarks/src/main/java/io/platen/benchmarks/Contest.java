package io.platen.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One job, and those who race at it. */
public final class Contest {
  /** Too many for a processor to learn the data's branches by heart. */
  public static final int RECORDS = 20_000;

  /** How a contender's time is compared. */
  public enum Role {
    PLATEN,
    /** Another library. Ratios are to the fastest of these. */
    PEER,
    /** Hand-written code, or a floor. */
    YARDSTICK
  }

  /** {@code prepare} throws if the contender's results are wrong. */
  public record Entry(String name, Role role, Callable<Contender> prepare) {}

  private final String name;
  private final int records;
  private final List<Entry> entries = new ArrayList<>();

  public Contest(String name) {
    this(name, RECORDS);
  }

  /** A contest with another number of records in a run. */
  public Contest(String name, int records) {
    this.name = name;
    this.records = records;
  }

  public int records() {
    return records;
  }

  /** Adds a contender. {@code check} gets the results of one run, and throws if they are wrong. */
  public Contest add(
      String contender, Role role, Callable<Contender> create, Consumer<List<Object>> check) {
    Callable<Contender> prepare =
        () -> {
          Contender created = create.call();
          List<Object> results = new ArrayList<>();
          created.run(results::add);
          check.accept(results);
          return created;
        };
    entries.add(new Entry(contender, role, prepare));
    return this;
  }

  /** For checks: throws unless the two are equal. */
  public static void expect(String what, @Nullable Object actual, @Nullable Object expected) {
    if (!Objects.deepEquals(actual, expected)) {
      throw new IllegalStateException(what + ": expected " + expected + ", got " + actual);
    }
  }

  public String name() {
    return name;
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }
}
