package io.platen.apex;

import io.platen.internal.read.RecordDecoder;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.row.Origin;
import io.platen.problem.Problem;
import io.platen.row.Row;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A record's bytes with its place and type, or the problem that stands where a record could not be
 * found. One that arrives at a {@code BorrowingPort} is valid only until {@code process} returns.
 */
public final class PositionedRecord {
  private String source = "";
  private String charset = "";
  private long offset;
  private long line;
  private int type;
  private byte[] bytes = {};
  private int from;
  private int to;
  private @Nullable Problem problem;
  private @Nullable Origin origin;
  private transient long refusals;

  PositionedRecord() {}

  /** Stands for the records of a scanner, one after another. */
  PositionedRecord(RecordScanner scanner) {
    source = scanner.source();
    charset = scanner.encoding().charset().name();
  }

  /** Points at the scanner's current record, with no copy. */
  void pointAt(RecordScanner scanner) {
    Frame frame = scanner.frame();
    offset = scanner.offset();
    line = scanner.line();
    type = scanner.type().index();
    from = frame.from();
    to = frame.to();
    // Storing a reference costs the collector's barrier, and these seldom change.
    if (bytes != frame.bytes()) {
      bytes = frame.bytes();
    }
    if (problem != null || scanner.problem() != null) {
      problem = scanner.problem();
    }
    Origin autofilled = problem == null ? scanner.origin() : null;
    if (autofilled != null) {
      origin = autofilled;
    }
  }

  static PositionedRecord of(Problem problem) {
    var record = new PositionedRecord();
    record.source = problem.source();
    record.offset = problem.offset();
    record.line = problem.line();
    record.problem = problem;
    return record;
  }

  /** A copy that stays valid after the reader has moved on. */
  public PositionedRecord copy() {
    if (problem != null) {
      return of(problem);
    }
    var copy = new PositionedRecord();
    copy.source = source;
    copy.charset = charset;
    copy.offset = offset;
    copy.line = line;
    copy.type = type;
    copy.origin = origin;
    copy.bytes = bytes();
    copy.to = copy.bytes.length;
    return copy;
  }

  /** Its problem; null if it is good, and in the row. */
  @Nullable Problem decode(RecordDecoder decoder, Row row) {
    decoder.locate(row, offset, line, origin);
    return decoder.decode(row.schema().types().get(type), bytes, from, to, false, row);
  }

  /** Tells the reader that lent it that the record is bad after all. */
  void refuse() {
    refusals += problem == null ? 1 : 0;
  }

  /** How many of the records that it has stood for were refused. */
  long refusals() {
    return refusals;
  }

  /** Hashes the source and position, so that a replay sends each record to the same partition. */
  @Override
  public int hashCode() {
    return (int) (((source.hashCode() + offset) * 0x9E3779B97F4A7C15L) >>> 32);
  }

  /** Whether it has the same source and position. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PositionedRecord that
        && offset == that.offset
        && source.equals(that.source);
  }

  /** The file's name. */
  public String source() {
    return source;
  }

  /** The name of the charset, in the file's byte order. */
  public String charset() {
    return charset;
  }

  /** The record's first byte, from 0. */
  public long offset() {
    return offset;
  }

  /** From 1; 0 if the block was read without counting the lines before it. */
  public long line() {
    return line;
  }

  /** A copy of the record, without its line end or length header. */
  public byte[] bytes() {
    return problem == null ? Arrays.copyOfRange(bytes, from, to) : problem.raw().clone();
  }

  /** Why no record could be found or typed here; else null. */
  public @Nullable Problem problem() {
    return problem;
  }
}
