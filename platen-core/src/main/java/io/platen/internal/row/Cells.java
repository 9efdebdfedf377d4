package io.platen.internal.row;

import io.platen.internal.text.Columns;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The storage behind a {@link Row}, for Platen's own stages. Each slot has a value and a tag:
 *
 * <ul>
 *   <li>a number is its unscaled value and its scale, or the tag {@link #BITS} and a double;
 *   <li>a date is a {@link Moment} and its nanoseconds;
 *   <li>a text is a span of the {@link #columns}, and a boolean is 0 or 1;
 *   <li>what fits none of these has the tag {@link #OBJECT}: a BigDecimal, String or byte[].
 * </ul>
 */
public final class Cells {
  /** Null, since the field is blank. */
  public static final int BLANK = Integer.MIN_VALUE;

  /** Null, by a marker. */
  public static final int MARKED = BLANK + 1;

  /** No value: the field is at fault. */
  public static final int FAILED = BLANK + 2;

  public static final int OBJECT = -2;
  public static final int BITS = -1;

  private final long[] words;
  private final @Nullable Object[] objects;
  private final byte[] scratch = new byte[64];
  private Columns columns;
  private @Nullable Origin origin;
  private @Nullable Fault fault;
  private final FaultLocation blame = new FaultLocation();

  /** The faults after a record's first; null unless they are kept. */
  private @Nullable Map<FaultLocation, Fault> later;

  public Cells(int slots, Columns columns) {
    this.words = new long[2 * slots];
    this.objects = new Object[slots];
    this.columns = columns;
  }

  /** The record that the spans point into. */
  public Columns columns() {
    return columns;
  }

  /** Changes the columns, for a source in another byte order. */
  public void use(Columns other) {
    if (columns != other) {
      columns = other;
    }
  }

  /** What autofilled fields are filled from; null if unknown. */
  public @Nullable Origin origin() {
    return origin;
  }

  /** Sets it for the record that is decoded next. */
  public void origin(@Nullable Origin next) {
    origin = next;
  }

  /** Room in which a stage may respell one value. */
  public byte[] scratch() {
    return scratch;
  }

  public long value(int slot) {
    return words[2 * slot];
  }

  public int tag(int slot) {
    return (int) words[2 * slot + 1];
  }

  public boolean isNull(int slot) {
    return tag(slot) < OBJECT;
  }

  public Object object(int slot) {
    return Objects.requireNonNull(objects[slot]);
  }

  public int spanFrom(int slot) {
    return (int) value(slot);
  }

  public int spanTo(int slot) {
    return (int) (value(slot) >>> 32);
  }

  public void put(int slot, long value, int tag) {
    long[] array = words;
    array[2 * slot + 1] = tag;
    array[2 * slot] = value;
  }

  public void putSpan(int slot, int from, int to) {
    put(slot, (long) to << 32 | from, 0);
  }

  /** A span, or a blank if it is empty. Which comes at random, so this has no branch. */
  public void putSpanOrBlank(int slot, int from, int to) {
    int filled = (from - to) >> 31;
    put(slot, ((long) to << 32 | from) & filled, BLANK & ~filled);
  }

  public void putDouble(int slot, double value) {
    put(slot, Double.doubleToRawLongBits(value), BITS);
  }

  public void putObject(int slot, Object value) {
    objects[slot] = value;
    put(slot, 0, OBJECT);
  }

  /** Stores a decimal without an object where it fits a long. A negative scale becomes 0. */
  public void putDecimal(int slot, BigDecimal value) {
    BigDecimal plain = value.scale() < 0 ? value.setScale(0) : value;
    BigInteger unscaled = plain.unscaledValue();
    if (unscaled.bitLength() < Long.SIZE) {
      put(slot, unscaled.longValue(), plain.scale());
    } else {
      putObject(slot, plain);
    }
  }

  /** Puts the whole record at fault, in place of any field. */
  public void failRecord(Fault cause) {
    fault = cause;
    blame.slot = FaultLocation.WHOLE_RECORD;
    forgetLater();
  }

  /**
   * Puts a field at fault. Only a record's first fault is kept, unless {@link #keepAllFaults}.
   *
   * @param start the field's first column, from 0; -1 for where the schema has it
   */
  public void fail(int slot, Fault cause, @Nullable String text, int start) {
    put(slot, 0, FAILED);
    note(slot, cause, text, start);
  }

  /** Puts a field at fault for a value that stays, so that totals and states can still use it. */
  public void reject(int slot, Fault cause, String text) {
    note(slot, cause, text, -1);
  }

  /** Null if the fault is not kept. */
  private @Nullable FaultLocation note(int slot, Fault cause, @Nullable String text, int start) {
    FaultLocation location = blame;
    if (fault == null) {
      fault = cause;
    } else if (later == null) {
      return null;
    } else {
      location = new FaultLocation();
      later.put(location, cause);
    }
    location.slot = slot;
    // Past the record lie copies of fields, and only the first fault is told its true column.
    location.start = location == blame || start < columns.length() ? start : -1;
    location.text = text;
    location.to = location.from;
    return location;
  }

  /**
   * The same, where the field is these columns, which a problem shows as text or as bytes in hex.
   */
  public void fail(int slot, Fault cause, int from, int to, boolean inHex) {
    put(slot, 0, FAILED);
    FaultLocation location = note(slot, cause, "", from - columns.start());
    if (location != null) {
      location.from = from;
      location.to = to;
      location.inHex = inHex;
    }
  }

  /** Corrects the column of the field at fault, which was read from a copy. */
  public void moveFault(int start) {
    blame.start = start;
    if (later != null) {
      later.keySet().forEach(location -> location.start = -1);
    }
  }

  /** The record's first fault. */
  public Fault fault() {
    return Objects.requireNonNull(fault, "the row is not at fault");
  }

  public boolean failed() {
    return fault != null;
  }

  /** Whether the record is at fault in a way that may have left its fields unread. */
  public boolean failedAsAWhole() {
    return fault != null && blame.slot == FaultLocation.WHOLE_RECORD;
  }

  public void clearFault() {
    if (fault != null) {
      fault = null;
      forgetLater();
    }
  }

  private void forgetLater() {
    if (later != null) {
      later.clear();
    }
  }

  /** Keeps every fault of each record from now on, for {@link #laterProblems}. */
  public void keepAllFaults() {
    later = new LinkedHashMap<>();
  }

  /**
   * The problems of the fields that are at fault beside that of the record's first problem. All
   * share its bytes, since each field of a wide record may be bad.
   */
  public List<Problem> laterProblems(RecordType type, Problem first) {
    List<Problem> problems = new ArrayList<>();
    if (later != null) {
      var seen = new BitSet();
      seen.set(Math.max(0, blame.slot), blame.slot + 1);
      later.forEach(
          (location, cause) -> {
            if (!seen.get(location.slot)) {
              seen.set(location.slot);
              problems.add(
                  location.problem(
                      cause,
                      columns,
                      type,
                      first.type(),
                      first.source(),
                      first.offset(),
                      first.line(),
                      first.raw()));
            }
          });
    }
    return problems;
  }

  public Problem problem(
      RecordType type, @Nullable String typeName, String source, long offset, long line) {
    return blame.problem(fault(), columns, type, typeName, source, offset, line, raw());
  }

  /** A copy of the record's bytes. */
  public byte[] raw() {
    return Arrays.copyOfRange(columns.raw(), columns.rawStart(), columns.rawEnd());
  }
}
