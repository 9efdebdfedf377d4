package io.platen.read;

import io.platen.internal.compile.Fused;
import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Utf8Text;
import io.platen.internal.row.Values;
import io.platen.internal.text.Columns;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Copies texts, whole numbers and decimals from rows of one type into columns of longs, for an
 * engine that works in batches. It gives the same values as the row's getters, by code that is
 * compiled for the fields.
 */
public final class ColumnFiller {
  /**
   * One copy of a whole record costs less than one for each text, whose lengths all differ, if it
   * has fewer columns than this for each wanted text.
   */
  private static final int COLUMNS_A_TEXT = 48;

  /**
   * Where a field's values go: a text as its span in the {@link Texts}, and a decimal as its digits
   * at the field's {@link Leaf#scale}.
   *
   * @param nulls is given the index of each null, whose value is left as it was
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Column(Leaf leaf, long[] values, IntConsumer nulls) {}

  /**
   * The UTF-8 bytes of all texts in a batch, with gaps between them. A span is a long, with the
   * index of a text's first byte in its lower half, and the index after its last in the upper.
   */
  public static final class Texts {
    private byte[] bytes = new byte[1 << 12];
    private int size;

    public Texts() {}

    /** Adds any bytes, and returns their span. */
    public long add(byte[] value) {
      return add(value, 0, value.length);
    }

    private long add(byte[] from, int start, int length) {
      reserve(length);
      System.arraycopy(from, start, bytes, size, length);
      return spanTo(size + length);
    }

    private long add(Cells cells, int slot) {
      reserve(Utf8Text.room(cells, slot));
      return spanTo(Utf8Text.copy(cells, slot, bytes, size));
    }

    private void reserve(int room) {
      if (bytes.length - size < room) {
        bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + room));
      }
    }

    private long spanTo(int end) {
      long span = (long) end << Integer.SIZE | size;
      size = end;
      return span;
    }

    /** The array itself, which the next addition may replace. */
    public byte[] bytes() {
      return bytes;
    }

    public int size() {
      return size;
    }

    public void clear() {
      size = 0;
    }
  }

  private record NumberStep(int slot, int scale, int column) implements Step<ColumnFiller> {
    @Override
    public void run(Cells cells, ColumnFiller to, int index, int unused) {
      if (cells.tag(slot) == scale) {
        to.values[column][index] = cells.value(slot);
      } else {
        to.putOther(cells, column, index);
      }
    }

    @Override
    public int weight() {
      return 1;
    }
  }

  private record TextStep(int slot, int column) implements Step<ColumnFiller> {
    @Override
    public void run(Cells cells, ColumnFiller to, int index, int unused) {
      if (cells.tag(slot) == 0 && to.copied) {
        to.values[column][index] = cells.value(slot) + to.shift;
      } else {
        to.putOther(cells, column, index);
      }
    }

    @Override
    public int weight() {
      return 1;
    }
  }

  private final Texts bytes;
  private final Column[] columns;
  private final long[][] values;
  private final int[] scales;
  private final int mostCopied;
  private final Fused<ColumnFiller> steps;

  // Whether the current record was copied whole, and what that adds to both ends of a span.
  private boolean copied;
  private long shift;

  /** The fields must be of one record type, and such as this class {@link #takes}. */
  public ColumnFiller(Schema schema, List<Column> columns, Texts bytes) {
    List<Step<ColumnFiller>> all = new ArrayList<>();
    for (Column column : columns) {
      if (!takes(column.leaf())) {
        throw new IllegalArgumentException(
            "field \"" + column.leaf().path() + "\" is no text, whole number or decimal");
      }
      Leaf leaf = column.leaf();
      all.add(
          isText(leaf)
              ? new TextStep(leaf.slot(), all.size())
              : new NumberStep(leaf.slot(), scaleOf(leaf), all.size()));
    }
    this.bytes = bytes;
    this.columns = columns.toArray(Column[]::new);
    values = columns.stream().map(Column::values).toArray(long[][]::new);
    scales = columns.stream().mapToInt(c -> scaleOf(c.leaf())).toArray();
    mostCopied = COLUMNS_A_TEXT * (int) columns.stream().filter(c -> isText(c.leaf())).count();
    steps = schema.layout().compiled(all, () -> Steps.fuse(all, false));
  }

  /** Whether a field is a text, a whole number or a decimal. */
  public static boolean takes(Leaf leaf) {
    return switch (leaf.type()) {
      case STRING, CHARACTER, SHORT, INTEGER, LONG, DECIMAL -> true;
      default -> false;
    };
  }

  private static boolean isText(Leaf leaf) {
    return leaf.type() == FieldType.STRING || leaf.type() == FieldType.CHARACTER;
  }

  private static int scaleOf(Leaf leaf) {
    return leaf.type() == FieldType.DECIMAL ? leaf.scale() : 0;
  }

  /**
   * Puts a row's values at this index of their columns. The row must have the fields' layout.
   *
   * @throws ArithmeticException if a decimal does not {@linkplain Row#fits fit} a long at its scale
   */
  public void fill(Row row, int index) {
    Cells cells = row.cells();
    Columns record = cells.columns();
    int start = record.start();
    int length = record.used() - start;
    copied = record.isAscii() && length < mostCopied;
    if (copied) {
      shift = ((int) bytes.add(record.bytes(), start, length) - start) * (1L << 32 | 1);
    }
    steps.run(cells, this, index, 0);
  }

  private void putOther(Cells cells, int column, int index) {
    Leaf leaf = columns[column].leaf();
    if (cells.isNull(leaf.slot())) {
      columns[column].nulls().accept(index);
    } else {
      values[column][index] =
          isText(leaf)
              ? bytes.add(cells, leaf.slot())
              : Values.toUnscaled(cells, leaf.slot(), scales[column]);
    }
  }
}
