package io.platen.internal.read.frame;

import io.platen.internal.compile.Template;
import io.platen.internal.text.Words;
import java.lang.invoke.MethodHandles;

/** A {@link Template} for a run of eight bytes or more, which it tests with no branch. */
final class ConstantRun extends PlainRun {
  private static final int LENGTH = Template.<Integer>constants(MethodHandles.lookup());
  private static final long BOUNDS = Words.repeat(LOWEST);

  @Override
  boolean isAt(byte[] bytes, int from) {
    return passes(bytes, from, true);
  }

  @Override
  boolean hasNoEndAt(byte[] bytes, int from) {
    return passes(bytes, from, false);
  }

  private static boolean passes(byte[] bytes, int from, boolean ascii) {
    long all = strays(Words.get(bytes, from + LENGTH - 8), ascii);
    for (int at = 0; at < LENGTH - 8; at += 8) {
      all |= strays(Words.get(bytes, from + at), ascii);
    }
    return (all & Words.HIGH_BITS) == 0;
  }

  private static long strays(long word, boolean ascii) {
    return ascii ? (word - BOUNDS) | word : (word - BOUNDS) & ~word;
  }
}
