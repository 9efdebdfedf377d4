package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;

/**
 * Knows the windows that a restored operator's checkpoint holds already. The engine keeps those
 * from it, except on a THREAD_LOCAL stream, whose sender may have gone back to an earlier
 * checkpoint.
 */
final class Overlap {
  /** The last window at which an application window can begin and be wholly among them. */
  private long lastStart = Long.MIN_VALUE;

  private boolean repeating;

  void setup(OperatorContext context) {
    long restored = context.getValue(OperatorContext.ACTIVATION_WINDOW_ID);
    lastStart = restored + 1 - context.getValue(OperatorContext.APPLICATION_WINDOW_COUNT);
  }

  void beginWindow(long window) {
    repeating = window <= lastStart;
  }

  /** False before any window begins, when an operator may get the rest of an application window. */
  boolean isRepeating() {
    return repeating;
  }
}
