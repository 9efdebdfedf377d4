package io.platen.row;

import io.platen.schema.DateStyle;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date that is given as text: in ISO's order, which nobody means otherwise, or else in the
 * field's own format. The order of a day and a month is never guessed.
 */
final class DateText {
  private static final Pattern ISO =
      Pattern.compile(
          "(?:(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:[T ]+(?=\\d)|$))?"
              + "(?:(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)? ?([AP]M)?(Z|[-+][\\d:]+)?)?",
          Pattern.CASE_INSENSITIVE);

  private final DateStyle style;
  private volatile @Nullable DateTimeFormatter own;

  DateText(DateStyle style) {
    this.style = style;
  }

  /** A value of java.time; null if the text is none. */
  @Nullable Object parse(String text) {
    Matcher iso = ISO.matcher(text);
    try {
      return text.isEmpty() ? null : iso.matches() ? fromIso(iso) : inOwnFormat(text);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static Object fromIso(Matcher iso) {
    LocalDate date =
        iso.start(1) < 0 ? null : LocalDate.of(number(iso, 1), number(iso, 2), number(iso, 3));
    if (date != null && iso.start(4) < 0) {
      return date;
    }
    int hour = number(iso, 4);
    if (iso.start(8) >= 0 && hour <= 12) {
      hour = hour % 12 + (iso.group(8).equalsIgnoreCase("PM") ? 12 : 0);
    }
    int nanos = iso.start(7) < 0 ? 0 : Integer.parseInt(iso.group(7) + "00000000", 0, 9, 10);
    LocalTime time = LocalTime.of(hour, number(iso, 5), number(iso, 6), nanos);
    if (iso.start(9) < 0) {
      return date == null ? time : date.atTime(time);
    }
    ZoneOffset offset = ZoneOffset.of(iso.group(9).replace('z', 'Z'));
    return date == null ? OffsetTime.of(time, offset) : OffsetDateTime.of(date, time, offset);
  }

  private static int number(Matcher iso, int group) {
    return iso.start(group) < 0 ? 0 : Integer.parseInt(iso.group(group));
  }

  private Object inOwnFormat(String text) {
    DateTimeFormatter formatter = own;
    if (formatter == null) {
      formatter = style.formatter();
      own = formatter;
    }
    return formatter.parseBest(
        text, ZonedDateTime::from, LocalDateTime::from, LocalDate::from, LocalTime::from);
  }
}
