package io.platen.internal.layout;

import io.platen.schema.FieldType;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a date or time is spelt.
 *
 * @param iso whether the schema gives no format, so that ISO's optional seconds and fraction apply
 * @param zone the zone that the schema states
 * @param baseYear the first of the hundred years that two digits can mean
 */
public record DateStyle(
    DatePattern pattern, boolean iso, @Nullable ZoneId zone, Locale locale, int baseYear) {
  public static final int BASE_YEAR = 1950;
  public static final DateStyle NONE =
      new DateStyle(DatePattern.of(""), false, null, Locale.ENGLISH, BASE_YEAR);

  /** Whether the schema or the text itself says where on earth the time is meant. */
  public boolean hasZone() {
    return zone != null || pattern.hasOffset();
  }

  /**
   * A strict formatter for the pattern. Where the pattern lacks a year, month or day, 1970-01-01
   * lends it.
   */
  public DateTimeFormatter formatter() {
    var builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    if (iso && pattern.hasTime()) {
      return pattern.hasDate()
          ? DateTimeFormatter.ISO_LOCAL_DATE_TIME
          : DateTimeFormatter.ISO_LOCAL_TIME;
    }
    for (DatePattern.Part part : pattern.parts()) {
      if (part.isLiteral()) {
        builder.appendLiteral(part.text());
      } else if (part.letter() == 'u' && part.count() == 2) {
        builder.appendValueReduced(ChronoField.YEAR, 2, 2, baseYear);
      } else if (part.letter() == 'u') {
        builder.appendValue(ChronoField.YEAR, 4);
      } else {
        builder.appendPattern(part.text());
      }
    }
    if (!pattern.has("uY")) {
      builder.parseDefaulting(ChronoField.YEAR, 1970);
    }
    if (!pattern.has("MLDw")) {
      builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1);
    }
    if (!pattern.has("dDw")) {
      builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
    }
    return builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
  }

  /**
   * Parses a field's format.
   *
   * @throws IllegalArgumentException with what is wrong with it, in words that follow the format
   */
  public static DatePattern patternOf(String format, FieldType type) {
    DatePattern pattern;
    try {
      pattern = DatePattern.of(format);
      // The formatter knows which letters exist. The usual ones spare its start-up time.
      if (!format.matches("(yyyy|yy|MM|dd|HH|mm|ss|'T'|[-/:. ])*+")) {
        var unused = new DateStyle(pattern, false, null, Locale.ENGLISH, BASE_YEAR).formatter();
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new IllegalArgumentException("is not a date pattern (" + e.getMessage() + ")", e);
    }
    String flaw = pattern.flawFor(type);
    if (flaw != null) {
      throw new IllegalArgumentException(flaw);
    }
    return pattern;
  }
}
