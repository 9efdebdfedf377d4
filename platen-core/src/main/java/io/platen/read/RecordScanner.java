package io.platen.read;

import io.platen.control.Comparison;
import io.platen.control.Nesting;
import io.platen.control.Sequencer;
import io.platen.control.Verdict;
import io.platen.decode.Decoder;
import io.platen.frame.ByteOrderMark;
import io.platen.frame.Frame;
import io.platen.frame.Framer;
import io.platen.frame.HeaderVariants;
import io.platen.frame.LineEnds;
import io.platen.frame.Window;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Origin;
import io.platen.row.Row;
import io.platen.schema.Framing;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.select.Selector;
import io.platen.source.Source;
import io.platen.text.Encoding;
import java.io.Closeable;
import java.io.EOFException;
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
  /** How much of a record is kept in a problem where the record's end is out of reach. */
  private static final int RAW_SAMPLE = 256;

  private final Schema schema;
  private final String source;
  private final Feed feed;
  private final Window window;
  private final Encoding encoding;
  private final Selector selector;
  private final @Nullable Sequencer sequencer;
  private final Framer framer;
  private final Frame frame = new Frame();
  private final @Nullable Window top;
  private final long end;

  private @Nullable Origins origins;
  private @Nullable String conflict;
  private long offset;
  private long line;
  private int lineStep = 1;
  private RecordType type;
  private @Nullable Problem problem;
  private boolean finished;

  private RecordScanner(Schema schema, String source, Feed feed, long end) throws IOException {
    this.schema = schema;
    this.source = source;
    this.feed = feed;
    this.window = feed.window();
    this.end = end;
    Framing framing = schema.file().framing();
    top = framing instanceof Framing.Lines || framing instanceof Framing.Fixed ? null : copyTop();
    feed.require(ByteOrderMark.LONGEST);
    ByteOrderMark mark = ByteOrderMark.of(schema, window);
    window.consumeTo(window.position() + mark.length());
    conflict = mark.conflict();
    encoding = schema.encoding(mark.charset());
    sequencer = schema.sequence().matters() ? new Sequencer(schema, encoding, source) : null;
    selector =
        sequencer == null
            ? new Selector(schema, encoding)
            : new Selector(schema, encoding, sequencer.chooser());
    framer = Framer.of(schema, encoding, selector);
    type = schema.types().get(0);
  }

  public static RecordScanner open(Schema schema, Source source, Split split) throws IOException {
    var feed = new Feed(source);
    try {
      var scanner = new RecordScanner(schema, source.name(), feed, split.end());
      scanner.origins = Origins.of(schema, source, split.exact());
      scanner.enter(split);
      return scanner;
    } catch (IOException | RuntimeException e) {
      feed.close();
      throw e;
    }
  }

  /** The top of a file with length headers, on which other kinds of header can be tried. */
  private Window copyTop() throws IOException {
    feed.require(HeaderVariants.SAMPLE + 1);
    int count = Math.min(window.available(), HeaderVariants.SAMPLE);
    var copy = new Window(count);
    System.arraycopy(window.bytes(), window.position(), copy.bytes(), copy.limit(), count);
    copy.added(count);
    copy.added(count == window.available() ? -1 : 0);
    return copy;
  }

  private void enter(Split split) throws IOException {
    Position exact = split.exact();
    if (sequencer != null
        && (split.start() > 0 || (exact != null && !exact.sequence().isEmpty()))) {
      sequencer.restore(exact == null ? "" : exact.sequence());
    }
    if (conflict != null) {
      finished = split.start() > 0;
    } else if (exact != null && exact.offset() > 0) {
      feed.skipTo(exact.offset() + lateLineFeed(exact.offset()));
      if (window.offset() < exact.offset()) {
        throw new EOFException(
            source
                + ": it ends at byte "
                + window.offset()
                + ", before the position "
                + exact.offset());
      }
      framer.restore(exact.framer());
      line = Math.max(0, exact.line());
      lineStep = exact.line() < 0 ? 0 : 1;
    } else if (schema.file().framing() instanceof Framing.Lines lines) {
      for (; line < lines.skipLines() && !(window.ended() && window.available() == 0); line++) {
        discard(Long.MAX_VALUE);
      }
      enterLines(split.start(), new LineEnds(encoding, lines.delimiter()).longest());
    } else if (split.start() > window.offset()) {
      line = (split.start() - window.offset() - 1) / type.length() + 1;
      feed.skipTo(window.offset() + line * type.length());
    }
  }

  /** The bytes of an LF that was added after an earlier read had ended at its CR. */
  private int lateLineFeed(long start) throws IOException {
    int unit = encoding.unit();
    if (!(schema.file().framing() instanceof Framing.Lines lines)
        || lines.delimiter() != null
        || lines.optional()
        || start - unit < window.offset()) {
      return 0;
    }
    feed.skipTo(start - unit);
    feed.require(2 * unit);
    return window.has(window.position(), encoding.encode("\r\n")) ? unit : 0;
  }

  private void enterLines(long start, int longestDelimiter) throws IOException {
    if (start > window.offset()) {
      line = 0;
      lineStep = 0;
      // Far enough back to see a delimiter that ends just at the start.
      feed.skipTo(Math.max(window.offset(), (start & -encoding.unit()) - longestDelimiter));
      while (window.offset() < start && !finished) {
        finished = !discard(end) || (window.ended() && window.available() == 0);
      }
    }
  }

  /** Passes over the rest of a record; false if that was given up at {@code limit}. */
  private boolean discard(long limit) throws IOException {
    while (!framer.discard(window)) {
      if (window.offset() >= limit) {
        return false;
      }
      feed.fill();
    }
    return true;
  }

  /** Moves to the next record, or to the next {@link #problem}; false at the split's end. */
  public boolean next() throws IOException {
    return sequencer == null ? scan() : follow(sequencer);
  }

  private boolean follow(Sequencer sequence) throws IOException {
    if (!sequence.hasFindings()) {
      if (scan()) {
        if (problem == null) {
          sequence
              .row()
              .cells()
              .origin(origins == null ? null : origins.origin(offset, line, Map.of()));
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
      if (answer == Framer.Answer.RECORD) {
        line += lineStep;
        select();
        return counted();
      } else if (answer == Framer.Answer.MORE) {
        feed.fill();
      } else if (answer == Framer.Answer.END) {
        finished = true;
      } else {
        line += lineStep;
        if (answer != Framer.Answer.SKIPPED_LINE) {
          problem = answer == Framer.Answer.TOO_LONG ? tooLong() : broken();
          return counted();
        }
      }
    }
    return false;
  }

  private boolean counted() {
    if (origins != null) {
      origins.count(problem == null ? type : null);
    }
    return true;
  }

  private void select() {
    RecordType selected = selector.select(frame);
    if (selected == null) {
      byte[] raw = Arrays.copyOfRange(frame.bytes(), frame.from(), frame.to());
      problem = Problem.of(source, offset, line, null, Code.UNKNOWN_TYPE, selector.reason(), raw);
    } else if (type != selected) {
      type = selected;
    }
  }

  private Problem tooLong() throws IOException {
    int limit = schema.file().maxRecordLength();
    byte[] raw = sample(Math.min(limit, RAW_SAMPLE));
    discard(Long.MAX_VALUE);
    String advice = top == null ? " or check \"framing\" and \"lineDelimiter\"" : advice(top);
    String reason =
        "record takes "
            + (window.offset() - offset)
            + " bytes, past the limit of "
            + limit
            + "; raise \"maxRecordLength\""
            + advice;
    return Problem.of(source, offset, line, null, Code.RECORD_TOO_LONG, reason, raw);
  }

  private Problem broken() throws IOException {
    byte[] raw = sample(RAW_SAMPLE);
    feed.skipTo(Long.MAX_VALUE);
    finished = true;
    long left = window.offset() - offset;
    String reason =
        (conflict == null ? frame.reason() : conflict)
            + "; "
            + left
            + (left == 1 ? " byte is" : " bytes are")
            + " left unread"
            + (top == null ? "" : advice(top));
    return Problem.of(
        source,
        offset,
        line,
        null,
        conflict == null ? Code.BROKEN_FRAMING : Code.BAD_CHARSET,
        reason,
        raw);
  }

  private String advice(Window sample) {
    return HeaderVariants.advise(schema.file().framing(), encoding, sample);
  }

  private byte[] sample(int count) throws IOException {
    feed.require(count);
    return Arrays.copyOfRange(
        window.bytes(), window.position(), window.position() + Math.min(count, window.available()));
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
        : origins.origin(offset, line, sequencer == null ? Map.of() : sequencer.carried());
  }

  /** Decodes the record; false if it is bad, and {@link Row#problem} then says why. */
  public boolean decode(Decoder decoder, Row row) {
    if (sequencer != null && row == sequencer.row()) {
      return !row.cells().failed();
    }
    row.locate(source, offset, line);
    if (origins != null) {
      row.cells().origin(origin());
    }
    return decoder.decode(type, frame.bytes(), frame.from(), frame.to(), frame.knownAscii(), row);
  }

  /** A row for {@link #decode}. Where the scanner must decode to follow totals, it is its own. */
  public Row row() {
    return sequencer == null ? new Row(schema) : sequencer.row();
  }

  /** Makes the scanner's own decoding, if it does any, go into the caller's row from now on. */
  void use(Row row) {
    if (sequencer != null) {
      sequencer.use(row);
    }
  }

  /** Says that a later stage refused the record, so that its children become problems. */
  public void reject() {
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
  public void onComparison(Consumer<Comparison> listener) {
    if (sequencer != null) {
      sequencer.onComparison(listener);
    }
  }

  /** Passes over the rest of the split, and gives the place after it. */
  Position toEnd() throws IOException {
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
        lineStep == 0 ? -1 : line,
        framer.state(),
        sequencer == null ? "" : sequencer.save(),
        origins == null ? Tally.NONE : origins.tally());
  }

  @Override
  public void close() throws IOException {
    feed.close();
  }
}
