package io.platen.write;

import io.platen.row.Row;
import java.io.Closeable;
import java.io.IOException;

/**
 * Where rows go. Closing it without {@link #commit} leaves no unfinished file.
 *
 * @hidden
 */
public interface Target extends Closeable {
  /** False if the row was refused; {@link Row#problem} then says why. */
  boolean write(Row row) throws IOException;

  void flush() throws IOException;

  /** Writes any footer, and makes the result appear. */
  void commit() throws IOException;
}
