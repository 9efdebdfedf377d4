package io.platen.internal.read.decode;

import com.fasterxml.jackson.core.io.NumberInput;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Values;
import io.platen.problem.Code;
import io.platen.schema.FieldType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Stores a number in a field's type, whatever its storage was, or says that it does not fit.
 *
 * @param most the greatest magnitude that a cell holds as it is
 * @param maxScale likewise the greatest scale
 */
record NumberTarget(FieldType type, boolean floating, long most, int maxScale, Fault outOfRange) {
  static final Fault TOO_MANY_DIGITS =
      new Fault(Code.OUT_OF_RANGE, "has more than " + NumberStyle.MAX_DIGITS + " digits");

  static NumberTarget of(FieldType type) {
    Fault outOfRange = new Fault(Code.OUT_OF_RANGE, "does not fit " + TypeNames.withArticle(type));
    return switch (type) {
      case SHORT -> new NumberTarget(type, false, Short.MAX_VALUE, 0, outOfRange);
      case INTEGER -> new NumberTarget(type, false, Integer.MAX_VALUE, 0, outOfRange);
      case LONG -> new NumberTarget(type, false, Long.MAX_VALUE, 0, outOfRange);
      case FLOAT ->
          new NumberTarget(type, true, Values.FLOAT_DIGITS, Values.FLOAT_SCALE, outOfRange);
      case DOUBLE ->
          new NumberTarget(type, true, Values.DOUBLE_DIGITS, Values.DOUBLE_SCALE, outOfRange);
      default -> new NumberTarget(type, false, Long.MAX_VALUE, NumberStyle.MAX_DIGITS, outOfRange);
    };
  }

  /**
   * {@code sign} is -1 for a negative number and 0 otherwise, so that it applies with no branch.
   */
  @Nullable Fault store(Cells cells, int slot, long magnitude, int sign, int scale) {
    if (magnitude > most
        || scale < 0
        || scale > maxScale
        || (floating && sign != 0 && magnitude == 0)) {
      return store(cells, slot, BigDecimal.valueOf(magnitude, scale), sign);
    }
    cells.put(slot, (magnitude ^ sign) - sign, scale);
    return null;
  }

  @Nullable Fault store(Cells cells, int slot, BigDecimal magnitude, int sign) {
    if (floating) {
      String text = magnitude.toString();
      double value =
          type == FieldType.FLOAT
              ? NumberInput.parseFloat(text, true)
              : NumberInput.parseDouble(text, true);
      cells.putDouble(slot, sign == 0 ? value : -value);
      return Double.isInfinite(value) || (value == 0 && magnitude.signum() != 0)
          ? outOfRange
          : null;
    }
    long scale = magnitude.scale();
    if (Math.max(scale, magnitude.precision() - Math.min(scale, 0)) > NumberStyle.MAX_DIGITS) {
      return TOO_MANY_DIGITS;
    }
    cells.putDecimal(slot, sign == 0 ? magnitude : magnitude.negate());
    long value = cells.value(slot);
    boolean fits =
        type == FieldType.DECIMAL || (cells.tag(slot) == 0 && value <= most && value >= -most - 1);
    return fits ? null : outOfRange;
  }
}
