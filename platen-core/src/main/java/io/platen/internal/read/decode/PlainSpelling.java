package io.platen.internal.read.decode;

import io.platen.internal.layout.BooleanStyle;
import io.platen.internal.layout.DatePattern;
import io.platen.internal.layout.DateStyle;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.row.Cells;
import io.platen.internal.text.Words;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import java.util.List;
import java.util.Locale;

/** A reader's conversion, for a value that stands alone and is spelt as {@code convert} has it. */
public final class PlainSpelling {
  private static final int LONGEST_NUMBER = 16;

  private final Conversion conversion;

  /** That of a date; 0 for a conversion that takes words. */
  private final int width;

  private PlainSpelling(Conversion conversion, int width) {
    this.conversion = conversion;
    this.width = width;
  }

  /**
   * For a number, a boolean or a date of this field's type. A number has no sign, and a date is
   * that of a clock with no zone.
   *
   * @param point a number's decimal separator
   */
  public static PlainSpelling of(Schema schema, Field field, char point) {
    FieldType type = field.type().isTemporal() ? FieldType.LOCAL_DATE_TIME : field.type();
    String format =
        !type.isTemporal()
            ? ""
            : field.date().pattern().hasTime() ? "yyyy-MM-dd'T'HH:mm:ss" : "yyyy-MM-dd";
    return schema
        .layout()
        .compiled(
            List.of(PlainSpelling.class, type, format, point),
            () -> {
              var readers = new FieldReaders(schema.layout().encoding());
              Conversion conversion = readers.conversion(plain(field, type, format, point));
              return new PlainSpelling(conversion, format.replace("'", "").length());
            });
  }

  private static Field plain(Field field, FieldType type, String format, char point) {
    return new Field(
        type,
        LONGEST_NUMBER,
        field.padding(),
        field.nulls(),
        false,
        NumberStyle.plain(point),
        new DateStyle(DatePattern.of(format), false, null, Locale.ENGLISH, DateStyle.BASE_YEAR),
        BooleanStyle.PLAIN,
        null,
        field.loss(),
        null,
        null);
  }

  /** Fills a slot from some bytes with slack around them; false if they are spelt otherwise. */
  public boolean read(Cells cells, int slot, byte[] view, int from, int to) {
    int count = to - from;
    if (width > 0) {
      return count == width && conversion.convertUntrimmed(cells, view, from, slot);
    }
    return count > 0
        && count <= LONGEST_NUMBER
        && ((WordConversion) conversion)
            .convertWords(
                cells,
                Words.get(view, to - 16),
                Words.last(Math.max(0, count - 8)),
                Words.get(view, to - 8),
                Words.last(Math.min(8, count)),
                0,
                slot);
  }
}
