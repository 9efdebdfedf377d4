package io.platen.compile;

import java.util.ArrayList;
import java.util.List;

/** Joins steps into one. */
public final class Steps {
  /** More steps in one method, and the JIT compiler stops inlining. */
  static final int WIDTH = 6;

  private Steps() {}

  /** One step that runs these in order, as straight-line code. Costs a class for every six. */
  @SuppressWarnings("unchecked") // A fused step passes its argument on untouched.
  public static <T> Step<T> fuse(List<? extends Step<T>> steps) {
    if (steps.size() <= WIDTH) {
      List<Step<T>> six = new ArrayList<>(steps);
      while (six.size() < WIDTH) {
        six.add((cells, other, at, slot) -> {});
      }
      return Template.instantiate(SixSteps.class, Step.class, six);
    }
    List<Step<T>> parts = new ArrayList<>();
    for (int from = 0; from < steps.size(); from += WIDTH) {
      parts.add(fuse(steps.subList(from, Math.min(steps.size(), from + WIDTH))));
    }
    return fuse(parts);
  }
}
