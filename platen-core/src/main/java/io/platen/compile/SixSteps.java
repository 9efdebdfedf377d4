package io.platen.compile;

import io.platen.row.Cells;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** A {@link Template} that runs six constant steps. */
final class SixSteps implements Step<Object> {
  private static final List<Step<Object>> STEPS = Template.constants(MethodHandles.lookup());
  private static final Step<Object> A = STEPS.get(0);
  private static final Step<Object> B = STEPS.get(1);
  private static final Step<Object> C = STEPS.get(2);
  private static final Step<Object> D = STEPS.get(3);
  private static final Step<Object> E = STEPS.get(4);
  private static final Step<Object> F = STEPS.get(5);

  @Override
  public void run(Cells cells, Object other, int at, int slot) {
    A.run(cells, other, at, slot);
    B.run(cells, other, at, slot);
    C.run(cells, other, at, slot);
    D.run(cells, other, at, slot);
    E.run(cells, other, at, slot);
    F.run(cells, other, at, slot);
  }
}
