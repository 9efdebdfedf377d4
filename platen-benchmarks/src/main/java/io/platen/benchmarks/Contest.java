package io.platen.benchmarks;

import java.nio.file.Path;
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
    /** Another library or program. Ratios are to the fastest of these. */
    PEER,
    /** Hand-written code, or a floor. */
    YARDSTICK
  }

  /** How a contender is timed. Each kind throws if the contender's results are wrong. */
  public sealed interface Trial {}

  /** Under JMH, in a JVM of its own. */
  public record Warm(Callable<Contender> prepare) implements Trial {}

  /** As a whole process, start-up included. */
  public non-sealed interface Whole extends Trial {
    /** The contenders of one contest share the folder, which is deleted after the last. */
    Figures measure(Path folder) throws Exception;
  }

  public record Entry(String name, Role role, Trial trial, @Nullable Target target) {}

  private final String name;
  private final int records;
  private final List<Entry> entries = new ArrayList<>();
  private final List<String> jvmOptions = new ArrayList<>();

  public Contest(String name) {
    this(name, RECORDS);
  }

  /** A contest with another number of records in a run. */
  public Contest(String name, int records) {
    this.name = name;
    this.records = records;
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
    entries.add(new Entry(contender, role, new Warm(prepare), null));
    return this;
  }

  public Contest add(String contender, Role role, Whole process) {
    entries.add(new Entry(contender, role, process, null));
    return this;
  }

  /** Sets the target of the contender that was added last. */
  public Contest target(@Nullable Target target) {
    Entry last = entries.remove(entries.size() - 1);
    entries.add(new Entry(last.name(), last.role(), last.trial(), target));
    return this;
  }

  /** Adds an option for the JVMs that JMH starts. */
  public Contest jvmOption(String option) {
    jvmOptions.add(option);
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

  public int records() {
    return records;
  }

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  List<String> jvmOptions() {
    return List.copyOf(jvmOptions);
  }

  String id(Entry entry) {
    return name + ": " + entry.name();
  }
}
