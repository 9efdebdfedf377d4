package io.platen.encode;

import io.platen.row.Cells;

/** Fills one field's columns from its slot, or puts it at fault. */
interface FieldWriter {
  /** A field of length "rest" also moves the draft's end. */
  void write(Cells cells, int slot, Draft draft, int at);
}
