package io.platen.schema;

import io.platen.internal.layout.DateStyle;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a date or time field. */
final class DateLoader {
  private DateLoader() {}

  static DateStyle load(Keys keys, FieldType type) {
    String format = keys.text("format", defaultFormat(type));
    boolean iso = !keys.has("format") && type != FieldType.DATE;
    int baseYear = keys.whole("baseYear", 1, 9900, DateStyle.BASE_YEAR);
    ZoneId zone = zone(keys, type);
    Locale locale = locale(keys);
    try {
      return new DateStyle(DateStyle.patternOf(format, type), iso, zone, locale, baseYear);
    } catch (IllegalArgumentException flaw) {
      keys.mistake("the \"format\" " + Quoting.quote(format) + " " + flaw.getMessage());
      return DateStyle.NONE;
    }
  }

  private static String defaultFormat(FieldType type) {
    return switch (type) {
      case LOCAL_DATE -> "yyyy-MM-dd";
      case LOCAL_TIME -> "HH:mm:ss";
      case LOCAL_DATE_TIME -> "yyyy-MM-dd'T'HH:mm:ss";
      default -> "dd/MM/yy";
    };
  }

  private static @Nullable ZoneId zone(Keys keys, FieldType type) {
    if (type == FieldType.LOCAL_TIME) {
      keys.forbid("to a time without a date", "timeZone");
    }
    String name = keys.text("timeZone");
    try {
      return name == null ? null : ZoneId.of(name.strip(), ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      String typed = String.valueOf(name);
      keys.mistake(
          "unknown \"timeZone\" "
              + Quoting.quote(typed)
              + Spelling.hint(typed, ZoneId.getAvailableZoneIds()));
      return null;
    }
  }

  private static Locale locale(Keys keys) {
    String tag = keys.text("locale");
    if (tag == null) {
      return Locale.ENGLISH;
    }
    Locale locale = Locale.forLanguageTag(tag.strip().replace('_', '-'));
    if (locale.getLanguage().isEmpty()
        || Stream.of(Locale.getAvailableLocales())
            .noneMatch(l -> l.getLanguage().equals(locale.getLanguage()))) {
      keys.mistake(
          "unknown \"locale\" " + Quoting.quote(tag) + "; use a tag such as \"de\" or \"pt-BR\"");
    }
    return locale;
  }
}
