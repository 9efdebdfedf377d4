package io.platen.internal.row;

import io.platen.internal.layout.DatePattern;
import io.platen.internal.layout.DateStyle;
import io.platen.internal.layout.Field;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.Date;
import java.util.List;

/**
 * Sets a date or time. An instant is put on the clock of the field's zone.
 *
 * @param zoned whether the field's values are instants
 * @param keepsOffset whether the format holds an offset, so that a value keeps its own
 * @param drops whether a time may be dropped from a field that has only a date, and the reverse
 */
@SuppressWarnings("JavaUtilDate") // The schema's type Date is java.util.Date, as in Malhar.
record DateSetter(
    FieldType type,
    DateStyle style,
    FieldZone zone,
    DateText texts,
    boolean hasDate,
    boolean hasTime,
    boolean zoned,
    boolean keepsOffset,
    boolean drops)
    implements Setter {

  private static final long MODERN = firstSecondOf(LegacyDates.FIRST_MODERN_YEAR) + 86_400;
  private static final long FIRST = firstSecondOf(1);
  private static final long END = firstSecondOf(10_000);
  private static final long DAY_BITS = -1L << 17;
  private static final long EPOCH = Moment.of(1970, 1, 1, 0, 0, 0);
  private static final int OF_ZONE = Integer.MAX_VALUE;
  private static final List<Class<?>> INSTANTS =
      List.of(Instant.class, OffsetDateTime.class, ZonedDateTime.class, OffsetTime.class);

  static DateSetter of(Schema schema, Field field) {
    DateStyle style = field.date();
    DatePattern pattern = style.pattern();
    return new DateSetter(
        field.type(),
        style,
        FieldZone.of(schema, field),
        new DateText(style),
        pattern.hasDate(),
        pattern.hasTime(),
        field.type() == FieldType.DATE || style.hasZone(),
        pattern.hasOffset(),
        field.loss().rounding() != null);
  }

  private static long firstSecondOf(int year) {
    return LocalDate.of(year, 1, 1).toEpochDay() * 86_400;
  }

  @Override
  public boolean takes(Class<?> given) {
    return given.isAssignableFrom(String.class)
        || given.isAssignableFrom(LocalDateTime.class)
        || given == (hasDate ? LocalDate.class : LocalTime.class)
        || (zoned && (Date.class.isAssignableFrom(given) || INSTANTS.contains(given)));
  }

  @Override
  public void set(Cells cells, int slot, Object value) {
    if (zoned && value instanceof Date date) {
      setDate(cells, slot, date);
    } else if (hasDate && value instanceof LocalDate date) {
      setClock(cells, slot, date, LocalTime.MIDNIGHT, true, value);
    } else if (value instanceof LocalDateTime time) {
      setClock(cells, slot, time.toLocalDate(), time.toLocalTime(), false, value);
    } else if (!hasDate && value instanceof LocalTime time) {
      setClock(cells, slot, LocalDate.EPOCH, time, false, value);
    } else {
      setUnusual(cells, slot, value);
    }
  }

  @Override
  public boolean setMoment(Cells cells, int slot, long moment) {
    int offset = zone.offsetAt(moment, !hasTime);
    boolean whole = hasDate && (hasTime || (moment & DAY_BITS) == moment) && offset != Zone.SKIPPED;
    if (whole) {
      cells.put(slot, Moment.withOffset(moment, offset), 0);
    }
    return whole;
  }

  private void setUnusual(Cells cells, int slot, Object value) {
    if (value instanceof CharSequence text) {
      setText(cells, slot, text.toString().strip());
    } else if (!zoned && (value instanceof Date || INSTANTS.contains(value.getClass()))) {
      String advice = "; give a local time, or give the field a \"timeZone\"";
      Misfit.refuse(cells, slot, value, Code.BAD_DATE, "has no zone for this instant", advice);
    } else if (value instanceof Instant time) {
      int nanos = time.get(ChronoField.NANO_OF_SECOND);
      setInstant(cells, slot, time.getEpochSecond(), nanos, OF_ZONE, value);
    } else if (value instanceof OffsetDateTime time) {
      int offset = keepsOffset ? time.getOffset().getTotalSeconds() : OF_ZONE;
      int nanos = time.get(ChronoField.NANO_OF_SECOND);
      setInstant(cells, slot, time.toEpochSecond(), nanos, offset, value);
    } else if (value instanceof ZonedDateTime time) {
      setUnusual(cells, slot, time.toOffsetDateTime());
    } else if (!hasDate && value instanceof OffsetTime time) {
      setUnusual(cells, slot, time.atDate(LocalDate.EPOCH));
    } else {
      Misfit.ofClass(cells, slot, value, type);
    }
  }

  private void setText(Cells cells, int slot, String text) {
    Object parsed = texts.parse(text);
    if (text.isEmpty()) {
      cells.put(slot, 0, Cells.BLANK);
    } else if (parsed == null) {
      String what = "is not a possible " + (hasDate ? "date" : "time");
      String iso = !hasTime ? "2031-12-25" : hasDate ? "2031-12-25T13:45:00" : "13:45:00";
      String own = style.iso() ? "" : ", or as " + Quoting.quote(style.pattern().text());
      Misfit.refuse(cells, slot, text, Code.BAD_DATE, what, "; write it as " + iso + own);
    } else {
      set(cells, slot, parsed);
    }
  }

  private void setDate(Cells cells, int slot, Date date) {
    long millis = date.getTime();
    long second = Math.floorDiv(millis, 1000);
    int nanos =
        date.getClass() != Date.class && date instanceof Timestamp stamp
            ? stamp.getNanos()
            : (int) (millis - 1000 * second) * 1_000_000;
    if (second >= MODERN) {
      setInstant(cells, slot, second, nanos, OF_ZONE, date);
      return;
    }
    LocalDateTime early = LegacyDates.clockOf(second, zone.id());
    if (early == null) {
      outOfRange(cells, slot, date);
    } else {
      LocalTime time = early.toLocalTime().withNano(nanos);
      setClock(cells, slot, early.toLocalDate(), time, false, date);
    }
  }

  private void setInstant(Cells cells, int slot, long second, int nanos, int given, Object value) {
    int offset = given == OF_ZONE ? zone.offsetAtInstant(second) : given;
    long local = second + offset;
    if (local < FIRST || local >= END) {
      outOfRange(cells, slot, value);
    } else {
      store(cells, slot, Moment.ofLocalSecond(local), nanos, offset, value);
    }
  }

  private void setClock(
      Cells cells, int slot, LocalDate date, LocalTime time, boolean wholeDay, Object value) {
    if (date.getYear() < 1 || date.getYear() > 9999) {
      outOfRange(cells, slot, value);
      return;
    }
    long moment = Moment.of(date, time);
    int offset = zone.offsetAt(moment, wholeDay && !hasTime);
    if (offset == Zone.SKIPPED) {
      String what = "is a time that the clocks skipped in " + zone.id();
      Misfit.refuse(cells, slot, value, Code.BAD_DATE, what, "");
    } else {
      store(cells, slot, moment, time.get(ChronoField.NANO_OF_SECOND), offset, value);
    }
  }

  private void store(Cells cells, int slot, long moment, int nanos, int offset, Object value) {
    long kept = !hasTime ? moment & DAY_BITS : hasDate ? moment : (moment & ~DAY_BITS) | EPOCH;
    int keptNanos = !hasTime ? 0 : type == FieldType.DATE ? nanos - nanos % 1_000_000 : nanos;
    if (kept == moment && keptNanos == nanos) {
      cells.put(slot, Moment.withOffset(moment, offset), nanos);
      return;
    }
    int keptOffset = keepsOffset || kept == moment ? offset : zone.offsetAt(kept, true);
    // Where the clocks skipped midnight, a day's first instant has a later clock time.
    boolean same =
        keptNanos == nanos
            && Moment.localSecond(kept) - keptOffset == Moment.localSecond(moment) - offset;
    if (same || drops) {
      cells.put(slot, Moment.withOffset(kept, keptOffset), keptNanos);
    } else {
      String what = "has more than the format " + Quoting.quote(style.pattern().text()) + " holds";
      String advice = "; to drop the rest, give the field \"rounding\": \"down\"";
      Misfit.refuse(cells, slot, value, Code.TOO_PRECISE, what, advice);
    }
  }

  private static void outOfRange(Cells cells, int slot, Object value) {
    Misfit.refuse(cells, slot, value, Code.BAD_DATE, "is not a day of the years 1 to 9999", "");
  }
}
