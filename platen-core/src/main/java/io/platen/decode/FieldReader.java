package io.platen.decode;

import io.platen.row.Cells;

/** Reads one field into its slot, or puts it at fault. */
interface FieldReader {
  /** The field is the columns {@code from} to {@code to} of {@code view}. */
  void read(Cells cells, byte[] view, int from, int to, int slot);

  /** The same, for a field that is known to be as wide as the schema says. */
  default void readInPlace(Cells cells, byte[] view, int from, int to, int slot) {
    read(cells, view, from, to, slot);
  }
}
