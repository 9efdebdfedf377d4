package io.platen.format;

import io.platen.row.Row;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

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
   * @return false if this format cannot hold it; {@link Row#problem} then says why
   */
  boolean write(Row row) throws IOException;

  default void footer() throws IOException {}

  /** Hands all that was written so far to the target. */
  void flush() throws IOException;

  /** How many bytes are waiting for {@link #flush}, as far as that is known. */
  default long buffered() {
    return 0;
  }

  /**
   * How many cells got an apostrophe so that no spreadsheet runs them, over all targets so far.
   * Only {@link Csv} has any.
   */
  default long guardedCells() {
    return 0;
  }

  /** Whether the target may end here, which it may not within a group of records. */
  default boolean canEnd() {
    return true;
  }

  /** Whether the target may end here, so that this record begins the next one. */
  default boolean canEndBefore(Row next) {
    return canEnd();
  }

  /** After {@link #finish}, continues in the next target of a series, and writes its header. */
  default void roll(OutputStream next) throws IOException {
    reset(next);
    header();
  }

  /**
   * After {@link #flush}: all that another formatter must know to {@link #resume} the target, or
   * null if this format cannot be continued. A format whose records stand alone gives "".
   */
  default @Nullable String state() {
    return null;
  }

  /** In place of {@link #reset} and {@link #header}: continues a target from a {@link #state}. */
  default void resume(OutputStream target, String state) throws IOException {
    reset(target);
  }

  /** In place of {@link #reset} and {@link #header}: adds to a file that was once finished. */
  default void append(OutputStream target, Existing file) throws IOException {
    throw file.refusal("a finished file of this format takes no more records");
  }

  /** Completes the target. */
  default void finish() throws IOException {
    flush();
  }
}
