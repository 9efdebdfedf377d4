package io.platen.internal.structure;

import io.platen.control.Verdict;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.decode.Decoder;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.select.Chooser;
import io.platen.internal.row.Cell;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the records of one source, for a schema in which their sequence matters. It decodes each
 * of them, since transitions, totals and parents depend on values.
 *
 * <p>What is wrong with order or totals is a finding: a problem of its own, which comes after the
 * record at which it shows, and does not take that record's place.
 */
public final class SequenceChecker {
  private final Schema schema;
  private final String source;
  private final Decoder decoder;
  private Row row;
  private final Queue<Problem> findings = new ArrayDeque<>();
  private final SequenceState standing;
  private final @Nullable StructureTracker tracker;
  private final @Nullable StateChooser states;
  private final Chooser chooser;
  private Verdict verdict = Verdict.PASSED;

  /** Where the source was last seen to end; -1 if it has not been. */
  private long endedAt = -1;

  /** A copy of how things stood at the last mark, made when it is first needed. */
  private @Nullable SequenceChecker marked;

  public SequenceChecker(Schema schema, Encoding encoding, String source, ChosenFields fields) {
    this.schema = schema;
    this.source = source;
    this.decoder = new Decoder(schema, encoding, fields);
    this.row = new Row(schema);
    this.standing = SequenceState.of(schema, findings::add);
    this.tracker = standing.tracker();
    this.chooser = standing.chooser(schema, encoding);
    this.states = chooser instanceof StateChooser byState ? byState : null;
  }

  /** Gives the next record its type. */
  public Chooser chooser() {
    return chooser;
  }

  /** Decodes into this row from now on. */
  public void use(Row other) {
    row = other;
  }

  /** The record that was last accepted. */
  public Row row() {
    return row;
  }

  /**
   * Decodes and takes the record whose type the chooser last gave.
   *
   * @return the problem that takes its place if it has no parent; else null, even if it is bad
   */
  public @Nullable Problem accept(RecordType type, Frame frame, long offset, long line) {
    row.locate(source, offset, line);
    boolean good =
        decoder.decode(type, frame.bytes(), frame.from(), frame.to(), frame.knownAscii(), row);
    String orphaned = null;
    if (states != null && states.choseErrorState()) {
      acceptUnknown(line);
    } else if (tracker != null) {
      orphaned = tracker.accept(row, false);
      if (!good || orphaned != null) {
        tracker.reject(row);
      }
    }
    if (states != null) {
      advance(states.state());
    }
    return good && orphaned != null
        ? ProblemLocation.of(row).problem(Code.ORPHAN, type + " is left out: " + orphaned)
        : null;
  }

  private void advance(int state) {
    StateMachine machine = Objects.requireNonNull(standing.machine());
    String objection = machine.objection(state, row.type());
    if (objection != null) {
      findings.add(ProblemLocation.of(row).problem(Code.OUT_OF_ORDER, objection));
    }
    machine.advance(state, row);
  }

  /** Takes a record that could not be framed or typed. */
  public void acceptUnknown(long line) {
    if (tracker != null) {
      tracker.acceptUnknown(line);
    }
  }

  /** Says that a later stage refused the last record, so that its children are refused too. */
  public void reject() {
    if (tracker != null) {
      tracker.reject(row);
    }
  }

  /** Takes the end of the source, once for each place at which it is seen. */
  public void end(long offset, long line) {
    if (endedAt != offset) {
      endedAt = offset;
      standing.checkEnd(
          new ProblemLocation(source, offset, line, null, new byte[0]), findings::add);
    }
  }

  /** Where the last record stands among groups; null if it has no place. */
  public @Nullable Nesting nesting() {
    return tracker == null ? null : tracker.nesting();
  }

  /** The fields that the last record took over from its parents, by slot. */
  public Map<Integer, Cell> carried() {
    return tracker == null ? Map.of() : tracker.carried();
  }

  public boolean hasFindings() {
    return !findings.isEmpty();
  }

  public Problem nextFinding() {
    Problem finding = findings.remove();
    verdict = verdict.after(finding);
    return finding;
  }

  /** The verdict on the findings so far, from the top of the source. */
  public Verdict verdict() {
    return verdict;
  }

  /** Tells a listener of every count and sum that is checked from now on, right or wrong. */
  public void onComparison(Consumer<Comparison> listener) {
    if (tracker != null) {
      tracker.ledger().onComparison(listener);
    }
  }

  /** All that {@link #restore} needs to go on after the current record or finding. */
  public String save() {
    return SavedSequence.encode(
        standing.shape(schema),
        out -> {
          standing.save(out);
          out.writeLong(endedAt);
          out.writeLong(verdict.orderProblems());
          out.writeLong(verdict.totalProblems());
          out.writeInt(findings.size());
          for (Problem finding : findings) {
            SavedSequence.writeProblem(out, finding);
          }
        });
  }

  /** Remembers what {@link #save} would, at less cost. */
  @SuppressWarnings("ReferenceEquality") // Only to spare a store.
  public void mark() {
    SequenceChecker copy = marked;
    if (copy == null) {
      copy = new SequenceChecker(schema, decoder.encoding(), source, ChosenFields.ALL);
      marked = copy;
    }
    copy.standing.catchUp(standing);
    copy.endedAt = endedAt;
    if (!findings.isEmpty() || !copy.findings.isEmpty() || copy.verdict != verdict) {
      copy.verdict = verdict;
      copy.findings.clear();
      copy.findings.addAll(findings);
    }
  }

  public String saveMarked() {
    SequenceChecker copy = Objects.requireNonNull(marked);
    if (tracker != null) {
      Objects.requireNonNull(copy.tracker).ledger().sums().copyMarked(tracker.ledger().sums());
    }
    return copy.save();
  }

  public void restore(String saved) {
    SavedSequence.decode(
        saved,
        source,
        standing.shape(schema),
        in -> {
          standing.restore(in, source);
          endedAt = in.readLong();
          verdict = new Verdict(in.readLong(), in.readLong());
          for (int left = in.readInt(); left > 0; left--) {
            findings.add(SavedSequence.readProblem(in, source));
          }
        });
  }
}
