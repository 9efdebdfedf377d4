package io.platen.internal.read.decode;

import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import org.jspecify.annotations.Nullable;

/** Leaves a text where it is in the record. */
record SpanConversion() implements Conversion {
  @Override
  public @Nullable Fault convert(Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    cells.putSpan(slot, from, to);
    return null;
  }
}
