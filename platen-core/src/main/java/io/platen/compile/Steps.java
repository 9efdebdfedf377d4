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
  @SuppressWarnings("unchecked") // A fused step passes its argument on untouched.
  public static <T> Fused<T> fuse(List<? extends Step<T>> steps, boolean nested, int width) {
    if (steps.isEmpty()) {
      return new Fused<>() {
        @Override
        public void run(Cells cells, T other, int at, int slot) {}
      };
    } else if (steps.size() <= width) {
      return Template.instantiate(
          FusedSteps.class, Fused.class, new Run<>(List.copyOf(steps), nested));
    }
    int count = (steps.size() + width - 1) / width;
    List<Fused<T>> parts = new ArrayList<>();
    for (long i = count - 1L; i >= 0; i--) {
      List<Step<T>> part =
          new ArrayList<>(
              steps.subList(
                  (int) (i * steps.size() / count), (int) ((i + 1) * steps.size() / count)));
      // A part that ends by calling the next spares a method that would only call both.
      if (count <= LONGEST_CHAIN && width < FusedSteps.MOST && !parts.isEmpty()) {
        part.add(parts.remove(0));
      }
      parts.add(0, fuse(part, nested, FusedSteps.MOST));
    }
    return parts.size() == 1 ? parts.get(0) : fuse(parts, nested, FusedSteps.MOST);
  }
}
