package io.platen.read;

import io.platen.internal.compile.Fused;
import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Values;
import io.platen.internal.text.Digits;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Decimal in a row that does not {@linkplain Row#fits fit} its field's own {@link
 * Leaf#precision} and {@link Leaf#scale}, by code that is compiled for the fields. One thread at a
 * time may use it.
 */
public final class DecimalCheck {
  private static final int NONE = Integer.MAX_VALUE;

  /** Digits below {@code bound} fit at the field's scale, which spares the general test. */
  private record Fits(int slot, int precision, int scale, long bound)
      implements Step<DecimalCheck> {
    static Fits of(Leaf leaf) {
      long bound = Digits.powerOfTen(Math.min(leaf.precision(), Digits.MOST - 1));
      return new Fits(leaf.slot(), leaf.precision(), leaf.scale(), bound);
    }

    @Override
    public void run(Cells cells, DecimalCheck check, int at, int unused) {
      long digits = cells.value(slot);
      if ((cells.tag(slot) != scale || digits >= bound || digits <= -bound)
          && !cells.isNull(slot)
          && !Values.fits(cells, slot, precision, scale)) {
        check.misfit = Math.min(check.misfit, slot);
      }
    }

    @Override
    public int weight() {
      return 2;
    }
  }

  private final Fused<DecimalCheck> steps;
  private int misfit;

  /** Checks the Decimals among these fields, which must be of one record type. */
  public DecimalCheck(Schema schema, List<Leaf> fields) {
    List<Fits> all =
        fields.stream().filter(leaf -> leaf.type() == FieldType.DECIMAL).map(Fits::of).toList();
    steps =
        schema.layout().compiled(List.of(DecimalCheck.class, all), () -> Steps.fuse(all, false));
  }

  /** The first field whose value does not fit; null if all do. The row must have their layout. */
  public @Nullable Leaf misfit(Row row) {
    misfit = NONE;
    steps.run(row.cells(), this, 0, 0);
    return misfit == NONE ? null : row.type().leaf(misfit);
  }
}
