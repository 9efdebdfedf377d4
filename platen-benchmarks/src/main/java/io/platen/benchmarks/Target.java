package io.platen.benchmarks;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a contender is meant to reach. */
public sealed interface Target {
  /** The key, among the results, of the best figures of a contest's peers. */
  String FASTEST_PEER = "the fastest peer";

  Target NO_OBJECTS = new NoObjects();

  /** Met or missed; empty if what it is compared with was not run. */
  String verdict(Figures own, Map<String, Figures> results);

  static Target times(double factor) {
    return new Faster(factor, FASTEST_PEER);
  }

  /** At most so many times the time of the contest's floor, which only allocates the results. */
  record NearFloor(double factor) implements Target {
    @Override
    public String verdict(Figures own, Map<String, Figures> results) {
      Figures floor = results.get("floor");
      if (floor == null) {
        return "";
      }
      double cost = own.nanos() / floor.nanos();
      return word(cost <= factor) + String.format(Locale.ROOT, " (%.2f)", cost);
    }

    @Override
    public String toString() {
      return factor + " × the floor's time";
    }
  }

  /** So many times the speed of another contender: by its id, or its name in the same contest. */
  record Faster(double factor, String other) implements Target {
    @Override
    public String verdict(Figures own, Map<String, Figures> results) {
      Figures theirs = results.get(other);
      if (theirs == null) {
        return "";
      }
      double reached = theirs.nanos() / own.nanos();
      return word(reached >= factor)
          + (other.equals(FASTEST_PEER) ? "" : String.format(Locale.ROOT, " (%.2f)", reached));
    }

    @Override
    public String toString() {
      String times = BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString();
      return other.equals(FASTEST_PEER) ? times : times + " × \"" + other + "\"";
    }
  }

  /** A file of at most so many times the size of the fastest peer's, and perhaps a speed. */
  record Small(double factor, @Nullable Target speed) implements Target {
    @Override
    public String verdict(Figures own, Map<String, Figures> results) {
      Figures theirs = results.get(FASTEST_PEER);
      if (theirs == null) {
        return "";
      }
      return (speed == null ? "" : speed.verdict(own, results) + "; ")
          + word(own.fileSize() <= factor * theirs.fileSize())
          + String.format(
              Locale.ROOT, " (%.0f MB to %.0f)", own.fileSize() / 1e6, theirs.fileSize() / 1e6);
    }

    @Override
    public String toString() {
      return (speed == null ? "" : speed + "; ") + factor + " of its size";
    }
  }

  /** Less for each record than the smallest object: only a run's buffers. */
  record NoObjects() implements Target {
    @Override
    public String verdict(Figures own, Map<String, Figures> results) {
      return word(own.bytes() < 16);
    }

    @Override
    public String toString() {
      return "no objects";
    }
  }

  private static String word(boolean met) {
    return met ? "met" : "**missed**";
  }
}
