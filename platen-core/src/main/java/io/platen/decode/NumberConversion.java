package io.platen.decode;

import io.platen.compile.Template;
import io.platen.problem.Fault;
import io.platen.row.Cells;
import io.platen.schema.NumberStyle;
import io.platen.schema.NumberStyle.Sign;
import io.platen.text.Digits;
import io.platen.text.Words;
import java.lang.invoke.MethodHandles;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Template} for a number in text: a sign, digits with perhaps a point, and an exponent.
 */
final class NumberConversion implements Conversion {
  private static final NumberRules RULES = Template.constants(MethodHandles.lookup());
  private static final NumberStyle STYLE = RULES.style();
  private static final Sign SIGN = STYLE.sign();
  private static final boolean LEADING = SIGN == Sign.LEADING || SIGN == Sign.LEADING_ALWAYS;
  private static final boolean PUNCHED = SIGN == Sign.OVERPUNCH || SIGN == Sign.OVERPUNCH_LEADING;
  private static final long POINT = Words.repeat(STYLE.decimalSeparator());
  private static final int MAX_EXPONENT_DIGITS = 8;

  /** Among zoned digits an E is a 5 with a stray sign, and must not multiply the number. */
  private static final boolean EXPONENTS =
      !RULES.whole()
          && !PUNCHED
          && (RULES.target().floating() || !(RULES.zeroPadded() || RULES.zoned()));

  @Override
  public @Nullable Fault convert(Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    if (PUNCHED) {
      return punched(cells, view, from, to, blanks, slot);
    }
    Fault fault = signed(cells, view, from, to, blanks, slot);
    return fault != null && LEADING && RULES.zeroPadded()
        ? afterZeros(cells, view, from, to, blanks, slot, fault)
        : fault;
  }

  /** Padding may have been put before the sign: "00-5". */
  private static @Nullable Fault afterZeros(
      Cells cells, byte[] view, int from, int to, int blanks, int slot, Fault otherwise) {
    int at = Trim.start(view, from, to, Digits.ZEROS);
    return at > from && at < to && (view[at] == '-' || view[at] == '+')
        ? signed(cells, view, at, to, blanks, slot)
        : otherwise;
  }

  private static @Nullable Fault signed(
      Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    int mark = LEADING ? view[from] : SIGN == Sign.TRAILING ? view[to - 1] : 0;
    // Signs come at random in real data, so they are found without a branch.
    int sign = (((mark & 0xFF) ^ '-') - 1) >> 31;
    int signs = ((((mark & 0xFF) ^ '+') - 1) >>> 31) - sign;
    return LEADING
        ? unsigned(cells, view, from + signs, to, sign, 0, blanks, slot)
        // A blank may stand in the place of a trailing plus.
        : unsigned(
            cells,
            view,
            from,
            to - signs,
            sign,
            0,
            SIGN == Sign.TRAILING ? blanks - 1 + signs : blanks,
            slot);
  }

  private static @Nullable Fault punched(
      Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    boolean last = SIGN == Sign.OVERPUNCH;
    int code = Overpunch.codeAt(cells.columns(), view, last ? to - 1 : from, RULES.zoned());
    return code < 0
        ? RULES.malformed()
        : unsigned(
            cells,
            view,
            last ? from : from + 1,
            last ? to - 1 : to,
            -(code >> 4),
            code & 15,
            blanks,
            slot);
  }

  /**
   * {@code punch} is the digit that carried the sign, if there is one; it lies outside the range.
   */
  private static @Nullable Fault unsigned(
      Cells cells, byte[] view, int from, int to, int sign, int punch, int blanks, int slot) {
    int point = to;
    long magnitude = digits(view, from, to);
    if (magnitude < 0 && !RULES.whole()) {
      point = Words.indexOf(view, from, to, POINT);
      magnitude = aroundPoint(view, from, point, to);
    }
    int count = to - from - (point < to ? 1 : 0);
    if (magnitude < 0 || (PUNCHED ? count >= Digits.MOST - 1 : count <= 0)) {
      return unusual(cells, view, from, to, sign, punch, blanks, slot);
    }
    if (PUNCHED) {
      magnitude =
          SIGN == Sign.OVERPUNCH
              ? magnitude * 10 + punch
              : punch * Digits.powerOfTen(count) + magnitude;
    }
    return isAmbiguous(point, to, blanks)
        ? NumberRules.AMBIGUOUS
        : RULES.target().store(cells, slot, magnitude, sign, scale(point, to, blanks));
  }

  /** Negative unless these are digits that fit a long. */
  private static long digits(byte[] view, int from, int to) {
    int count = to - from;
    if (RULES.length() <= 8 && count <= 8) {
      return Digits.few(view, to, count);
    }
    if (count > Digits.MOST) {
      int zeros = count - Digits.MOST;
      return zeros <= Digits.MOST && Digits.many(view, from + zeros, zeros) == 0
          ? Digits.many(view, to, Digits.MOST)
          : -1;
    }
    return Digits.many(view, to, count);
  }

  private static long aroundPoint(byte[] view, int from, int point, int to) {
    int decimals = to - point - 1;
    if (decimals < 0 || decimals >= Digits.MOST) {
      return -1;
    }
    long whole = digits(view, from, point);
    long fraction = digits(view, point + 1, to);
    boolean fits = to - from < Digits.MOST || whole < Digits.powerOfTen(Digits.MOST - 1 - decimals);
    return (whole | fraction) < 0 || !fits ? -1 : whole * Digits.powerOfTen(decimals) + fraction;
  }

  private static boolean isAmbiguous(int point, int to, int blanks) {
    return RULES.blanksAmbiguous() && blanks > 0 && point == to;
  }

  /** A point that is written wins over the implied one. */
  private static int scale(int point, int to, int blanks) {
    if (point < to) {
      return SIGN == Sign.OVERPUNCH ? to - point : to - point - 1;
    }
    return STYLE.blanksAreZeros() ? STYLE.scale() - Math.max(0, blanks) : STYLE.scale();
  }

  /**
   * What is more than a long's worth of digits: fill around the sign, words, exponents and junk.
   */
  private static @Nullable Fault unusual(
      Cells cells, byte[] view, int from, int to, int sign, int punch, int blanks, int slot) {
    if (from == to) {
      return RULES.malformed();
    }
    int first = Digits.end(view, from, to);
    if (LEADING && Trim.isBlank(view[from])) {
      // The sign has a column of its own: "-   12".
      return unsigned(
          cells, view, Trim.start(view, from, to, Trim.NO_PADDING), to, sign, 0, blanks, slot);
    } else if (SIGN == Sign.TRAILING && Trim.isBlank(view[to - 1])) {
      return unsigned(
          cells,
          view,
          from,
          Trim.end(view, from, to, Trim.NO_PADDING),
          sign,
          0,
          blanks + to - Trim.end(view, from, to, Trim.NO_PADDING),
          slot);
    } else if (first == from && RULES.target().floating() && !PUNCHED) {
      String word = cells.columns().text(from, to);
      if (word.equals("NaN") || word.equals("Infinity")) {
        double value = Double.parseDouble(word);
        cells.putDouble(slot, sign == 0 ? value : -value);
        return null;
      }
    }
    return large(cells, view, from, first, to, sign, punch, blanks, slot);
  }

  /** {@code first} is the end of the first run of digits. */
  private static @Nullable Fault large(
      Cells cells,
      byte[] view,
      int from,
      int first,
      int to,
      int sign,
      int punch,
      int blanks,
      int slot) {
    boolean pointed = first < to && view[first] == (byte) POINT && !RULES.whole();
    int end = pointed ? Digits.end(view, first + 1, to) : first;
    long exponent = end == to ? 0 : exponent(view, end, to);
    int count = end - from - (pointed ? 1 : 0);
    if (exponent == Long.MIN_VALUE || (count == 0 && !PUNCHED)) {
      return RULES.explain(view, from, to);
    } else if (count > NumberStyle.MAX_DIGITS) {
      return NumberTarget.TOO_MANY_DIGITS;
    }
    int point = pointed ? first : end;
    int after = end == to ? blanks : 0;
    if (isAmbiguous(point, end, after)) {
      return NumberRules.AMBIGUOUS;
    }
    String text =
        cells.columns().text(from, first) + cells.columns().text(Math.min(first + 1, end), end);
    String all = SIGN == Sign.OVERPUNCH ? text + punch : PUNCHED ? punch + text : text;
    var magnitude =
        new BigDecimal(new BigInteger(all), (int) (scale(point, end, after) - exponent));
    return RULES.target().store(cells, slot, magnitude, sign);
  }

  /** The value of text such as "e-5"; Long.MIN_VALUE if it is none, or none is allowed. */
  private static long exponent(byte[] view, int from, int to) {
    if (!EXPONENTS || (view[from] | 0x20) != 'e' || from + 1 == to) {
      return Long.MIN_VALUE;
    }
    int count = to - from - (view[from + 1] == '-' || view[from + 1] == '+' ? 2 : 1);
    long value = count == 0 || count > MAX_EXPONENT_DIGITS ? -1 : Digits.few(view, to, count);
    return value < 0 ? Long.MIN_VALUE : view[from + 1] == '-' ? -value : value;
  }
}
