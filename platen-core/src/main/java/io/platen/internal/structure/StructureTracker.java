package io.platen.internal.structure;

import io.platen.internal.layout.Section;
import io.platen.internal.layout.Section.Part;
import io.platen.internal.layout.Section.Role;
import io.platen.internal.layout.Structure;
import io.platen.internal.row.Cell;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows one file's records through its {@link Structure}. A record that is out of order takes the
 * likeliest place all the same, so that one fault gives one problem.
 */
final class StructureTracker {
  private final Outline outline;
  private final TotalsChecker ledger;
  private final Consumer<Problem> findings;
  private final int[] nextHeaderDepths;
  private Place place;

  /** By depth: how many records or groups the current part has had. */
  private final long[] counts;

  /** The outermost open group whose records have no sure parent, and why; else past the deepest. */
  private int orphanDepth;

  private String orphanCause = "";

  private final Parents parents;

  /** The way to the last record; null if it had no place. */
  private @Nullable Move last;

  private GroupVerdicts verdicts = new GroupVerdicts(List.of());

  /** The depth of the section whose totals are being compared. */
  private int checked;

  /** Holds the verdicts on the last groups, once the end has been checked; else null. */
  private @Nullable Nesting atEnd;

  StructureTracker(Schema schema, Structure structure, Consumer<Problem> findings) {
    this.outline = Outline.of(schema, structure);
    this.ledger = new TotalsChecker(schema, structure, outline, total -> found(checked, total));
    this.parents = new Parents(structure, outline, ledger);
    this.findings = findings;
    this.nextHeaderDepths = new int[outline.places().size()];
    this.place = outline.places().get(0);
    this.counts = new long[outline.levels()];
    this.orphanDepth = outline.levels();
  }

  boolean hasOpenGroup() {
    return place.openDepth() > 0;
  }

  boolean hasFileTrailer() {
    return place.depth == 0
        && place.type != null
        && (place.role == Role.TRAILER || place.role == Role.FILLER);
  }

  TotalsChecker ledger() {
    return ledger;
  }

  @Nullable Nesting nesting() {
    return atEnd != null ? atEnd : last == null ? null : verdicts.addTo(last.nesting());
  }

  Map<Integer, Cell> carried() {
    return last == null ? Map.of() : parents.carried();
  }

  /** The likeliest way to a record of this type; null if the type has no place of its own. */
  @Nullable Move moveTo(RecordType type) {
    Ways ways = outline.ways(place, type);
    return ways.sure() != null ? ways.sure() : likeliest(ways.all());
  }

  private @Nullable Move likeliest(List<Move> ways) {
    Move best = null;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < ways.size() && least > 0; i++) {
      Move way = ways.get(i);
      int cost = cost(way);
      if (cost < least) {
        least = cost;
        best = way;
      }
    }
    return best;
  }

  /** How far out of order a move is; 0 if it is in order. */
  int cost(@Nullable Move move) {
    if (move == null) {
      return 0;
    }
    boolean miscounts = isPastLimit(move) || (move.counted() && shortDepth(move) >= 0);
    return move.cost() + (miscounts ? Move.MISPLACED : 0);
  }

  private boolean isPastLimit(Move move) {
    return move.limit() > 0 && counts[move.level()] >= move.limit();
  }

  /** The depth of the section in which a move leaves a part with too few records; else -1. */
  private int shortDepth(Move move) {
    Place to = move.to();
    for (int depth = place.depth; move.counted() && depth >= Math.max(0, move.level()); depth--) {
      boolean leaves = to == null || depth > move.level() || to.parts[depth] > place.parts[depth];
      if (leaves && counts[depth] < place.part(depth).min()) {
        return depth;
      }
    }
    return -1;
  }

  /**
   * Takes a record, good or bad.
   *
   * @param fillsNulls whether to put the right value in each blank field that states a total
   * @return why it has no parent; null if it has one or needs none
   */
  @Nullable String accept(Row row, boolean fillsNulls) {
    Move move = moveTo(row.type());
    Place to = move == null ? null : move.to();
    last = move;
    atEnd = null;
    if (move == null || to == null) {
      ledger.sums().add(row);
      return null;
    }
    int level = move.level();
    boolean inOrder = cost(move) == 0;
    if (!inOrder) {
      report(move, ProblemLocation.of(row));
    }
    closeBelow(level);
    verdicts.keep(level);
    if (!inOrder) {
      chargeMissingStart(to, level);
    }
    counts[level] = to.parts[level] == place.parts[level] ? counts[level] + 1 : 1;
    if (orphanDepth > level) {
      orphanDepth = counts.length;
    }
    for (int depth = level + 1; depth <= to.depth; depth++) {
      counts[depth] = 1;
      ledger.open(to.nodes[depth]);
      if (to.parts[depth] > 0 && !to.section(depth).header().isEmpty()) {
        orphan(depth, "its " + to.section(depth).parts().get(0).wording() + " is missing");
      }
    }
    if (place != to) {
      place = to;
    }
    String uncarried = parents.carry(to, row);
    checked = to.depth;
    ledger.enter(to, row, fillsNulls);
    return orphanDepth <= to.depth ? orphanCause : uncarried;
  }

  private void closeBelow(int level) {
    for (int depth = place.depth; depth > level; depth--) {
      checked = depth;
      ledger.close(depth);
    }
  }

  private void found(int depth, Problem problem) {
    verdicts.charge(0, depth, problem.code());
    findings.accept(problem);
  }

  /** The innermost section that a move leaves without a required part; else the move's own. */
  private int depthOfMissingEnd(Move move) {
    int depth = place.depth;
    while (depth > Math.max(0, move.level())
        && !requires(place.section(depth), place.parts[depth] + 1, Integer.MAX_VALUE)) {
      depth--;
    }
    return depth;
  }

  /** Those that go on have been charged with the problem already. */
  private void chargeMissingStart(Place to, int level) {
    for (int depth = to.depth; depth > level; depth--) {
      if (requires(to.section(depth), 0, to.parts[depth])) {
        verdicts.charge(level, depth, Code.MISSING_RECORD);
        return;
      }
    }
  }

  private static boolean requires(Section section, int fromPart, int toPart) {
    return section.parts().stream().limit(toPart).skip(fromPart).anyMatch(part -> part.min() > 0);
  }

  /** Says that the record just accepted was rejected, so that it is nobody's parent. */
  void reject(Row row) {
    if (place.role == Role.HEADER && place.depth > 0 && place.type == row.type()) {
      orphan(
          place.depth,
          "its parent, the " + row.type() + " on line " + row.line() + ", was rejected");
    }
  }

  /** Takes a record of no known type, which may have been any header that could stand here. */
  void acceptUnknown(long line) {
    last = null;
    atEnd = null;
    ledger.sums().addUnknownRecord();
    if (nextHeaderDepths[place.id] == 0) {
      nextHeaderDepths[place.id] = outline.nextHeaderDepth(place);
    }
    orphan(nextHeaderDepths[place.id], "the unknown record on line " + line + " may be its parent");
  }

  private void orphan(int depth, String cause) {
    if (depth < orphanDepth) {
      orphanDepth = depth;
      orphanCause = cause;
    }
  }

  /** The way to the end of the file. */
  Move moveToEnd() {
    return Move.of(place, null, -1);
  }

  /** Reports what is wrong if the file ends here. It may still grow, so nothing changes. */
  void checkEnd(ProblemLocation end) {
    GroupVerdicts unchanged = verdicts.copy();
    report(moveToEnd(), end);
    closeBelow(-1);
    atEnd = verdicts.addTo(moveToEnd().nesting());
    verdicts = unchanged;
  }

  private void report(Move move, ProblemLocation spot) {
    int depth = shortDepth(move);
    if (depth >= 0) {
      Part part = place.part(depth);
      String reason =
          "the "
              + place.section(depth).name()
              + " has "
              + counts[depth]
              + " of "
              + part.wording()
              + ", and needs at least "
              + part.min();
      found(depth, spot.problem(Code.MISSING_RECORD, reason));
    }
    if (!move.missing().isEmpty()) {
      String names =
          move.missing().stream().map(Part::wording).collect(Collectors.joining(", then "));
      String reason =
          move.to() == null
              ? "the file ends too soon; expected " + names
              : "expected " + names + " before this " + spot.type();
      found(depthOfMissingEnd(move), spot.problem(Code.MISSING_RECORD, reason));
    }
    if (move.backward()) {
      found(
          move.level(),
          spot.problem(Code.OUT_OF_ORDER, spot.type() + " cannot follow " + place.type));
    } else if (isPastLimit(move) && counts[move.level()] == move.limit()) {
      String reason =
          "the "
              + place.section(move.level()).name()
              + " may have no more than "
              + move.limit()
              + " of "
              + place.part(move.level()).wording();
      found(move.level(), spot.problem(Code.OUT_OF_ORDER, reason));
    }
  }

  /** A number that changes with the places and terms, on which saved state depends. */
  int shape() {
    return outline.places().stream()
                .map(
                    each ->
                        each.type
                            + Arrays.toString(each.parts)
                            + each.nodes[each.depth].figures().size())
                .toList()
                .hashCode()
            * 31
        + ledger.sums().size();
  }

  void copyFrom(StructureTracker other) {
    place = other.place;
    System.arraycopy(other.counts, 0, counts, 0, counts.length);
    ledger.copyFrom(other.ledger);
  }

  /** Brings up to date a copy that changes in no other way. Storing a reference is dear. */
  void catchUp(StructureTracker other) {
    if (place != other.place) {
      place = other.place;
    }
    for (int depth = 0; depth < counts.length; depth++) {
      counts[depth] = other.counts[depth];
    }
    orphanDepth = other.orphanDepth;
    if (orphanDepth < counts.length) {
      orphanCause = other.orphanCause;
    }
    ledger.catchUp(other.ledger);
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(place.id);
    for (int depth = 0; depth <= place.depth; depth++) {
      out.writeLong(counts[depth]);
    }
    out.writeInt(orphanDepth);
    SavedSequence.writeObject(out, orphanDepth < counts.length ? orphanCause : "");
    ledger.save(out, place);
  }

  void restore(DataInput in, String source) throws IOException {
    place = outline.places().get(in.readInt());
    for (int depth = 0; depth <= place.depth; depth++) {
      counts[depth] = in.readLong();
    }
    orphanDepth = in.readInt();
    orphanCause = SavedSequence.readObject(in, String.class);
    ledger.restore(in, place, source);
  }
}
