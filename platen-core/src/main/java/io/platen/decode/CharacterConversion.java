package io.platen.decode;

import io.platen.problem.Code;
import io.platen.problem.Fault;
import io.platen.row.Cells;
import io.platen.text.Columns;
import org.jspecify.annotations.Nullable;

/** Takes exactly one character that fits a Java char. */
record CharacterConversion() implements Conversion {
  private static final Fault SEVERAL = new Fault(Code.BAD_CHARACTER, "is more than one character");
  private static final Fault TOO_WIDE =
      new Fault(Code.BAD_CHARACTER, "does not fit a Character", "; use the type String");

  @Override
  public @Nullable Fault convert(Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    if (to - from != 1) {
      return SEVERAL;
    }
    cells.putSpan(slot, from, to);
    return view[from] == Columns.WIDE && cells.columns().codePointAt(from) > Character.MAX_VALUE
        ? TOO_WIDE
        : null;
  }
}
