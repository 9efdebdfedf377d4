package io.platen.internal.structure;

import io.platen.internal.read.select.Chooser;
import io.platen.internal.read.select.TypeKeys;
import io.platen.schema.RecordType;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the first type that fits a record, unless a later one that is known by as many key
 * characters suits its place better. So the same bytes can be different types in different groups,
 * while a misplaced header never passes for a type that fits anything.
 */
record PlaceChooser(TypeKeys keys, StructureTracker tracker) implements Chooser {
  @Override
  public @Nullable RecordType choose(byte[] bytes, int from, int to) {
    RecordType best = null;
    int least = Integer.MAX_VALUE;
    int weight = 0;
    for (TypeKeys.Candidate candidate : keys.candidates(bytes, from, to)) {
      if (candidate.weight() >= weight && keys.fits(candidate, bytes, from, to)) {
        RecordType type = candidate.type();
        int cost = tracker.cost(tracker.moveTo(type));
        if (cost == 0) {
          return type;
        } else if (cost < least) {
          weight = best == null ? candidate.weight() : weight;
          least = cost;
          best = type;
        }
      }
    }
    return best;
  }
}
