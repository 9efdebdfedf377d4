package io.platen.internal.structure;

import io.platen.internal.layout.Total;
import io.platen.internal.layout.Total.Term;
import io.platen.schema.Leaf;
import java.math.BigDecimal;

/** The running value of one term of a total. */
final class Sum {
  private final int scale;
  long units;

  /** What has another scale, or does not fit the units. */
  BigDecimal rest = BigDecimal.ZERO;

  long unreadable;

  // How those three stood at a mark, once they have changed after it.
  private long mark;
  private long markedUnits;
  private BigDecimal markedRest = BigDecimal.ZERO;
  private long markedUnreadable;

  Sum(Term term) {
    scale = term instanceof Total.Records of ? scaleOf(of) : 0;
  }

  /** Comes before each change, with the number of the last mark. */
  @SuppressWarnings("ReferenceEquality") // Only to spare a store.
  Sum changing(long lastMark) {
    if (mark != lastMark) {
      mark = lastMark;
      markedUnits = units;
      markedUnreadable = unreadable;
      if (markedRest != rest) {
        markedRest = rest;
      }
    }
    return this;
  }

  BigDecimal value() {
    BigDecimal counted = BigDecimal.valueOf(units, scale);
    return rest.signum() == 0 ? counted : counted.add(rest);
  }

  static int scaleOf(Total.Records term) {
    Leaf field = term.field();
    return field == null ? 0 : Math.max(0, field.field().number().scale());
  }

  /** Takes the value that another had at its last mark, which has this number. */
  void copyMarked(Sum other, long lastMark) {
    other.changing(lastMark);
    units = other.markedUnits;
    rest = other.markedRest;
    unreadable = other.markedUnreadable;
  }
}
