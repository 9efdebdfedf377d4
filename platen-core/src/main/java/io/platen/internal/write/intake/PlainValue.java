package io.platen.internal.write.intake;

import io.platen.internal.layout.Field;
import io.platen.internal.read.decode.PlainSpelling;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Setter;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Sets a number, date or boolean through the reader's own conversion, with no String between.
 * Spreadsheets' other spellings, and all that is wrong, are for the field's {@link Setter}.
 */
final class PlainValue {
  /** No plain spelling is longer. */
  static final int LONGEST = 19;

  private static final int NO_DOUBT = -1;

  private final PlainSpelling spelling;
  private final boolean number;

  /** The setter of a date, which knows its zone; else null. */
  private final @Nullable Setter dates;

  private final int doubtfulScale;

  private PlainValue(Schema schema, Field field, char point, boolean mayGroup) {
    this.spelling = PlainSpelling.of(schema, field, point);
    this.number = field.type().isNumber();
    this.dates = field.type().isTemporal() ? Setter.of(schema, field) : null;
    this.doubtfulScale = mayGroup ? 3 : NO_DOUBT;
  }

  /**
   * Null for a field of another type.
   *
   * @param mayGroup whether a point before three digits could also be a mark for thousands
   */
  static @Nullable PlainValue of(Schema schema, Field field, char point, boolean mayGroup) {
    FieldType type = field.type();
    return type.isNumber() || type.isTemporal() || type == FieldType.BOOLEAN
        ? new PlainValue(schema, field, point, mayGroup)
        : null;
  }

  /** False if the bytes are not plainly a value. The slot must then be set in another way. */
  boolean set(Cells cells, int slot, byte[] view, int from, int to) {
    if (!number) {
      return spelling.read(cells, slot, view, from, to)
          && (dates == null || dates.setMoment(cells, slot, cells.value(slot)));
    }
    // Signs come at random, so they are told apart without a branch.
    int sign = (((view[from] & 0xFF) ^ '-') - 1) >> 31;
    if (!spelling.read(cells, slot, view, from - sign, to)) {
      return false;
    }
    long digits = cells.value(slot);
    int scale = cells.tag(slot);
    cells.put(slot, (digits ^ sign) - sign, scale);
    // A reader rounds what a Float cannot hold, and minus zero is a value of its own to some types.
    return scale >= 0 && scale != doubtfulScale && digits + sign >= 0;
  }
}
