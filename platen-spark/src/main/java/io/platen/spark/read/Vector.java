package io.platen.spark.read;

import io.platen.read.ColumnFiller;
import io.platen.read.ColumnFiller.Texts;
import io.platen.schema.Leaf;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch. Each value is a long: a number, a span of the batch's {@link Texts}, or an
 * array's count. Every array has room for its greatest count, so an item's place is arithmetic.
 */
final class Vector extends ColumnVector {
  private final long[] values;
  private final boolean[] nulls;
  private final @Nullable BigDecimal[] wide;
  private final Texts texts;
  private final Vector[] children;
  private final int room;
  private boolean hasNull;

  /** For an array, {@code room} is the most items that it can have. */
  Vector(DataType type, int capacity, Texts texts, List<Vector> children, int room) {
    super(type);
    this.values = new long[capacity];
    this.nulls = new boolean[capacity];
    this.wide = new BigDecimal[isWide(type) ? capacity : 0];
    this.texts = texts;
    this.children = children.toArray(Vector[]::new);
    this.room = type instanceof ArrayType ? room : 1;
  }

  /** Whether it is a decimal that a long may not hold. */
  static boolean isWide(DataType type) {
    return type instanceof DecimalType decimal && decimal.precision() > Decimal.MAX_LONG_DIGITS();
  }

  /** This vector as the place of a field's values. */
  ColumnFiller.Column of(Leaf leaf) {
    return new ColumnFiller.Column(leaf, values, this::putNull);
  }

  void put(int index, long value) {
    values[index] = value;
  }

  void putWide(int index, @Nullable BigDecimal value) {
    wide[index] = value;
  }

  void putNull(int index) {
    nulls[index] = true;
    hasNull = true;
  }

  /** Makes so many places, which the last batch had used, free of nulls. */
  void clear(int used) {
    if (hasNull) {
      Arrays.fill(nulls, 0, used, false);
      hasNull = false;
    }
    for (Vector child : children) {
      child.clear(used * room);
    }
  }

  @Override
  public boolean hasNull() {
    return hasNull;
  }

  @Override
  public int numNulls() {
    int count = 0;
    for (boolean isNull : nulls) {
      count += isNull ? 1 : 0;
    }
    return count;
  }

  @Override
  public boolean isNullAt(int index) {
    return hasNull && nulls[index];
  }

  @Override
  public boolean getBoolean(int index) {
    return values[index] != 0;
  }

  @Override
  public byte getByte(int index) {
    return (byte) values[index];
  }

  @Override
  public short getShort(int index) {
    return (short) values[index];
  }

  @Override
  public int getInt(int index) {
    return (int) values[index];
  }

  @Override
  public long getLong(int index) {
    return values[index];
  }

  @Override
  public float getFloat(int index) {
    return Float.intBitsToFloat((int) values[index]);
  }

  @Override
  public double getDouble(int index) {
    return Double.longBitsToDouble(values[index]);
  }

  @Override
  public @Nullable Decimal getDecimal(int index, int precision, int scale) {
    if (isNullAt(index)) {
      return null;
    }
    return wide.length == 0
        ? Decimal.createUnsafe(values[index], precision, scale)
        : Decimal.apply(wide[index], precision, scale);
  }

  @Override
  public @Nullable UTF8String getUTF8String(int index) {
    long span = values[index];
    return isNullAt(index)
        ? null
        : UTF8String.fromBytes(texts.bytes(), (int) span, (int) (span >>> 32) - (int) span);
  }

  @Override
  public byte @Nullable [] getBinary(int index) {
    long span = values[index];
    return isNullAt(index)
        ? null
        : Arrays.copyOfRange(texts.bytes(), (int) span, (int) (span >>> 32));
  }

  @Override
  public ColumnarArray getArray(int index) {
    return new ColumnarArray(children[0], index * room, (int) values[index]);
  }

  @Override
  public Vector getChild(int ordinal) {
    return children[ordinal];
  }

  @Override
  public ColumnarMap getMap(int index) {
    throw new IllegalStateException("no field is a map");
  }

  @Override
  public void close() {}
}
