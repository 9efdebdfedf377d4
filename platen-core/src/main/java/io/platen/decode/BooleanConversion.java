package io.platen.decode;

import io.platen.problem.Code;
import io.platen.problem.Fault;
import io.platen.problem.Quoting;
import io.platen.row.Cells;
import io.platen.schema.BooleanStyle;
import org.jspecify.annotations.Nullable;

/** Knows a boolean by its two words. */
record BooleanConversion(Literal yes, Literal no, Fault neither) implements Conversion {
  static BooleanConversion of(BooleanStyle words) {
    return new BooleanConversion(
        Literal.of(words.trueValue(), true),
        Literal.of(words.falseValue(), true),
        new Fault(
            Code.BAD_BOOLEAN,
            "is neither "
                + Quoting.quote(words.trueValue())
                + " nor "
                + Quoting.quote(words.falseValue())));
  }

  @Override
  public @Nullable Fault convert(Cells cells, byte[] view, int from, int to, int blanks, int slot) {
    int truth = yes.count(cells.columns(), view, from, to);
    cells.put(slot, truth, 0);
    return (truth | no.count(cells.columns(), view, from, to)) == 0 ? neither : null;
  }
}
