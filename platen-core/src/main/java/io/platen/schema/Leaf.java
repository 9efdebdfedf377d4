package io.platen.schema;

import io.platen.internal.layout.DatePattern;
import io.platen.internal.layout.DecimalSize;
import io.platen.internal.layout.Field;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One field of a record, with its repeats and groups unrolled.
 *
 * @param path such as {@code days[3].value}
 * @param start from the record's start, from 0, with every repeat at its greatest count
 * @param length its width; 0 where it has none, as for a delimited, carried, autofilled or "rest"
 *     field
 * @param description the schema's; empty if there is none
 * @param labels the text of each code, in the schema's order. A number's code is in its plain form,
 *     as {@code 7} or {@code -0.5}.
 */
public record Leaf(
    String path,
    int slot,
    int start,
    int length,
    Field field,
    String description,
    Map<String, String> labels) {
  private static final int NANO_DIGITS = 9;

  /**
   * For Platen's own packages.
   *
   * @hidden
   */
  public Leaf {}

  public FieldType type() {
    return field.type();
  }

  /**
   * The precision of a decimal column that can hold a Decimal or a whole number, at most 38; 0 for
   * other types. A Decimal with a written point or exponent may not fit: see {@link
   * io.platen.row.Row#fits}.
   */
  public int precision() {
    return switch (type()) {
      case DECIMAL -> DecimalSize.of(field, length).precision();
      case SHORT -> 5;
      case INTEGER -> 10;
      case LONG -> 19;
      default -> 0;
    };
  }

  /**
   * How many of a Decimal's {@link #precision} follow the point. For a time, the decimals of a
   * second that it has room for. Otherwise 0.
   */
  public int scale() {
    if (type() == FieldType.DECIMAL) {
      return DecimalSize.of(field, length).scale();
    }
    return hasTime() ? decimalsOfASecond() : 0;
  }

  private int decimalsOfASecond() {
    if (field.date().iso()) {
      int room = length - (hasDate() ? "2000-01-01T00:00:00." : "00:00:00.").length();
      return length == 0 ? NANO_DIGITS : Math.max(0, Math.min(room, NANO_DIGITS));
    }
    int decimals = 0;
    for (DatePattern.Part part : field.date().pattern().parts()) {
      int own =
          switch (part.letter()) {
            case 'S' -> part.count();
            case 'A' -> 3;
            case 'n', 'N' -> NANO_DIGITS;
            default -> 0;
          };
      decimals = Math.max(decimals, own);
    }
    return decimals;
  }

  /** The pattern of a date or time; null for other types, and for ISO by default. */
  public @Nullable String format() {
    return type().isTemporal() && !field.date().iso() ? field.date().pattern().text() : null;
  }

  /** Whether its values have a date. The type Date may have a date, a time of day or both. */
  public boolean hasDate() {
    return type().isTemporal() && field.date().pattern().hasDate();
  }

  /** Whether its values have a time of day. */
  public boolean hasTime() {
    return type().isTemporal() && field.date().pattern().hasTime();
  }

  /** Whether each value states its own offset or zone. */
  public boolean hasOffset() {
    return type().isTemporal() && field.date().pattern().hasOffset();
  }

  /** The schema's "timeZone" for it; null if there is none. */
  public @Nullable ZoneId zone() {
    return field.date().zone();
  }

  /** Whether its values are instants, by an offset or a zone, rather than local times. */
  public boolean hasZone() {
    return type().isTemporal() && field.date().hasZone();
  }

  /**
   * For Platen's own packages.
   *
   * @hidden
   */
  @Override
  public Field field() {
    return field;
  }
}
