package io.platen.internal.structure;

import io.platen.internal.compile.Step;
import io.platen.internal.layout.Total;
import io.platen.internal.row.Cell;
import io.platen.internal.row.Cells;
import io.platen.internal.row.ConditionTester;
import io.platen.internal.row.Values;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a field to the sum that has this index; with no slot, it counts the record. */
record Addition(
    RecordType type,
    int index,
    int slot,
    int scale,
    @Nullable ConditionTester first,
    List<ConditionTester> others)
    implements Step<Sums> {
  /** The first condition stands apart, so that the JIT compiler takes it for a constant. */
  static Addition of(Total.Records term, int index) {
    List<ConditionTester> where =
        Stream.of(ConditionTester.of(term.where())).filter(t -> t.type() == term.type()).toList();
    Leaf field = term.field();
    return new Addition(
        term.type(),
        index,
        field == null ? -1 : field.slot(),
        Sum.scaleOf(term),
        where.isEmpty() ? null : where.get(0),
        List.copyOf(where.subList(Math.min(1, where.size()), where.size())));
  }

  @Override
  public void run(Cells cells, Sums sums, int at, int unused) {
    Sum sum = sums.changing(index);
    int applies = first == null ? 1 : first.test(cells);
    for (int i = 0; i < others.size(); i++) {
      applies = ConditionTester.both(applies, others.get(i).test(cells));
    }
    // Whether a condition holds is hard to predict, so it is used as a factor and not tested.
    if (applies == ConditionTester.UNKNOWN) {
      sum.unreadable++;
    } else if (slot < 0) {
      sum.units += applies;
    } else if (!Cell.isReadable(type, cells, slot)) {
      sum.unreadable += applies;
    } else {
      add(cells, sum, applies);
    }
  }

  private void add(Cells cells, Sum sum, int applies) {
    long value = cells.value(slot) * applies;
    long units = sum.units + value;
    if (cells.tag(slot) == scale && ((sum.units ^ units) & (value ^ units)) >= 0) {
      sum.units = units;
    } else if (applies == 1 && !cells.isNull(slot)) {
      sum.rest = sum.rest.add(Values.toDecimal(cells, slot));
    }
  }
}
