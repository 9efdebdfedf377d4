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

  @SuppressWarnings("JavaUtilDate") // Malhar's type Date.
  String spell(@Nullable Object value) {
    String text;
    if (value instanceof Date date) {
      text =
          DateTimeFormatter.ofPattern(format, Locale.ENGLISH)
              .format(date.toInstant().atZone(ZoneId.systemDefault()));
    } else if (value instanceof Boolean truth) {
      text = truth ? trueWord() : falseWord();
    } else {
      text = Objects.toString(value, "");
    }
    String fill = String.valueOf(padding).repeat(width - text.length());
    return right ? fill + text : text + fill;
  }
}
