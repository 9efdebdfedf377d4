package io.platen.internal.write.intake;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.platen.internal.layout.Field;
import io.platen.internal.read.decode.NumberTarget;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Moment;
import io.platen.internal.row.Setter;
import io.platen.internal.text.Digits;
import io.platen.internal.text.Words;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import java.math.BigDecimal;
import java.time.Year;
import java.util.Arrays;

/**
 * Gives a field's setter the values that are spelt as {@code convert} spells them, straight from a
 * line's columns. Any other spelling must go to it as a String.
 */
final class PlainValue {
  /** For the bits of a mark, one for each count of decimals that may follow it. */
  static final int ANY_DECIMALS = -1;

  private static final long TRUE = wordOf("true");
  private static final long FALSE = wordOf("false");
  private static final long DASHES = wordOf("0000-00-");
  private static final long COLONS = wordOf("00:00:00");

  /** Two bits for each month, from December down to one that is 0. */
  private static final int DAYS_PAST_28 = 0b11_10_11_10_11_11_10_11_10_11_00_11_00;

  private enum Kind {
    TEXT,
    NUMBER,
    DATE,
    BOOLEAN,
    CHARACTER,
    OTHER
  }

  private final Setter setter;
  private final Kind kind;
  private final long most;
  private final int mostScale;
  private final int afterPoint;
  private final int afterComma;

  /**
   * @param afterPoint which counts of decimals a point may have, as bits
   * @param afterComma likewise
   */
  PlainValue(Schema schema, Field field, int afterPoint, int afterComma) {
    this.setter = Setter.of(schema, field);
    this.afterPoint = afterPoint;
    this.afterComma = afterComma;
    FieldType type = field.type();
    NumberTarget held = type.isNumber() ? NumberTarget.of(type) : null;
    this.most = held == null ? 0 : held.most();
    this.mostScale = held == null ? 0 : held.maxScale();
    this.kind =
        switch (type) {
          case STRING -> Kind.TEXT;
          case CHARACTER -> Kind.CHARACTER;
          case BOOLEAN -> Kind.BOOLEAN;
          default -> type.isNumber() ? Kind.NUMBER : type.isTemporal() ? Kind.DATE : Kind.OTHER;
        };
  }

  /** The bytes of up to eight ASCII characters, as {@link Words#get} gives them. */
  static long wordOf(String text) {
    return Words.get(Arrays.copyOf(text.getBytes(US_ASCII), Long.BYTES), 0);
  }

  Setter setter() {
    return setter;
  }

  /** Whether its plain spellings are words of JSON, but for zeros before a number. */
  boolean needsNoQuotes() {
    return kind == Kind.NUMBER || kind == Kind.BOOLEAN;
  }

  /**
   * Fills a slot from some of its row's columns, which are not none, or puts it at fault.
   *
   * @return false if the spelling is not plain, and nothing was done
   */
  boolean set(Cells cells, int slot, byte[] view, int from, int to) {
    if (kind == Kind.NUMBER) {
      return setNumber(cells, slot, view, from, to);
    } else if (kind == Kind.TEXT || (kind == Kind.CHARACTER && to - from == 1 && view[from] > 0)) {
      cells.putSpan(slot, from, to);
      return true;
    }
    return kind == Kind.DATE
        ? setDate(cells, slot, view, from, to)
        : kind == Kind.BOOLEAN && setBoolean(cells, slot, view, from, to);
  }

  /** -1 for a minus, and else 0. Signs come at random, so they are told apart without a branch. */
  static int signOf(byte first) {
    return (((first & 0xFF) ^ '-') - 1) >> 31;
  }

  /** Digits with perhaps a minus before them, and a mark between them. */
  private boolean setNumber(Cells cells, int slot, byte[] view, int from, int to) {
    int sign = signOf(view[from]);
    int count = to - from + sign;
    long upper = Digits.load(view, to - 8, Math.max(0, Math.min(8, count - 8)));
    long lower = Digits.load(view, to, Math.min(8, count));
    long strays = Digits.strays(lower);
    int scale = 0;
    if (strays != 0) {
      scale = Words.after(strays);
      int mark = view[to - 1 - scale];
      int allowed = mark == '.' ? afterPoint : mark == ',' ? afterComma : 0;
      if (((allowed & ~1) >> scale & 1) == 0 || scale + 1 == count) {
        return false;
      }
      // The digits before the mark move up into its place.
      lower ^= (lower ^ lower << 8) & (-1L >>> (8 * scale));
    }
    if ((Digits.strays(upper) | Digits.strays(lower)) != 0) {
      return false;
    }
    long digits =
        count > 16
            ? longDigits(view, to, count)
            : Digits.value(upper, 8) * (scale == 0 ? 100_000_000 : 10_000_000)
                + Digits.value(lower, 8);
    return store(cells, slot, digits, sign, scale);
  }

  /** -1 unless they are a whole number that a long holds. */
  private static long longDigits(byte[] view, int to, int count) {
    return count > Digits.MOST ? -1 : Digits.many(view, to, count);
  }

  private boolean store(Cells cells, int slot, long digits, int sign, int scale) {
    // Minus zero is a value of its own to some types.
    if (digits < -sign) {
      return false;
    } else if (digits <= most && scale <= mostScale) {
      cells.put(slot, (digits ^ sign) - sign, scale);
    } else {
      setter.set(cells, slot, BigDecimal.valueOf((digits ^ sign) - sign, scale));
    }
    return true;
  }

  /** 2031-12-25 or 2031-12-25T13:45:00, where the T may be a blank. */
  private boolean setDate(Cells cells, int slot, byte[] view, int from, int to) {
    boolean timed = to - from == 19 && (view[from + 10] == 'T' || view[from + 10] == ' ');
    long date = Words.get(view, from) ^ DASHES;
    long day = Digits.load(view, from + 10, 2);
    long time = timed ? Words.get(view, from + 11) ^ COLONS : 0;
    long marks = (date & 0xFF0000FF00000000L) | (time & 0x0000FF0000FF0000L);
    if ((!timed && to - from != 10)
        || (marks | Digits.strays(date) | Digits.strays(day) | Digits.strays(time)) != 0) {
      return false;
    }
    long days = pairs(date);
    long times = pairs(time);
    int year = 100 * pair(days, 0) + pair(days, 2);
    int month = pair(days, 5);
    int dayOfMonth = pair(pairs(day), 6);
    int hour = pair(times, 0);
    int minute = pair(times, 3);
    int second = pair(times, 6);
    // Each term is negative where its part is impossible, so no branch depends on a value.
    int limits =
        (year - 1)
            | (month - 1)
            | (12 - month)
            | (dayOfMonth - 1)
            | (23 - hour)
            | (59 - minute)
            | (59 - second);
    int last = 28 + (DAYS_PAST_28 >> (2 * month) & 3);
    return limits >= 0
        && (dayOfMonth <= last || (month == 2 && dayOfMonth == 29 && Year.isLeap(year)))
        && setter.setMoment(
            cells, slot, Moment.of(year, month, dayOfMonth, hour, minute, second), !timed);
  }

  /** In each byte, the number that its digit and the next make. */
  private static long pairs(long digits) {
    return 10 * digits + (digits >>> 8);
  }

  private static int pair(long pairs, int at) {
    return (int) (pairs >>> (8 * at)) & 0xFF;
  }

  private static boolean setBoolean(Cells cells, int slot, byte[] view, int from, int to) {
    int truth = (to - from + 1) & 1;
    long word = Words.get(view, from) & Words.first(5 - truth);
    if (to - from + truth != 5 || word != FALSE + truth * (TRUE - FALSE)) {
      return false;
    }
    cells.put(slot, truth, 0);
    return true;
  }
}
