package io.platen.decode;

import io.platen.compile.Template;
import io.platen.problem.Fault;
import io.platen.row.Cells;
import io.platen.row.Moment;
import io.platen.text.Digits;
import java.lang.invoke.MethodHandles;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** A {@link Template} that reads a date or time by arithmetic on its digits. */
final class DateConversion implements Conversion {
  private static final DigitPattern PATTERN = Template.constants(MethodHandles.lookup());
  private static final int WIDTH = PATTERN.stencil().length();
  private static final DigitPattern.Word FIRST = PATTERN.word(0);
  private static final DigitPattern.Word SECOND = PATTERN.word(1);
  private static final DigitPattern.Word THIRD = PATTERN.word(2);
  private static final DigitPattern.Word FOURTH = PATTERN.word(3);

  private static final int YEAR_AT = PATTERN.at("u");
  private static final int YEAR_WIDTH = PATTERN.width("u");
  private static final int MONTH_AT = PATTERN.at("MN");
  private static final int DAY_AT = PATTERN.at("d");
  private static final int DAY_OF_YEAR_AT = PATTERN.at("D");
  private static final int HOUR_AT = PATTERN.at("H");
  private static final int MINUTE_AT = PATTERN.at("m");
  private static final int SECOND_AT = PATTERN.at("s");
  private static final int FRACTION_AT = PATTERN.at("S");
  private static final int FRACTION_WIDTH = PATTERN.width("S");

  /** Two bits for each month, from bit 2: the days that it has beyond 28, in a common year. */
  private static final int EXTRA_DAYS = 0b11_10_11_10_11_11_10_11_10_11_00_11_00;

  @Override
  public @Nullable Fault convert(Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    if (PATTERN.direct() && to - from == WIDTH && fitsStencil(view, from)) {
      return store(cells, view, from, slot);
    }
    byte[] widened = cells.scratch();
    if (PATTERN.widen(cells.columns(), from, to, widened)) {
      return store(cells, widened, 0, slot);
    }
    Conversion iso = PATTERN.iso();
    return iso == null
        ? PATTERN.target().malformed()
        : iso.convert(cells, view, from, to, blanks, slot);
  }

  private static boolean fitsStencil(byte[] view, int from) {
    long misfits = FIRST.misfits(view, from);
    misfits |= WIDTH > 8 ? SECOND.misfits(view, from + 8) : 0;
    misfits |= WIDTH > 16 ? THIRD.misfits(view, from + 16) : 0;
    misfits |= WIDTH > 24 ? FOURTH.misfits(view, from + 24) : 0;
    return misfits == 0;
  }

  private static @Nullable Fault store(Cells cells, byte[] digits, int from, int slot) {
    int year = year(digits, from);
    int month = MONTH_AT < 0 ? 1 : Digits.pair(digits, from + MONTH_AT);
    int day = DAY_AT < 0 ? 1 : Digits.pair(digits, from + DAY_AT);
    if (DAY_OF_YEAR_AT >= 0) {
      day = number(digits, from + DAY_OF_YEAR_AT, 3);
      for (; month < 12 && day > lengthOf(month, year); month++) {
        day -= lengthOf(month, year);
      }
    }
    int hour = HOUR_AT < 0 ? 0 : Digits.pair(digits, from + HOUR_AT);
    int minute = MINUTE_AT < 0 ? 0 : Digits.pair(digits, from + MINUTE_AT);
    int second = SECOND_AT < 0 ? 0 : Digits.pair(digits, from + SECOND_AT);
    int outside =
        (year - 1)
            | (month - 1)
            | (12 - month)
            | (day - 1)
            | (23 - hour)
            | (59 - minute)
            | (59 - second);
    if (outside < 0 || (day > commonLengthOf(month) && day > lengthOf(month, year))) {
      return DateTarget.IMPOSSIBLE;
    }
    int nanos =
        number(digits, from + FRACTION_AT, FRACTION_WIDTH)
            * (int) Digits.powerOfTen(9 - FRACTION_WIDTH);
    return PATTERN
        .target()
        .store(cells, slot, Moment.of(year, month, day, hour, minute, second), nanos);
  }

  private static int year(byte[] digits, int from) {
    if (YEAR_AT < 0) {
      return 1970;
    }
    int high = Digits.pair(digits, from + YEAR_AT);
    if (YEAR_WIDTH == 4) {
      return high * 100 + Digits.pair(digits, from + YEAR_AT + 2);
    }
    int sinceBase = high - PATTERN.baseYear() % 100;
    return PATTERN.baseYear() + sinceBase + (100 & (sinceBase >> 31));
  }

  private static int number(byte[] digits, int from, int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      value = value * 10 + digits[from + i] - '0';
    }
    return value;
  }

  private static int commonLengthOf(int month) {
    return 28 + (EXTRA_DAYS >> (2 * month) & 3);
  }

  private static int lengthOf(int month, int year) {
    return month == 2 && Year.isLeap(year) ? 29 : commonLengthOf(month);
  }
}
