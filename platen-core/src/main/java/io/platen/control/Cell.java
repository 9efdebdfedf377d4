package io.platen.control;

import io.platen.row.Cells;
import io.platen.row.Row;
import io.platen.row.Values;
import io.platen.schema.FieldType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One slot's content, set free from its row. See {@link Cells} for the value and the tag. */
record Cell(long value, int tag, @Nullable Object object) {
  static final Cell UNREADABLE = new Cell(0, Cells.FAILED, null);

  static Cell of(Row row, int slot) {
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
  static boolean isReadable(Row row, int slot) {
    Cells cells = row.cells();
    return !cells.failed()
        || !(cells.failedAsAWhole()
            || row.type().hasVariableRepeats()
            || cells.tag(slot) == Cells.FAILED);
  }

  boolean isNull() {
    return tag < Cells.OBJECT;
  }

  boolean isUnreadable() {
    return tag == Cells.FAILED;
  }

  /** The value of a Decimal or a whole number. */
  @Nullable BigDecimal decimal() {
    return tag >= 0 ? BigDecimal.valueOf(value, tag) : (BigDecimal) object;
  }

  void putIn(Cells cells, int slot) {
    if (object == null) {
      cells.put(slot, value, tag);
    } else {
      cells.putObject(slot, object);
    }
  }
}
