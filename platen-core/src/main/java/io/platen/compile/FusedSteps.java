package io.platen.compile;

import io.platen.row.Cells;
import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * A {@link Template} that runs a few constant steps.
 *
 * <p>Its method is longer than the 325 bytes that HotSpot inlines, and must stay so. Each copy is
 * then compiled on its own, with a whole budget for inlining its steps.
 */
final class FusedSteps implements Step<Object> {
  static final int MOST = 18;

  private static final List<Step<Object>> STEPS = Template.constants(MethodHandles.lookup());
  private static final int COUNT = STEPS.size();
  private static final Step<Object> A = step(0);
  private static final Step<Object> B = step(1);
  private static final Step<Object> C = step(2);
  private static final Step<Object> D = step(3);
  private static final Step<Object> E = step(4);
  private static final Step<Object> F = step(5);
  private static final Step<Object> G = step(6);
  private static final Step<Object> H = step(7);
  private static final Step<Object> I = step(8);
  private static final Step<Object> J = step(9);
  private static final Step<Object> K = step(10);
  private static final Step<Object> L = step(11);
  private static final Step<Object> M = step(12);
  private static final Step<Object> N = step(13);
  private static final Step<Object> O = step(14);
  private static final Step<Object> P = step(15);
  private static final Step<Object> Q = step(16);
  private static final Step<Object> R = step(17);

  private static Step<Object> step(int index) {
    return STEPS.get(Math.min(index, COUNT - 1));
  }

  @Override
  public void run(Cells cells, Object other, int at, int slot) {
    A.run(cells, other, at, slot);
    if (COUNT > 1) {
      B.run(cells, other, at, slot);
    }
    if (COUNT > 2) {
      C.run(cells, other, at, slot);
    }
    if (COUNT > 3) {
      D.run(cells, other, at, slot);
    }
    if (COUNT > 4) {
      E.run(cells, other, at, slot);
    }
    if (COUNT > 5) {
      F.run(cells, other, at, slot);
    }
    if (COUNT > 6) {
      G.run(cells, other, at, slot);
    }
    if (COUNT > 7) {
      H.run(cells, other, at, slot);
    }
    if (COUNT > 8) {
      I.run(cells, other, at, slot);
    }
    if (COUNT > 9) {
      J.run(cells, other, at, slot);
    }
    if (COUNT > 10) {
      K.run(cells, other, at, slot);
    }
    if (COUNT > 11) {
      L.run(cells, other, at, slot);
    }
    if (COUNT > 12) {
      M.run(cells, other, at, slot);
    }
    if (COUNT > 13) {
      N.run(cells, other, at, slot);
    }
    if (COUNT > 14) {
      O.run(cells, other, at, slot);
    }
    if (COUNT > 15) {
      P.run(cells, other, at, slot);
    }
    if (COUNT > 16) {
      Q.run(cells, other, at, slot);
    }
    if (COUNT > 17) {
      R.run(cells, other, at, slot);
    }
  }
}
