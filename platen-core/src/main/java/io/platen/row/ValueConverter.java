package io.platen.row;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a field's value into a type of your own, and back. Neither function is given null, and an
 * exception from either is a problem of that field. Several threads may call them at once.
 *
 * <p>Give it to a reader or a writer, or declare it as a static constant of the class that is
 * bound.
 *
 * @param stored a class that the field binds to as it is, such as String or BigDecimal
 * @param field the one field that it is for; null for every member of its {@code type}
 */
public record ValueConverter<S, T>(
    Class<S> stored,
    Class<T> type,
    Function<? super S, ? extends @Nullable T> read,
    Function<? super T, ? extends @Nullable S> write,
    @Nullable String field) {

  /** A converter for every member of this type. */
  public static <S, T> ValueConverter<S, T> of(
      Class<S> stored,
      Class<T> type,
      Function<? super S, ? extends @Nullable T> read,
      Function<? super T, ? extends @Nullable S> write) {
    return new ValueConverter<>(stored, type, read, write, null);
  }

  /**
   * This converter for one field only. For that field, it takes precedence over converters by type.
   *
   * @param name with no indexes, such as {@code qty} or {@code days.value}; {@code entry.qty} is
   *     that of the record type {@code entry}
   */
  public ValueConverter<S, T> forField(String name) {
    return new ValueConverter<>(stored, type, read, write, name);
  }
}
