package io.platen.row;

import io.platen.internal.layout.TypeNames;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Filling;
import io.platen.internal.row.Getters;
import io.platen.internal.row.Moment;
import io.platen.internal.row.Utf8Text;
import io.platen.internal.row.Values;
import io.platen.internal.text.Columns;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One record's values, by {@linkplain RecordType#slot slot}. A reader fills the same row again for
 * each record, and the getters of primitives allocate nothing. To make a record, {@link #start} it
 * and {@link #set} its fields.
 *
 * <p>A getter throws {@link IllegalStateException} if it does not suit the field's type, or if it
 * returns a primitive and the field is null: null is never zero.
 */
public final class Row {
  private static final byte[] NO_BYTES = new byte[0];

  private final Schema schema;
  private final @Nullable Filling[] fillings;
  private final Cells cells;
  private final short[][] gettersByType;
  private RecordType type;
  private short[] getters;
  private String source = "";
  private long offset = -1;
  private long line;

  /**
   * A row that can hold any of the schema's types. It starts as the first, with every field null.
   */
  public Row(Schema schema) {
    this.schema = schema;
    fillings = new Filling[schema.types().size()];
    int slots = 0;
    for (RecordType each : schema.types()) {
      slots = Math.max(slots, each.layout().fields().slots());
    }
    cells =
        new Cells(
            slots, new Columns(schema.layout().encoding(), schema.layout().file().countsBytes()));
    type = schema.types().get(0);
    gettersByType = Getters.of(schema).byType();
    getters = gettersByType[0];
    for (int slot = 0; slot < slots; slot++) {
      cells.put(slot, 0, Cells.BLANK);
    }
  }

  public Schema schema() {
    return schema;
  }

  public RecordType type() {
    return type;
  }

  /** The name of the file that the record came from. */
  public String source() {
    return source;
  }

  /** The record's first byte, from 0; -1 if unknown. */
  public long offset() {
    return offset;
  }

  /** From 1, or the record's number where there are no lines; 0 if unknown. */
  public long line() {
    return line;
  }

  /** A copy of the record's bytes, without line end or length prefix; empty if it was not read. */
  public byte[] raw() {
    return cells.raw();
  }

  public boolean isNull(int slot) {
    return cells.isNull(slot);
  }

  /** The number of items in the repeat that has this slot. Later items' fields are null. */
  public int count(int slot) {
    if ((getters[slot] & Getters.COUNT) == 0) {
      throw misuse(slot, "is no repeat, and so has no count");
    }
    return (int) cells.value(slot);
  }

  /** The value in its type's {@linkplain FieldType#javaClass Java class}. */
  public @Nullable Object get(int slot) {
    return Values.getter(type.leaf(slot).field()).get(cells, slot);
  }

  /** The value of a field such as {@code qty} or {@code days[3].value}. */
  public @Nullable Object get(String path) {
    return get(type.slot(path));
  }

  /** A Short or an Integer. */
  public int getInt(int slot) {
    return (int) valueOf(slot, Getters.INT);
  }

  /** A Short, an Integer or a Long. */
  public long getLong(int slot) {
    return valueOf(slot, Getters.LONG);
  }

  /** The double nearest to any number. */
  public double getDouble(int slot) {
    valueOf(slot, Getters.DOUBLE);
    return Values.toDouble(cells, slot);
  }

  /** A Float. */
  public float getFloat(int slot) {
    valueOf(slot, Getters.FLOAT);
    return Values.toFloat(cells, slot);
  }

  /**
   * The unscaled value of a Decimal or whole number, to go with {@link #getScale}.
   *
   * @throws ArithmeticException if they do not fit a long
   */
  public long getUnscaled(int slot) {
    long value = valueOf(slot, Getters.DECIMAL);
    return cells.tag(slot) == Cells.OBJECT
        ? ((BigDecimal) cells.object(slot)).unscaledValue().longValueExact()
        : value;
  }

  /**
   * The unscaled value at the given scale, such as the field's {@link Leaf#scale}.
   *
   * @throws ArithmeticException if that would lose a digit, or they do not fit a long
   */
  public long getUnscaled(int slot, int scale) {
    valueOf(slot, Getters.DECIMAL);
    return Values.toUnscaled(cells, slot, scale);
  }

  /** Whether a column of {@code DECIMAL(precision, scale)} holds a Decimal or whole number. */
  public boolean fits(int slot, int precision, int scale) {
    valueOf(slot, Getters.DECIMAL);
    return Values.fits(cells, slot, precision, scale);
  }

  /** How many of {@link #getUnscaled(int)}'s digits are decimals. */
  public int getScale(int slot) {
    valueOf(slot, Getters.DECIMAL);
    return cells.tag(slot) == Cells.OBJECT
        ? ((BigDecimal) cells.object(slot)).scale()
        : cells.tag(slot);
  }

  /** A Decimal or a whole number. */
  public @Nullable BigDecimal getDecimal(int slot) {
    check(slot, Getters.DECIMAL);
    return Values.toDecimal(cells, slot);
  }

  public boolean getBoolean(int slot) {
    return valueOf(slot, Getters.BOOLEAN) != 0;
  }

  /** A String or a Character. */
  public @Nullable String getString(int slot) {
    check(slot, Getters.TEXT);
    return Values.toText(cells, slot);
  }

  /**
   * How many bytes {@link #getUtf8} needs free in the array, which is more than the text's length.
   */
  public int utf8Room(int slot) {
    valueOf(slot, Getters.TEXT);
    return Utf8Text.room(cells, slot);
  }

  /**
   * Copies a String or a Character as UTF-8, with no allocation. It may overwrite all of the {@link
   * #utf8Room}.
   *
   * @return the index after the text
   */
  public int getUtf8(int slot, byte[] into, int at) {
    valueOf(slot, Getters.TEXT);
    return Utf8Text.copy(cells, slot, into, at);
  }

  /** A date's days from 1970-01-01. */
  public int getEpochDay(int slot) {
    return Moment.epochDay(valueOf(slot, Getters.TIME));
  }

  /** The time of day, as the file has it. */
  public long getNanoOfDay(int slot) {
    return Moment.secondOfDay(valueOf(slot, Getters.TIME)) * 1_000_000_000L + cells.tag(slot);
  }

  /** The value's offset from UTC in seconds, in a field that {@link Leaf#hasZone has a zone}. */
  public int getOffsetSeconds(int slot) {
    return Moment.offsetSeconds(valueOf(slot, Getters.TIME));
  }

  /** The instant of a Date, or of another type in its "timeZone", or else as if in UTC. */
  public long getEpochMilli(int slot) {
    valueOf(slot, Getters.TIME);
    return Values.toEpochMilli(cells, slot);
  }

  /** Starts a record of this type, with every field null and every variable repeat empty. */
  public Row start(RecordType next) {
    begin(next);
    cells.columns().load(NO_BYTES, 0, 0);
    filling().clear(cells);
    return this;
  }

  /** Starts a record of the type that has this name. */
  public Row start(String typeName) {
    return start(schema.type(typeName));
  }

  /**
   * Sets a field from any value that it can hold without loss: a number from any kind of number, a
   * date from java.time or a Date, and any type from a String as {@code convert} writes it. A
   * variable repeat grows to include the field.
   *
   * @throws IllegalArgumentException if it cannot; {@link #problem} then has the cause
   */
  public Row set(int slot, @Nullable Object value) {
    boolean failedBefore = cells.failed();
    return offer(slot, value) ? this : throwMisfit(slot, failedBefore);
  }

  /** Sets a field such as {@code qty} or {@code days[3].value}. */
  public Row set(String path, @Nullable Object value) {
    return set(type.slot(path), value);
  }

  /** Sets a number with no allocation. */
  public Row setLong(int slot, long value) {
    boolean failedBefore = cells.failed();
    filling().open(cells, slot).setLong(cells, slot, value);
    return cells.tag(slot) != Cells.FAILED ? this : throwMisfit(slot, failedBefore);
  }

  public Row setDouble(int slot, double value) {
    boolean failedBefore = cells.failed();
    filling().open(cells, slot).setDouble(cells, slot, value);
    return cells.tag(slot) != Cells.FAILED ? this : throwMisfit(slot, failedBefore);
  }

  /**
   * Like {@link #set}, but does not throw for a bad value.
   *
   * @return false if the field cannot hold the value; {@link #problem} gives the record's first
   *     fault
   */
  public boolean offer(int slot, @Nullable Object value) {
    if (value == null) {
      cells.put(type.leaf(slot).slot(), 0, Cells.BLANK);
    } else {
      filling().open(cells, slot).set(cells, slot, value);
    }
    return cells.tag(slot) != Cells.FAILED;
  }

  /** Sets the number of items in a repeat, and the field on which that depends. */
  public Row setCount(int slot, int count) {
    filling().setCount(cells, slot, count);
    return this;
  }

  public Row setCount(String path, int count) {
    return setCount(type.slot(path), count);
  }

  private Row throwMisfit(int slot, boolean failedBefore) {
    throw new IllegalArgumentException(
        failedBefore
            ? "field \"" + type.leaf(slot).path() + "\" cannot hold its value"
            : problem().reason());
  }

  private Filling filling() {
    Filling filling = fillings[type.index()];
    if (filling == null) {
      filling = Filling.of(schema, type);
      fillings[type.index()] = filling;
    }
    return filling;
  }

  private long valueOf(int slot, int getter) {
    check(slot, getter);
    if (cells.isNull(slot)) {
      throw misuse(slot, "is null; ask isNull first");
    }
    return cells.value(slot);
  }

  private void check(int slot, int getter) {
    if ((getters[slot] & getter) == 0) {
      throw wrongGetter(slot);
    }
  }

  private IllegalStateException wrongGetter(int slot) {
    String is = TypeNames.withArticle(type.leaf(slot).type());
    return misuse(slot, "is " + is + ", which this getter does not give");
  }

  private IllegalStateException misuse(int slot, String what) {
    return new IllegalStateException("field \"" + type.leaf(slot).path() + "\" " + what);
  }

  /**
   * The storage.
   *
   * @hidden
   */
  public Cells cells() {
    return cells;
  }

  /**
   * Starts a record of this type. Its slots are not cleared.
   *
   * @hidden
   */
  public void begin(RecordType next) {
    if (type != next) {
      type = next;
      getters = gettersByType[next.index()];
    }
    cells.clearFault();
  }

  /** Says where the record came from. */
  @SuppressWarnings("ReferenceEquality") // Only to spare a store.
  public void locate(String name, long firstByte, long lineNumber) {
    if (source != name) {
      source = name;
    }
    offset = firstByte;
    line = lineNumber;
  }

  /**
   * For a format that cannot hold a field's value: marks the field as bad, so that {@link #problem}
   * says {@code field "PATH" WHAT: "VALUE"; ADVICE}. The field is null afterwards.
   *
   * @param advice may be empty
   * @return false, for {@link io.platen.format.Formatter#write} to return
   */
  public boolean refuse(int slot, Code code, String what, String advice) {
    var fault = new Fault(code, what, advice.isEmpty() ? "" : "; " + advice);
    cells.fail(slot, fault, Values.spell(type.leaf(slot).field(), cells, slot), -1);
    return false;
  }

  /**
   * Why this row was refused by whatever last handled it, such as a formatter or {@link #offer}.
   */
  public Problem problem() {
    return cells.problem(type, schema.namesTypes() ? type.name() : null, source, offset, line);
  }
}
