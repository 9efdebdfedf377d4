package io.platen.internal.structure;

import io.platen.internal.layout.Section.Part;
import io.platen.internal.layout.Section.Role;
import io.platen.internal.layout.Structure;
import io.platen.internal.read.select.Chooser;
import io.platen.internal.row.Fault;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one file that is being written true to its schema's states, structure and totals. For each
 * record, a writer first writes what is {@linkplain #dueBefore due before} it, then has it
 * {@linkplain #prepare prepared}, encodes it and says that it is {@linkplain #written written}. At
 * the end it writes what is {@linkplain #dueAtEnd due} and asks for {@link #problemsAtEnd}.
 */
public final class StructureWriter {
  private final Schema schema;
  private final List<Problem> findings = new ArrayList<>();
  private final SequenceState standing;
  private final @Nullable StructureTracker tracker;

  /** A copy on which a record is tried, since one that is refused must leave no trace. */
  private final @Nullable StructureTracker trial;

  private final Row supplied;

  public StructureWriter(Schema schema) {
    this.schema = schema;
    this.standing = SequenceState.of(schema, findings::add);
    this.tracker = standing.tracker();
    this.trial = SequenceState.of(schema, findings::add).tracker();
    this.supplied = new Row(schema);
  }

  /**
   * A blank trailer that must be prepared and written before a record of this type; null if there
   * is none. Ask again after each.
   */
  public @Nullable Row dueBefore(RecordType next) {
    Move move = tracker == null ? null : tracker.moveTo(next);
    boolean onlyTrailers =
        move != null
            && move.cost() > 0
            && !move.backward()
            && move.missing().stream().allMatch(part -> part.role() == Role.TRAILER);
    return move != null && onlyTrailers ? blank(move.missing().get(0).records().get(0)) : null;
  }

  /** Likewise the next trailer or block filler that must come before the end of the file. */
  public @Nullable Row dueAtEnd() {
    Structure structure = schema.layout().sequence().structure();
    if (tracker == null || structure == null) {
      return null;
    }
    List<Part> missing = tracker.moveToEnd().missing();
    if (!missing.isEmpty()) {
      return missing.get(0).role() == Role.TRAILER ? blank(missing.get(0).records().get(0)) : null;
    }
    boolean full = tracker.ledger().sums().records() % structure.blockSize() == 0;
    return full || structure.filler() == null ? null : blank(structure.filler());
  }

  private Row blank(RecordType type) {
    return supplied.start(type);
  }

  /**
   * Checks that a record may come next, fills its blank totals and checks those that it states.
   *
   * @return false if it must not be written; {@link Row#problem} then says why
   */
  public boolean prepare(Row row) {
    StateMachine machine = standing.machine();
    String objection =
        machine == null ? null : machine.objection(stateOf(machine, row.type()), row.type());
    if (objection != null) {
      row.cells().failRecord(new Fault(Code.OUT_OF_ORDER, objection));
      return false;
    }
    Move move = tracker == null ? null : tracker.moveTo(row.type());
    Place to = move == null ? null : move.to();
    if (tracker == null
        || trial == null
        || to == null
        || (tracker.cost(move) == 0 && to.checks.length == 0)) {
      return true;
    }
    int earlier = findings.size();
    trial.copyFrom(tracker);
    trial.accept(row, true);
    // What an earlier header stated is no fault of this record, and is kept when it is written.
    List<Problem> found = findings.subList(earlier, findings.size());
    Optional<Problem> own =
        found.stream().filter(p -> p.code() != Code.WRONG_TOTAL || isStatedAt(to, p)).findFirst();
    found.clear();
    own.ifPresent(problem -> row.cells().failRecord(new Fault(problem.code(), problem.reason())));
    return own.isEmpty();
  }

  private static boolean isStatedAt(Place place, Problem problem) {
    return Stream.of(place.checks)
        .map(Place.Check::field)
        .anyMatch(
            f -> f.type().name().equals(problem.type()) && f.leaf().path().equals(problem.field()));
  }

  private static int stateOf(StateMachine machine, RecordType type) {
    int state = machine.allowedFor(type);
    int error = machine.states().error();
    return state < 0 && error >= 0 && machine.states().all().get(error).types().contains(type)
        ? error
        : state;
  }

  /** Counts a record that was prepared, and is now in the file. */
  public void written(Row row) {
    StateMachine machine = standing.machine();
    if (machine != null) {
      machine.advance(stateOf(machine, row.type()), row);
    }
    if (tracker != null) {
      tracker.accept(row, false);
    }
  }

  /** What makes the file wrong if it ends here: records that are missing, and totals in headers. */
  public List<Problem> problemsAtEnd(String source) {
    int earlier = findings.size();
    standing.checkEnd(new ProblemLocation(source, -1, 0, null, new byte[0]), findings::add);
    List<Problem> all = List.copyOf(findings);
    findings.subList(earlier, findings.size()).clear();
    return all;
  }

  /** Whether a record of this type would leave every open group, so that a new file may take it. */
  public boolean isBetweenGroups(RecordType next) {
    Move move = tracker == null ? null : tracker.moveTo(next);
    Place to = move == null ? null : move.to();
    return tracker == null
        || (move != null && to != null && move.level() == 0 && to.part(0).role() == Role.BODY);
  }

  /** Whether a record of this type may come next. */
  public boolean isInOrder(RecordType next) {
    return tracker == null || tracker.cost(tracker.moveTo(next)) == 0;
  }

  /** Whether the file has its own trailer. */
  public boolean hasTrailer() {
    return tracker != null && tracker.hasFileTrailer();
  }

  /** Whether no group is open. One that has no trailer is open until the next begins. */
  public boolean isBetweenGroups() {
    return tracker == null || !tracker.hasOpenGroup();
  }

  /** The type that a reader would give the next record. */
  public Chooser chooser() {
    return standing.chooser(schema, schema.layout().encoding());
  }

  /** All that {@link #restore} needs to go on with the same file. */
  public String save() {
    return SavedSequence.encode(
        standing.shape(schema),
        out -> {
          standing.save(out);
          out.writeBoolean(!findings.isEmpty());
          if (!findings.isEmpty()) {
            SavedSequence.writeProblem(out, findings.get(0));
          }
        });
  }

  public void restore(String saved) {
    SavedSequence.decode(
        saved,
        "the writer's state",
        standing.shape(schema),
        in -> {
          standing.restore(in, "");
          findings.clear();
          if (in.readBoolean()) {
            findings.add(SavedSequence.readProblem(in, ""));
          }
        });
  }
}
