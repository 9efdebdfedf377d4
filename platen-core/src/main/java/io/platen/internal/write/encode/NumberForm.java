package io.platen.internal.write.encode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.compile.Template;
import io.platen.internal.layout.EditedPicture;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.layout.NumberStyle.Sign;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.problem.Code;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;

/**
 * The constants of a {@link NumberSpeller}, and the spelling of numbers that are very long, need
 * rounding, or fit only in a shorter form.
 *
 * @param width the characters that the field holds
 */
record NumberForm(Field field, int width, boolean zeroPadded, Fault tooWide) {
  /** By digit, and ten later for a negative number. */
  static String punches(NumberStyle style) {
    return style.asciiSigns() ? "0123456789pqrstuvwxy" : "{ABCDEFGHI}JKLMNOPQR";
  }

  static Speller speller(Field field, int width, boolean zeroPadded, Fault tooWide) {
    var form = new NumberForm(field, width, zeroPadded, tooWide);
    NumberStyle style = field.number();
    Speller digits =
        style.picture() != null
                || style.decimalSeparator() > '~'
                || style.groupingSeparator() != 0
                || style.sign().closing() > 0
            ? form::spellUnusual
            : Template.instantiate(NumberSpeller.class, Speller.class, form);
    if (!style.blankWhenZero()) {
      return digits;
    }
    return (cells, slot, draft) -> {
      // The digits come first, since they may round the value to zero.
      int count = digits.spell(cells, slot, draft);
      BigDecimal value = Decimals.exact(cells, slot, field);
      return value != null && value.signum() == 0 ? draft.spelt("") : count;
    };
  }

  static int startOfDigits(Sign sign, int negative) {
    return sign == Sign.LEADING ? negative : sign == Sign.LEADING_ALWAYS ? 1 : 0;
  }

  /** Gives their sign to digits that end at {@code to}, and returns the new end. */
  static int sign(NumberStyle style, byte[] out, int to, int negative) {
    Sign sign = style.sign();
    // The minus is two after the plus.
    byte mark = (byte) ('+' + 2 * negative);
    if (sign == Sign.LEADING_ALWAYS || (sign == Sign.LEADING && negative != 0)) {
      out[0] = mark;
    } else if (sign == Sign.TRAILING) {
      out[to] = mark;
      return to + 1;
    } else if (sign == Sign.OVERPUNCH || sign == Sign.OVERPUNCH_LEADING) {
      int at = sign == Sign.OVERPUNCH ? to - 1 : 0;
      out[at] = (byte) punches(style).charAt(out[at] - '0' + 10 * negative);
    }
    return to;
  }

  private Sign sign() {
    return field.number().sign();
  }

  private boolean isPunched() {
    return sign() == Sign.OVERPUNCH || sign() == Sign.OVERPUNCH_LEADING;
  }

  int spellUnusual(Cells cells, int slot, RecordBuffer draft) {
    draft.inDoubt = true;
    NumberStyle style = field.number();
    EditedPicture picture = style.picture();
    BigDecimal value = Decimals.exact(cells, slot, field);
    boolean negative = value == null ? cells.value(slot) < 0 : value.signum() < 0;
    if (value == null && picture == null && !isPunched()) {
      boolean nan = Double.isNaN(Double.longBitsToDouble(cells.value(slot)));
      return signed(nan ? "NaN" : "Infinity", negative && !nan, false, draft);
    } else if (value != null && picture == null && style.scale() == 0) {
      boolean minusZero = cells.tag(slot) == Cells.BITS && cells.value(slot) == Long.MIN_VALUE;
      return minusZero && sign() != Sign.NONE && fits("0", true)
          ? signed("0", true, zeroPadded, draft)
          : withPoint(value, cells, slot, draft);
    }
    BigDecimal scaled = Decimals.scaled(cells, slot, field, draft);
    if (scaled == null) {
      return Speller.REFUSED;
    } else if (picture == null) {
      String digits = scaled.unscaledValue().abs().toString();
      return signed(digits, scaled.signum() < 0, zeroPadded, draft);
    }
    String edited = picture.write(scaled);
    return edited == null
        ? draft.refuse(new Fault(Code.TOO_WIDE, "does not fit the picture " + picture))
        : draft.spelt(edited);
  }

  /** Tries ever shorter spellings of the same value, and then rounds if the field allows. */
  private int withPoint(BigDecimal value, Cells cells, int slot, RecordBuffer draft) {
    boolean negative = value.signum() < 0;
    String digits = shortened(value);
    if (!fits(digits, negative)
        && (field.type().isFloating() || field.number().fortran())
        && !isPunched()) {
      digits = withExponent(value.abs().stripTrailingZeros(), negative);
    }
    if (fits(digits, negative)) {
      return signed(digits, negative, zeroPadded, draft);
    }
    RoundingMode mode = Objects.requireNonNullElse(field.loss().rounding(), RoundingMode.DOWN);
    for (int decimals = Math.min(width, value.scale()); decimals >= 0; decimals--) {
      BigDecimal rounded = value.setScale(decimals, mode);
      if (fits(shortened(rounded), rounded.signum() < 0)) {
        if (field.loss().rounding() == null) {
          return draft.refuse(Faults.tooPrecise("has more decimals than it has room for"));
        }
        Decimals.replace(cells, slot, field, rounded);
        return signed(shortened(rounded), rounded.signum() < 0, zeroPadded, draft);
      }
    }
    return draft.refuse(tooWide);
  }

  private String shortened(BigDecimal value) {
    boolean negative = value.signum() < 0;
    String digits = value.abs().toPlainString();
    if (!fits(digits, negative) && !fits(withoutZero(digits), negative)) {
      digits = value.abs().stripTrailingZeros().toPlainString();
    }
    return fits(digits, negative) ? digits : withoutZero(digits);
  }

  private String withoutZero(String digits) {
    return digits.startsWith("0.") && sign() != Sign.OVERPUNCH_LEADING
        ? digits.substring(1)
        : digits;
  }

  private String withExponent(BigDecimal magnitude, boolean negative) {
    int exponent = magnitude.precision() - magnitude.scale() - 1;
    String usual = magnitude.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
    return fits(usual, negative) ? usual : magnitude.unscaledValue() + "E" + -magnitude.scale();
  }

  private int room(boolean negative) {
    if (sign().closing() > 0) {
      // Both parentheses, or CR.
      return negative ? width - 2 : width;
    }
    return width - startOfDigits(sign(), negative ? 1 : 0) - (sign() == Sign.TRAILING ? 1 : 0);
  }

  private boolean fits(String digits, boolean negative) {
    return digits.length() <= room(negative);
  }

  private int signed(String digits, boolean negative, boolean padded, RecordBuffer draft) {
    if (negative && sign() == Sign.NONE) {
      return draft.refuse(Faults.NEGATIVE);
    } else if (!fits(digits, negative)) {
      return draft.refuse(tooWide);
    }
    int spare = room(negative) - digits.length();
    // Blanks in the place of a closing mark keep the digits of all amounts in line.
    int blanks = negative || field.isRest() ? 0 : Math.min(spare, sign().closing());
    String plain = digits.replace('.', field.number().decimalSeparator());
    String body = padded ? "0".repeat(spare - blanks) + plain : grouped(plain, spare);
    String text =
        withSign(body, negative) + " ".repeat(Math.min(blanks, room(negative) - body.length()));
    if (field.number().decimalSeparator() > '~' || field.number().groupingSeparator() > '~') {
      return draft.spelt(text);
    }
    System.arraycopy(
        text.getBytes(ISO_8859_1), 0, draft.valueWithRoom(text.length()), 0, text.length());
    return text.length();
  }

  /** With separators, if there is room for all and the point is not implied. */
  private String grouped(String digits, int spare) {
    char separator = field.number().groupingSeparator();
    int units = 0;
    while (units < digits.length() && digits.charAt(units) >= '0' && digits.charAt(units) <= '9') {
      units++;
    }
    if (separator == 0 || field.number().scale() != 0 || (units - 1) / 3 > spare) {
      return digits;
    }
    var text = new StringBuilder(digits);
    for (int at = units - 3; at > 0; at -= 3) {
      text.insert(at, separator);
    }
    return text.toString();
  }

  private String withSign(String digits, boolean negative) {
    return switch (sign()) {
      case NONE -> digits;
      case LEADING -> negative ? "-" + digits : digits;
      case LEADING_ALWAYS -> (negative ? "-" : "+") + digits;
      case TRAILING -> digits + (negative ? "-" : "+");
      case PARENTHESES -> negative ? "(" + digits + ")" : digits;
      case CREDIT_DEBIT -> negative ? digits + "CR" : digits;
      case OVERPUNCH, OVERPUNCH_LEADING -> {
        byte[] text = digits.getBytes(ISO_8859_1);
        yield new String(
            text, 0, sign(field.number(), text, text.length, negative ? 1 : 0), ISO_8859_1);
      }
    };
  }
}
