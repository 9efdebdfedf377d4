package io.platen.frame;

import io.platen.compile.Template;
import io.platen.text.Words;
import java.lang.invoke.MethodHandles;

/** A {@link Template} for a run of eight bytes or more, which it tests with no branch. */
final class ConstantRun extends PlainRun {
  private static final int LENGTH = Template.<Integer>constants(MethodHandles.lookup());
  private static final long BOUNDS = Words.repeat(LOWEST);

  ConstantRun() { super(LENGTH); }

  @Override
  boolean isAt(byte[] bytes, int from) {
    long all = strays(bytes, from + LENGTH - 8);
    for (int at = 0; at < LENGTH - 8; at += 8) {
      all |= strays(bytes, from + at);
    }
    return (all & Words.HIGH_BITS) == 0;
  }

  private static long strays(byte[] bytes, int at) {
    long word = Words.get(bytes, at);
    return (word - BOUNDS) | word;
  }
}
