package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;

/**
 * The windows that a restored operator's checkpoint holds already. The engine keeps those from it,
 * except on a THREAD_LOCAL stream, whose sender may have gone back to an earlier checkpoint.
 *
 * @param lastStart the last window at which an application window can begin and be wholly among
 *     them
 */
record Overlap(long lastStart) {
  static final Overlap NONE = new Overlap(Long.MIN_VALUE);

  static Overlap of(OperatorContext context) {
    long restored = context.getValue(OperatorContext.ACTIVATION_WINDOW_ID);
    return new Overlap(restored + 1 - context.getValue(OperatorContext.APPLICATION_WINDOW_COUNT));
  }

  boolean has(long window) {
    return window <= lastStart;
  }
}
