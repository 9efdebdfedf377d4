package io.platen.benchmarks.data;

import io.platen.schema.FieldType;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One field of a workload, in terms that every library can be configured from.
 *
 * @param format a Date's pattern, or a Boolean's two words with a slash between them
 */
public record Column(
    String name,
    FieldType type,
    int width,
    char padding,
    boolean right,
    String format,
    Function<Random, @Nullable Object> values) {

  static Column of(
      String name, FieldType type, int width, Function<Random, @Nullable Object> values) {
    return new Column(name, type, width, ' ', false, "", values);
  }

  Column padded(char with) {
    return new Column(name, type, width, with, right, format, values);
  }

  Column alignedRight() {
    return new Column(name, type, width, padding, true, format, values);
  }

  Column formatted(String as) {
    return new Column(name, type, width, padding, right, as, values);
  }

  /** Null in so many of a hundred records. */
  Column nullIn(int percent) {
    return new Column(
        name,
        type,
        width,
        padding,
        right,
        format,
        random -> random.nextInt(100) < percent ? null : values.apply(random));
  }

  public String trueWord() {
    return format.substring(0, format.indexOf('/'));
  }

  public String falseWord() {
    return format.substring(format.indexOf('/') + 1);
  }

  String json() {
    String extra =
        switch (type) {
          case DATE -> ", \"format\": \"" + format + "\"";
          case BOOLEAN ->
              ", \"trueValue\": \"" + trueWord() + "\", \"falseValue\": \"" + falseWord() + "\"";
          default -> "";
        };
    return "{\"name\": \"%s\", \"type\": \"%s\", \"length\": \"%d\", \"padding\": \"%c\", \"alignment\": \"%s\"%s}"
        .formatted(name, type, width, padding, right ? "right" : "left", extra);
  }

  /** The value as it stands in a record. */
  public String spell(@Nullable Object value) {
    String text = unpadded(value);
    String fill = String.valueOf(padding).repeat(width - text.length());
    return right ? fill + text : text + fill;
  }

  public String unpadded(@Nullable Object value) {
    if (value instanceof Boolean truth) {
      return truth ? trueWord() : falseWord();
    }
    return text(value, format);
  }

  /** The value as it stands in CSV. */
  String plain(@Nullable Object value) {
    return text(value, format.contains("HH") ? "yyyy-MM-dd'T'HH:mm:ss" : "yyyy-MM-dd");
  }

  String jsonMember(@Nullable Object value) {
    String quote = value instanceof Number || value instanceof Boolean ? "" : "\"";
    return '"' + name + "\":" + quote + plain(value) + quote;
  }

  @SuppressWarnings("JavaUtilDate") // Malhar's type Date.
  private static String text(@Nullable Object value, String pattern) {
    return value instanceof Date date
        ? DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH)
            .format(date.toInstant().atZone(ZoneId.systemDefault()))
        : Objects.toString(value, "");
  }
}
