package io.platen.internal.row;

import io.platen.internal.layout.Field;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;

/**
 * Puts a Java value into a field's slot, or puts the field at fault if the value would not be kept
 * whole. A String is read as {@code convert} spells the type.
 */
public interface Setter {
  void set(Cells cells, int slot, Object value);

  /** Whether some values of this class, which is not primitive, suit the field. */
  boolean takes(Class<?> type);

  default void setLong(Cells cells, int slot, long value) {
    set(cells, slot, value);
  }

  default void setDouble(Cells cells, int slot, double value) {
    set(cells, slot, value);
  }

  /**
   * Sets a date and time on the field's clock, as a {@link Moment} with no offset.
   *
   * @return false if that would take more than to store it, and nothing was done
   */
  default boolean setMoment(Cells cells, int slot, long moment) {
    return false;
  }

  static Setter of(Schema schema, Field field) {
    FieldType type = field.type();
    if (type.isNumber()) {
      return new NumberSetter(type, field.loss().rounding());
    }
    return switch (type) {
      case BOOLEAN -> new BooleanSetter(field.words());
      case BYTES -> new BytesSetter();
      default -> type.isTemporal() ? DateSetter.of(schema, field) : new TextSetter(type);
    };
  }
}
