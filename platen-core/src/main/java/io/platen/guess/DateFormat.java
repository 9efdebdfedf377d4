package io.platen.guess;

import java.time.DateTimeException;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A way to write a date or a time, with the schema type that it gives. */
record DateFormat(String type, String pattern, boolean digitsOnly, DateTimeFormatter parser) {
  /** The stricter of two formats that read a value alike comes first. */
  static final List<DateFormat> ALL = all();

  /** Java takes 007 for a day or a month of no set width, and the reader does not. */
  private static final Pattern LONG_PART = Pattern.compile("(?<!\\d)0\\d\\d");

  boolean reads(String value) {
    if (value.length() > pattern.length() + 8 || !Character.isLetterOrDigit(value.charAt(0))) {
      return false;
    }
    try {
      TemporalAccessor parsed = parser.parse(value);
      return (!parsed.isSupported(ChronoField.YEAR) || isLikely(parsed.get(ChronoField.YEAR)))
          && (pattern.contains("dd") || pattern.contains("HH") || !LONG_PART.matcher(value).find());
    } catch (DateTimeException e) {
      return false;
    }
  }

  /** Digits alone are a date only if the year is a likely one. */
  boolean isLikely(int year) {
    return digitsOnly ? year >= 1900 && year < 2100 : year >= 1000;
  }

  boolean showsCentury() {
    return pattern.contains("yyyy") || !pattern.contains("y");
  }

  boolean dayFirst() {
    return pattern.startsWith("d");
  }

  private static List<DateFormat> all() {
    List<DateFormat> all = new ArrayList<>();
    List<String> withTimes =
        List.of(
            "yyyy-MM-dd",
            "yyyy/MM/dd",
            "dd/MM/yyyy",
            "MM/dd/yyyy",
            "dd.MM.yyyy",
            "dd-MM-yyyy",
            "MM-dd-yyyy",
            "dd-MMM-yyyy",
            "dd MMM yyyy",
            "yyyyMMdd");
    List<String> times = List.of("HH:mm", "HH:mm:ss", "HH:mm:ss.SSS", "HH:mm:ss.SSSSSS");
    for (String date : withTimes) {
      all.add(of("LocalDate", date));
      times.forEach(time -> all.add(of("LocalDateTime", date + " " + time)));
    }
    for (String date :
        List.of(
            "yyyy.MM.dd",
            "d/M/yyyy",
            "M/d/yyyy",
            "d.M.yyyy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "MMM dd, yyyy",
            "MMM d, yyyy",
            "MMM dd yyyy",
            "MMMM d, yyyy",
            "ddMMMyyyy",
            "ddMMyyyy",
            "MMddyyyy",
            "dd/MM/yy",
            "MM/dd/yy",
            "yy/MM/dd",
            "dd.MM.yy",
            "dd-MMM-yy")) {
      all.add(of("LocalDate", date));
    }
    for (String time : times) {
      all.add(of("LocalDateTime", "yyyy-MM-dd'T'" + time));
      all.add(of("LocalTime", time));
    }
    all.add(of("LocalDateTime", "yyyyMMddHHmmss"));
    all.add(of("LocalDateTime", "yyyyMMddHHmm"));
    all.add(of("LocalDateTime", "yyyy-MM-dd-HH.mm.ss.SSSSSS"));
    return List.copyOf(all);
  }

  private static DateFormat of(String type, String pattern) {
    return new DateFormat(
        type,
        pattern,
        pattern.matches("[yMdHms]+"),
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(pattern.replace('y', 'u'))
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT));
  }
}
