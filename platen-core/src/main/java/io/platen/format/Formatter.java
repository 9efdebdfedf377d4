package io.platen.format;

import io.platen.row.Row;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes rows in one format. For each target the calls are {@link #reset}, {@link #header}, any
 * number of {@link #write} and {@link #flush}, {@link #footer} and {@link #finish}. One thread at a
 * time may use it.
 */
public interface Formatter {
  /** Forgets the last target and starts on a new one. The caller closes it. */
  void reset(OutputStream target) throws IOException;

  default void header() throws IOException {}

  /**
   * Writes a record, or none of it.
   *
   * @return false if it has no form in this format; {@link Row#problem} then says why
   */
  boolean write(Row row) throws IOException;

  default void footer() throws IOException {}

  /** Hands all that was written so far to the target. */
  void flush() throws IOException;

  /** Completes the target. */
  default void finish() throws IOException {
    flush();
  }
}
