package io.platen.compile;

import io.platen.row.Cells;
import java.util.ArrayList;
import java.util.List;

/** Joins steps into one. */
public final class Steps {
  /** With more fields' steps in one method, the JIT compiler stops inlining them. */
  private static final int FIELDS_A_METHOD = 6;

  private static final int LONGEST_CHAIN = 4;

  /** The constants of one {@link FusedSteps}. */
  record Run<T>(List<? extends Step<T>> steps, boolean nested) {}

  private Steps() {}

  /** The same step, so many columns and slots further on. */
  public static <T> Step<T> shift(Step<T> step, int at, int slot) {
    return new Shifted<>(step, at, slot);
  }

  /**
   * One step that runs these in order, as straight-line code. It costs a class for every few. Steps
   * that are not {@code nested} always start at slot 0, which spares most bounds checks.
   */
  public static <T> Fused<T> fuse(List<? extends Step<T>> steps, boolean nested) {
    return fuse(steps, nested, FIELDS_A_METHOD);
  }

  /** The same for larger steps, of which only {@code width} fit in one method. */
  public static <T> Fused<T> fuse(List<? extends Step<T>> steps, boolean nested, int width) {
    List<List<Step<T>>> runs = new ArrayList<>();
    int room = 0;
    for (Step<T> step : steps) {
      if (step.weight() > room) {
        runs.add(new ArrayList<>());
        room = width;
      }
      runs.get(runs.size() - 1).add(step);
      room -= step.weight();
    }
    if (runs.isEmpty()) {
      return new Fused<>() {
        @Override
        public void run(Cells cells, T other, int at, int slot) {}
      };
    } else if (runs.size() > LONGEST_CHAIN || (width == FusedSteps.MOST && runs.size() > 1)) {
      return fuse(runs.stream().map(run -> method(run, nested)).toList(), nested, FusedSteps.MOST);
    }
    // A run that ends by calling the next spares a method that would only call both.
    for (int i = runs.size() - 1; i > 0; i--) {
      runs.get(i - 1).add(method(runs.get(i), nested));
    }
    return method(runs.get(0), nested);
  }

  @SuppressWarnings("unchecked") // A fused step passes its argument on untouched.
  private static <T> Fused<T> method(List<Step<T>> steps, boolean nested) {
    return Template.instantiate(
        FusedSteps.class, Fused.class, new Run<>(List.copyOf(steps), nested));
  }
}
