package io.platen.internal.read.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.layout.NumberStyle.Sign;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Digits;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import io.platen.problem.Code;
import org.jspecify.annotations.Nullable;

/**
 * The constants of a {@link NumberConversion}.
 *
 * @param blanksAmbiguous whether trailing blanks leave the place of an implied point in doubt
 * @param zoned whether an overpunched sign is the zone of an EBCDIC byte, whatever its character
 */
record NumberRules(
    NumberStyle style,
    int length,
    boolean whole,
    boolean zeroPadded,
    boolean blanksAmbiguous,
    boolean zoned,
    @Nullable DigitGroups groups,
    NumberTarget target,
    Fault malformed) {

  static final Fault AMBIGUOUS =
      new Fault(
          Code.AMBIGUOUS_BLANKS,
          "ends in blanks, which leaves its implied point in doubt",
          "; set \"blanks\": \"zero\" if they are zeros, or \"alignment\": \"left\" if they are padding");

  static NumberRules of(Field field, Encoding encoding) {
    NumberStyle style = field.number();
    return new NumberRules(
        style,
        field.length(),
        field.type().isWholeNumber(),
        field.padding().character() == '0',
        style.scale() != 0 && !style.blanksAreZeros() && !field.padding().statesLeft(),
        isZoned(field, encoding),
        style.groupingSeparator() == 0
            ? null
            : new DigitGroups(style.groupingSeparator(), field.padding().character() == '0'),
        NumberTarget.of(field.type()),
        new Fault(Code.BAD_NUMBER, "is not " + TypeNames.withArticle(field.type())));
  }

  /** A delimited field is read from a copy that has lost its bytes. */
  static boolean isZoned(Field field, Encoding encoding) {
    return encoding.isEbcdic() && encoding.isSingleByte() && !field.isUnbounded();
  }

  boolean isPunched() {
    return style.sign() == Sign.OVERPUNCH || style.sign() == Sign.OVERPUNCH_LEADING;
  }

  /** Among zoned digits an E is a 5 with a stray sign, and must not multiply the number. */
  boolean exponents() {
    return !whole
        && !isPunched()
        && (target.floating() || style.fortran() || !(zeroPadded || zoned));
  }

  /** {@code decimals} counts the digits after a written point, and is -1 if there is none. */
  boolean isAmbiguous(int decimals, int blanks) {
    return blanksAmbiguous && blanks > 0 && decimals < 0;
  }

  /** A point that is written wins over the implied one. */
  int scale(int decimals, int blanks) {
    if (decimals >= 0) {
      return style.sign() == Sign.OVERPUNCH ? decimals + 1 : decimals;
    }
    return style.blanksAreZeros() ? style.scale() - Math.max(0, blanks) : style.scale();
  }

  static boolean endsInCreditOrDebit(byte[] view, int from, int to) {
    int letters = (int) Words.get(view, to - 2) & 0xDFDF;
    return to - from > 2 && (letters == ('C' | 'R' << 8) || letters == ('D' | 'B' << 8));
  }

  /** Whether the first column that is no digit could stand between groups of digits. */
  private static boolean hasMark(byte[] view, int from, int to) {
    int at = Digits.end(view, from, to);
    return at < to && view[at] < '0';
  }

  /** The fault of a text that is no number, with the setting that would likely make it one. */
  Fault explain(byte[] view, int from, int to) {
    int last = view[to - 1];
    String advice = null;
    String grouped =
        groups == null
                && to - from > 4
                && Digits.end(view, to - 1, to) == to
                && hasMark(view, from + 1, to)
            ? GroupingAdvice.of(
                new String(view, from, to - from, ISO_8859_1), whole ? 0 : style.decimalSeparator())
            : null;
    if (view[from] == '(' && last == ')' && style.sign() != Sign.PARENTHESES) {
      advice = "; if parentheses make it negative, set \"sign\": \"parentheses\"";
    } else if (endsInCreditOrDebit(view, from, to) && style.sign() != Sign.CREDIT_DEBIT) {
      advice = "; if its letters make it negative, set \"sign\": \"creditDebit\"";
    } else if (grouped != null) {
      advice = grouped;
    } else if (groups != null
        && Words.indexOf(view, from, to, Words.repeat(groups.separator() & 0xFF)) < to) {
      advice = "; its \"groupingSeparator\" may stand only between groups of three digits";
    } else if (to - from > 1
        && Digits.end(view, from, to) == to - 1
        && style.sign() == Sign.LEADING) {
      if (last == '-' || last == '+') {
        advice = "; if its sign comes last, set \"sign\": \"trailing\"";
      } else if (last == '{' || last == '}' || (last >= 'A' && last <= 'R')) {
        advice = "; if its last digit carries the sign, set \"sign\": \"overpunch\"";
      }
    } else if (!whole
        && style.decimalSeparator() == '.'
        && Words.indexOf(view, from, to, Words.repeat(',')) < to
        && Words.indexOf(view, from, to, Words.repeat('.')) == to) {
      advice = "; if the comma is its point, set \"decimalSeparator\": \",\"";
    }
    return advice == null ? malformed : new Fault(malformed.code(), malformed.what(), advice);
  }
}
