package io.platen.internal.read;

import io.platen.control.Verdict;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.correct.Corrector;
import io.platen.internal.read.frame.Assumptions;
import io.platen.internal.read.frame.ByteOrderMark;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.internal.read.select.Selector;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Origin;
import io.platen.internal.structure.Comparison;
import io.platen.internal.structure.Nesting;
import io.platen.internal.structure.SequenceChecker;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.read.Position;
import io.platen.read.Split;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The part of reading that must go in order: finds each record of a split, with its place and its
 * type. What it finds can be decoded on any thread.
 */
public final class RecordScanner implements Closeable {

  private final Schema schema;
  private final String source;
  private final Feed feed;
  private final Window window;
  private final Encoding encoding;
  private final Selector selector;
  private final @Nullable SequenceChecker sequencer;
  private final @Nullable Corrector corrector;
  private final Framer framer;
  private final Frame frame = new Frame();
  private final FramingProblems problems;
  private long end;

  private @Nullable Origins origins;
  private @Nullable Fault conflict;
  private long offset;
  private long line;

  /** All ones, or 0 in a split that found its own first line, and so counts from there. */
  private long lineMask = -1;

  private RecordType type;
  private @Nullable Problem problem;
  private boolean finished;
  private long markedOffset;
  private long markedLine;
  private long markedFramer;

  private RecordScanner(Schema schema, Source input, Feed feed, long end, ChosenFields fields)
      throws IOException {
    this.schema = schema;
    this.source = input.name();
    this.feed = feed;
    this.window = feed.window();
    this.end = end;
    feed.skipTo(schema.layout().file().margins().firstBytes());
    problems = new FramingProblems(schema, source, feed);
    feed.require(ByteOrderMark.LONGEST);
    ByteOrderMark mark = ByteOrderMark.of(schema, window);
    window.consumeTo(window.position() + mark.length());
    conflict = mark.conflict() == null ? null : new Fault(Code.BAD_CHARSET, mark.conflict());
    encoding = schema.layout().encoding(mark.charset());
    sequencer =
        schema.layout().sequence().matters()
            ? new SequenceChecker(schema, encoding, source, fields)
            : null;
    selector =
        sequencer == null
            ? new Selector(schema, encoding)
            : new Selector(schema, encoding, sequencer.chooser());
    framer = Framer.of(schema, encoding, selector);
    corrector = Corrector.of(schema, input, encoding, selector, fields);
    type = schema.types().get(0);
  }

  public static RecordScanner open(Schema schema, Source source, Split split) throws IOException {
    return open(schema, source, split, ChosenFields.ALL);
  }

  /** The fields are those that it decodes, where it must do so to follow states or totals. */
  public static RecordScanner open(Schema schema, Source source, Split split, ChosenFields fields)
      throws IOException {
    var feed = new Feed(source, schema.layout().file().margins());
    try {
      var scanner = new RecordScanner(schema, source, feed, split.end(), fields);
      scanner.origins = Origins.of(schema, source, split.exact());
      scanner.enter(split);
      return scanner;
    } catch (IOException | RuntimeException e) {
      feed.close();
      throw e;
    }
  }

  private void enter(Split split) throws IOException {
    Position exact = split.exact();
    String saved = exact == null ? "" : exact.sequence();
    saved = corrector == null ? saved : corrector.enter(split.start(), saved);
    if (sequencer != null && (split.start() > 0 || !saved.isEmpty())) {
      sequencer.restore(saved);
    }
    if (conflict == null && (exact == null || exact.offset() == 0)) {
      feed.require(Assumptions.needed(schema));
      conflict = Assumptions.conflict(schema, window);
      conflict = conflict == null ? ColumnNames.conflict(schema, encoding, feed) : conflict;
    }
    if (conflict != null) {
      finished = split.start() > 0;
      // The first split reports it, though it may end within the bytes that are skipped.
      end = end == 0 ? 0 : Math.max(end, window.offset() + 1);
    } else {
      long before = new SplitStart(schema, source, encoding, feed, framer).to(split);
      line = Math.max(0, before);
      lineMask = before == SplitStart.UNKNOWN ? 0 : -1;
    }
  }

  /** Moves to the next record, or to the next {@link #problem}; false at the split's end. */
  public boolean next() throws IOException {
    return corrector == null ? step() : nextGiven(corrector);
  }

  private boolean step() throws IOException {
    return sequencer == null ? scan() : follow(sequencer);
  }

  private boolean nextGiven(Corrector fixes) throws IOException {
    while (step()) {
      boolean good = problem == null && (sequencer == null || !sequencer.row().cells().failed());
      if ((problem != null && problem.code().failsFile()) || fixes.gives(good)) {
        return true;
      }
    }
    return false;
  }

  private boolean follow(SequenceChecker sequence) throws IOException {
    if (!sequence.hasFindings()) {
      if (scan()) {
        if (problem == null) {
          if (origins != null) {
            sequence.row().cells().origin(origins.origin(offset, line, Map.of()));
          }
          problem = sequence.accept(type, frame, offset, line);
        } else {
          sequence.acceptUnknown(line);
        }
        return true;
      } else if (finished && end == Long.MAX_VALUE) {
        sequence.end(window.offset(), line + 1);
      }
    }
    problem = sequence.hasFindings() ? sequence.nextFinding() : null;
    return problem != null;
  }

  private boolean scan() throws IOException {
    if (problem != null) {
      problem = null;
    }
    while (!finished && window.offset() < end) {
      offset = window.offset();
      Framer.Answer answer = conflict == null ? framer.next(window, frame) : Framer.Answer.BROKEN;
      if (answer == Framer.Answer.BROKEN && corrector != null && conflict == null) {
        answer = corrector.reframe(window, frame);
      }
      if (answer == Framer.Answer.RECORD) {
        line++;
        select();
        return counted();
      } else if (answer == Framer.Answer.MORE) {
        feed.fill();
      } else if (answer == Framer.Answer.END
          || (answer == Framer.Answer.BROKEN && feed.isAtFooter())) {
        finished = true;
      } else {
        line++;
        if (answer != Framer.Answer.SKIPPED_LINE) {
          unframed(answer);
          return counted();
        }
      }
    }
    if (corrector != null) {
      corrector.requireMetBefore(end);
    }
    return false;
  }

  private void unframed(Framer.Answer answer) throws IOException {
    problem = answer == Framer.Answer.TOO_LONG ? problems.tooLong(framer, line()) : broken();
    RecordType fixed = corrector == null ? null : corrector.replace(problem, frame, line);
    if (fixed != null) {
      type = fixed;
      problem = null;
    }
  }

  private boolean counted() {
    if (origins != null) {
      origins.count(problem == null ? type : null);
    }
    return true;
  }

  private void select() throws IOException {
    RecordType selected =
        corrector == null ? selector.select(frame) : corrector.select(frame, offset, line);
    if (selected == null) {
      byte[] raw = Arrays.copyOfRange(frame.bytes(), frame.from(), frame.to());
      problem = Problem.of(source, offset, line(), null, Code.UNKNOWN_TYPE, selector.reason(), raw);
    } else if (type != selected) {
      type = selected;
    }
  }

  private Problem broken() throws IOException {
    finished = true;
    // All that is left is passed over, so a read that goes on from here must expect nothing.
    framer.restore(0);
    return conflict == null
        ? problems.unread(Code.BROKEN_FRAMING, frame.reason(), line())
        : problems.unread(conflict.code(), conflict.what(), line());
  }

  /**
   * What stands in the place of a record that has no frame, type or parent, or else a problem of
   * order or totals, which follows the record at which it shows; null at a record.
   */
  public @Nullable Problem problem() {
    return problem;
  }

  /** The record's bytes, valid until the next call of {@link #next}. */
  public Frame frame() {
    return frame;
  }

  public RecordType type() {
    return type;
  }

  /** The record's first byte, or that of its header. */
  public long offset() {
    return offset;
  }

  /** From 1; 0 in a split that found its own first line. */
  public long line() {
    return line & lineMask;
  }

  /** The lines that it has passed: from the top, or else from a split's own first line. */
  public long linesPassed() {
    return line;
  }

  public String source() {
    return source;
  }

  /** The schema's encoding, in this source's byte order. */
  public Encoding encoding() {
    return encoding;
  }

  /** What the record's autofilled fields are filled from; null if the schema has none. */
  public @Nullable Origin origin() {
    return origins == null
        ? null
        : origins.origin(offset, line(), sequencer == null ? Map.of() : sequencer.carried());
  }

  /** Decodes the record, and gives its problem or that which stands in its place; else null. */
  public @Nullable Problem decode(RecordDecoder decoder, Row row) {
    if (problem != null) {
      return problem;
    } else if (sequencer != null) {
      return row.cells().failed() ? row.problem() : null;
    }
    decoder.locate(row, offset, line(), origin());
    return decoder.decode(type, frame.bytes(), frame.from(), frame.to(), frame.knownAscii(), row);
  }

  /** Makes the scanner's own decoding, if it does any, go into the caller's row from now on. */
  void use(Row row) {
    if (sequencer != null) {
      sequencer.use(row);
    }
  }

  /** Says that a later stage refused the record, so that its children become problems. */
  void reject() {
    if (sequencer != null) {
      sequencer.reject();
    }
  }

  /** Where the last record stands among groups; null if it has no place. */
  @Nullable Nesting nesting() {
    return sequencer == null ? null : sequencer.nesting();
  }

  /** Whether a problem of order or totals is waiting for {@link #next}. */
  public boolean hasFindings() {
    return sequencer != null && sequencer.hasFindings();
  }

  /** The verdict on the source from its top; final once its last split has ended. */
  public Verdict verdict() {
    return sequencer == null ? Verdict.PASSED : sequencer.verdict();
  }

  /** Tells a listener of each count and sum that is checked, right or wrong. */
  void onComparison(Consumer<Comparison> listener) {
    if (sequencer != null) {
      sequencer.onComparison(listener);
    }
  }

  /** Passes over the rest of the split, and gives the place after it. */
  public Position toEnd() throws IOException {
    while (next()) {
      // Only the counts and states matter.
    }
    return position();
  }

  /** The offset of {@link #position}. */
  public long nextOffset() {
    return window.offset();
  }

  /** The place after the current record. */
  public Position position() {
    return new Position(
        window.offset(),
        line | ~lineMask,
        framer.state(),
        sequencer == null
            ? ""
            : sequencer.save() + (corrector == null ? "" : corrector.save(false)),
        origins == null ? Position.START.counts() : origins.counts().encode());
  }

  /** Remembers the {@link #position}, at less cost than making one. */
  void mark() {
    markedOffset = window.offset();
    markedLine = line;
    markedFramer = framer.state();
    if (sequencer != null) {
      sequencer.mark();
    }
    if (origins != null) {
      origins.mark();
    }
    if (corrector != null) {
      corrector.mark();
    }
  }

  Position marked() {
    return new Position(
        markedOffset,
        markedLine | ~lineMask,
        markedFramer,
        sequencer == null
            ? ""
            : sequencer.saveMarked() + (corrector == null ? "" : corrector.save(true)),
        origins == null ? Position.START.counts() : origins.marked().encode());
  }

  @Override
  public void close() throws IOException {
    feed.close();
  }
}
