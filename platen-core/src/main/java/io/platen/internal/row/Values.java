package io.platen.internal.row;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import io.platen.internal.layout.DatePattern;
import io.platen.internal.layout.DateStyle;
import io.platen.internal.layout.Field;
import io.platen.internal.text.Digits;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Java values from cells, unchecked: the caller knows the field's type. */
public final class Values {
  /** The greatest scale, and the greatest unscaled value, that a double holds exactly. */
  public static final int DOUBLE_SCALE = 22;

  public static final long DOUBLE_DIGITS = 1L << 53;

  /** The same for a float. */
  public static final int FLOAT_SCALE = 10;

  public static final long FLOAT_DIGITS = 1L << 24;

  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private Values() {}

  /** Gives a field's value in its type's own Java class. */
  public static Getter getter(Field field) {
    return switch (field.type()) {
      case STRING -> texts(field.length());
      case INTEGER -> (c, slot) -> c.isNull(slot) ? null : SmallIntegers.box(toInt(c, slot));
      case LONG -> (c, slot) -> c.isNull(slot) ? null : (Object) c.value(slot);
      case SHORT -> (c, slot) -> c.isNull(slot) ? null : (Object) toShort(c, slot);
      case DOUBLE -> (c, slot) -> c.isNull(slot) ? null : (Object) toExactDouble(c, slot);
      case FLOAT -> (c, slot) -> c.isNull(slot) ? null : (Object) toFloat(c, slot);
      case DECIMAL -> Values::toDecimal;
      case BOOLEAN -> (c, slot) -> c.isNull(slot) ? null : (Object) toBoolean(c, slot);
      case CHARACTER -> (c, slot) -> c.isNull(slot) ? null : (Object) toChar(c, slot);
      case DATE -> (c, slot) -> toDate(c, slot, field.date());
      case LOCAL_DATE -> Values::toLocalDate;
      case LOCAL_TIME -> Values::toLocalTime;
      case LOCAL_DATE_TIME -> Values::toLocalDateTime;
      case BYTES, FILLER -> (c, slot) -> c.isNull(slot) ? null : c.object(slot);
    };
  }

  private static Getter texts(int length) {
    return length == 1 ? Values::toLetter : length == 2 ? Values::toCode : Values::toText;
  }

  /** A value for a message or a name: dates in ISO, bytes in hex, and null as nothing. */
  public static String spell(Field field, Cells cells, int slot) {
    Object value = getter(field).get(cells, slot);
    if (value != null && field.type().isTemporal()) {
      DatePattern pattern = field.date().pattern();
      Object moment =
          field.date().hasZone() ? toOffsetDateTime(cells, slot) : toLocalDateTime(cells, slot);
      value =
          !pattern.hasTime()
              ? toLocalDate(cells, slot)
              : pattern.hasDate() ? moment : toLocalTime(cells, slot);
    }
    return value instanceof byte[] bytes
        ? HexFormat.of().withUpperCase().formatHex(bytes)
        : value instanceof BigDecimal number ? number.toPlainString() : Objects.toString(value, "");
  }

  public static short toShort(Cells cells, int slot) {
    return (short) cells.value(slot);
  }

  public static int toInt(Cells cells, int slot) {
    return (int) cells.value(slot);
  }

  public static long toLong(Cells cells, int slot) {
    return cells.value(slot);
  }

  public static boolean toBoolean(Cells cells, int slot) {
    return cells.value(slot) != 0;
  }

  public static char toChar(Cells cells, int slot) {
    return cells.tag(slot) == Cells.OBJECT
        ? ((String) cells.object(slot)).charAt(0)
        : (char) cells.columns().codePointAt(cells.spanFrom(slot));
  }

  /** The double nearest to any number. */
  public static double toDouble(Cells cells, int slot) {
    long value = cells.value(slot);
    int scale = cells.tag(slot);
    return scale == Cells.BITS
            || (scale >= 0
                && scale <= DOUBLE_SCALE
                && value <= DOUBLE_DIGITS
                && value >= -DOUBLE_DIGITS)
        ? toExactDouble(cells, slot)
        : NumberInput.parseDouble(String.valueOf(toDecimal(cells, slot)), true);
  }

  /**
   * For any number but a Long or a Decimal. Both operands are exact, and so is the rounding of
   * their quotient.
   */
  public static double toExactDouble(Cells cells, int slot) {
    int scale = cells.tag(slot);
    return scale == Cells.BITS
        ? Double.longBitsToDouble(cells.value(slot))
        : cells.value(slot) / POWERS_OF_TEN[scale];
  }

  /** For a Float or a Short, whose digits are within {@link #FLOAT_DIGITS} unless they are bits. */
  public static float toFloat(Cells cells, int slot) {
    int scale = cells.tag(slot);
    return scale == Cells.BITS
        ? (float) Double.longBitsToDouble(cells.value(slot))
        : cells.value(slot) / (float) POWERS_OF_TEN[scale];
  }

  /** The decimal with the fewest digits that means this finite double, or float. */
  public static BigDecimal shortest(double value, boolean single) {
    String text =
        single ? NumberOutput.toString((float) value, true) : NumberOutput.toString(value, true);
    return new BigDecimal(text).stripTrailingZeros();
  }

  public static @Nullable BigDecimal toDecimal(Cells cells, int slot) {
    int tag = cells.tag(slot);
    if (tag >= 0) {
      return BigDecimal.valueOf(cells.value(slot), tag);
    }
    return tag == Cells.OBJECT ? (BigDecimal) cells.object(slot) : null;
  }

  /** Whether a Decimal or whole number has a form with these digits and decimals. */
  public static boolean fits(Cells cells, int slot, int precision, int scale) {
    int added = scale - cells.tag(slot);
    if (cells.tag(slot) >= 0 && added >= 0 && added <= precision) {
      int digits = precision - added;
      long value = cells.value(slot);
      return digits >= Digits.MOST
          || (value < Digits.powerOfTen(digits) && value > -Digits.powerOfTen(digits));
    }
    BigDecimal value = Objects.requireNonNull(toDecimal(cells, slot));
    return value.signum() == 0
        || (value.precision() - value.scale() <= precision - scale
            && (value.scale() <= scale || value.stripTrailingZeros().scale() <= scale));
  }

  /** The digits of a Decimal or whole number with exactly so many decimals. */
  public static long toUnscaled(Cells cells, int slot, int scale) {
    int added = scale - cells.tag(slot);
    if (cells.tag(slot) >= 0 && added >= 0 && added < Digits.MOST) {
      long value = cells.value(slot);
      return added == 0 ? value : Math.multiplyExact(value, Digits.powerOfTen(added));
    }
    return Objects.requireNonNull(toDecimal(cells, slot)).movePointRight(scale).longValueExact();
  }

  public static @Nullable String toText(Cells cells, int slot) {
    return cells.tag(slot) == 0
        ? cells.columns().text(cells.spanFrom(slot), cells.spanTo(slot))
        : notASpan(cells, slot);
  }

  private static @Nullable String notASpan(Cells cells, int slot) {
    return cells.tag(slot) == Cells.OBJECT ? (String) cells.object(slot) : null;
  }

  private static @Nullable String toLetter(Cells cells, int slot) {
    return cells.tag(slot) == 0
        ? cells.columns().letter(cells.spanFrom(slot), cells.spanTo(slot))
        : notASpan(cells, slot);
  }

  private static @Nullable String toCode(Cells cells, int slot) {
    return cells.tag(slot) == 0
        ? cells.columns().code(cells.spanFrom(slot), cells.spanTo(slot))
        : notASpan(cells, slot);
  }

  public static long toEpochMilli(Cells cells, int slot) {
    int nanos = cells.tag(slot);
    return Moment.epochSecond(cells.value(slot)) * 1000 + (nanos == 0 ? 0 : nanos / 1_000_000);
  }

  @SuppressWarnings("JavaUtilDate") // The schema's type Date is java.util.Date, as in Malhar.
  private static @Nullable Date toDate(Cells cells, int slot, DateStyle style) {
    if (cells.isNull(slot)) {
      return null;
    }
    return Moment.year(cells.value(slot)) >= LegacyDates.FIRST_MODERN_YEAR
        ? new Date(toEpochMilli(cells, slot))
        : LegacyDates.early(cells.value(slot), cells.tag(slot), style);
  }

  public static @Nullable LocalDate toLocalDate(Cells cells, int slot) {
    return cells.isNull(slot) ? null : date(cells.value(slot));
  }

  public static @Nullable LocalTime toLocalTime(Cells cells, int slot) {
    return cells.isNull(slot) ? null : time(cells.value(slot), cells.tag(slot));
  }

  public static @Nullable LocalDateTime toLocalDateTime(Cells cells, int slot) {
    long moment = cells.value(slot);
    return cells.isNull(slot)
        ? null
        : LocalDateTime.of(date(moment), time(moment, cells.tag(slot)));
  }

  public static @Nullable OffsetDateTime toOffsetDateTime(Cells cells, int slot) {
    LocalDateTime local = toLocalDateTime(cells, slot);
    return local == null
        ? null
        : local.atOffset(ZoneOffset.ofTotalSeconds(Moment.offsetSeconds(cells.value(slot))));
  }

  public static @Nullable Instant toInstant(Cells cells, int slot) {
    return cells.isNull(slot)
        ? null
        : Instant.ofEpochSecond(Moment.epochSecond(cells.value(slot)), cells.tag(slot));
  }

  private static LocalDate date(long moment) {
    return LocalDate.of(Moment.year(moment), Moment.month(moment), Moment.day(moment));
  }

  private static LocalTime time(long moment, int nanos) {
    return LocalTime.of(Moment.hour(moment), Moment.minute(moment), Moment.second(moment), nanos);
  }
}
