package io.platen.internal.row;

import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.RecordType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One slot's content, set free from its row. For Platen's own stages; see {@link Cells} for the
 * value and the tag.
 */
public record Cell(long value, int tag, @Nullable Object object) {
  public static final Cell UNREADABLE = new Cell(0, Cells.FAILED, null);

  public static Cell of(Row row, int slot) {
    Cells cells = row.cells();
    if (!isReadable(row, slot)) {
      return UNREADABLE;
    }
    FieldType type = row.type().leaf(slot).field().type();
    if (!cells.isNull(slot) && (type == FieldType.STRING || type == FieldType.CHARACTER)) {
      return new Cell(0, Cells.OBJECT, Values.toText(cells, slot));
    }
    int tag = cells.tag(slot);
    return new Cell(cells.value(slot), tag, tag == Cells.OBJECT ? cells.object(slot) : null);
  }

  /** Whether the slot holds this record's value or null, whatever is wrong with other fields. */
  public static boolean isReadable(Row row, int slot) {
    return isReadable(row.type(), row.cells(), slot);
  }

  public static boolean isReadable(RecordType type, Cells cells, int slot) {
    return cells.tag(slot) != Cells.FAILED && !mayBeStale(type, cells);
  }

  /** Whether a fault may have left some slots with the values of an earlier record. */
  public static boolean mayBeStale(RecordType type, Cells cells) {
    return cells.failed() && (cells.failedAsAWhole() || type.layout().hasVariableRepeats());
  }

  public boolean isNull() {
    return tag < Cells.OBJECT;
  }

  public boolean isUnreadable() {
    return tag == Cells.FAILED;
  }

  /** The value of a Decimal or a whole number. */
  public @Nullable BigDecimal decimal() {
    return tag >= 0 ? BigDecimal.valueOf(value, tag) : (BigDecimal) object;
  }

  public void putIn(Cells cells, int slot) {
    if (object == null) {
      cells.put(slot, value, tag);
    } else {
      cells.putObject(slot, object instanceof byte[] bytes ? bytes.clone() : object);
    }
  }
}
