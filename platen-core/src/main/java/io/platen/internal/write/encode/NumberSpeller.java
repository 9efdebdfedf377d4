package io.platen.internal.write.encode;

import io.platen.internal.compile.Template;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.layout.NumberStyle.Sign;
import io.platen.internal.row.Cells;
import io.platen.internal.row.ShortDoubles;
import io.platen.internal.text.DigitText;
import io.platen.internal.text.Digits;
import io.platen.schema.FieldType;
import java.lang.invoke.MethodHandles;

/** A {@link Template} that spells a number whose digits fit a long, and hands on any other. */
final class NumberSpeller implements Speller {
  private static final NumberForm FORM = Template.constants(MethodHandles.lookup());
  private static final FieldType TYPE = FORM.field().type();
  private static final boolean FLOATING = TYPE.isFloating();
  private static final NumberStyle STYLE = FORM.field().number();
  private static final boolean POINTED = !TYPE.isWholeNumber() && STYLE.scale() == 0;
  private static final boolean SIGN_ALWAYS =
      STYLE.sign() == Sign.LEADING_ALWAYS || STYLE.sign() == Sign.TRAILING;

  /** Below this, a whole double has room for its sign and for ".0", as Java spells it. */
  private static final long ROOM_FOR_POINT =
      POINTED
          ? Digits.powerOfTen(Math.max(0, Math.min(6, FORM.width() - (SIGN_ALWAYS ? 3 : 2))))
          : 0;

  @Override
  public int spell(Cells cells, int slot, RecordBuffer draft) {
    if (FLOATING && cells.tag(slot) == Cells.BITS) {
      double value = Double.longBitsToDouble(cells.value(slot));
      // A minus takes the room of a digit.
      int least =
          ROOM_FOR_POINT > 1 && value < ROOM_FOR_POINT && -10 * value < ROOM_FOR_POINT ? 1 : 0;
      ShortDoubles.simplify(cells, slot, TYPE == FieldType.FLOAT, least, Decimals.LONG_DIGITS);
    }
    int decimals = POINTED ? cells.tag(slot) : 0;
    long value = Decimals.unscaled(cells, slot, POINTED ? decimals : STYLE.scale());
    if (value != Decimals.UNUSUAL
        && decimals <= Decimals.LONG_DIGITS
        && (value >= 0 || STYLE.sign() != Sign.NONE)) {
      int count = signed(draft.value, value, decimals);
      count = count < 0 && POINTED ? withoutLastZeros(draft.value, value, decimals) : count;
      if (count >= 0) {
        return count;
      }
    }
    return FORM.spellUnusual(cells, slot, draft);
  }

  /** The characters that it took; -1 if the field has too few. */
  private static int signed(byte[] out, long value, int decimals) {
    int negative = (int) (value >>> 63);
    int from = NumberForm.startOfDigits(STYLE.sign(), negative);
    int to = digits(out, from, Math.abs(value), decimals, negative);
    int count = to < 0 ? -1 : NumberForm.sign(STYLE, out, to, negative);
    return count <= FORM.width() ? count : -1;
  }

  /** A column of a database or a DataFrame gives every value more decimals than most need. */
  private static int withoutLastZeros(byte[] out, long value, int decimals) {
    if (decimals < FORM.width() && Math.abs(value) < Digits.powerOfTen(decimals)) {
      // It may fit without its first zero, which is dropped before any other.
      return -1;
    }
    long digits = value;
    int left = decimals;
    for (; left > 0 && digits % 10 == 0; left--) {
      digits /= 10;
    }
    return signed(out, digits, left);
  }

  @Override
  public boolean mayBeAtEnd(int character) {
    return ("0123456789+-" + NumberForm.punches(STYLE)).indexOf(character) >= 0;
  }

  /** The index after the digits; -1 if they cannot be given their zeros. */
  private static int digits(byte[] out, int from, long magnitude, int decimals, int negative) {
    if (!FORM.zeroPadded()) {
      return decimals == 0
          ? DigitText.put(out, from, magnitude)
          : DigitText.putDecimal(out, from, magnitude, decimals, STYLE.decimalSeparator());
    }
    long units = decimals == 0 ? magnitude : magnitude / Digits.powerOfTen(decimals);
    int signs = STYLE.sign() == Sign.LEADING ? negative : SIGN_ALWAYS ? 1 : 0;
    int count = FORM.width() - signs - (decimals == 0 ? 0 : decimals + 1);
    if (count < 1
        || count > RecordBuffer.VALUE_ROOM / 2
        || (count <= Decimals.LONG_DIGITS && units >= Digits.powerOfTen(count))) {
      return -1;
    }
    int point = DigitText.putPadded(out, from, units, count);
    if (decimals == 0) {
      return point;
    }
    out[point] = (byte) STYLE.decimalSeparator();
    long fraction = magnitude - units * Digits.powerOfTen(decimals);
    return DigitText.putPadded(out, point + 1, fraction, decimals);
  }
}
