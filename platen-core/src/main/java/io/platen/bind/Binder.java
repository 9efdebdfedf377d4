package io.platen.bind;

import io.platen.row.Row;
import org.jspecify.annotations.Nullable;

/**
 * Makes a new object from a row of one record type. It is compiled once, and any thread may use it.
 */
public interface Binder<T> {
  /** Null if a value has no form in the class; {@link Row#problem} then says why. */
  @Nullable T bind(Row row);
}
