package io.platen.internal.read.decode;

import io.platen.internal.compile.Template;
import io.platen.internal.read.decode.TextWords.Word;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** A {@link Template} that translates a few constant words, in half the instructions of a loop. */
final class FusedWords extends TextWords.Fused {
  static final int MOST = 12;

  private static final TextWords.Run RUN = Template.constants(MethodHandles.lookup());
  private static final char[] PAIRS = RUN.encoding().pairs();
  private static final int COUNT = RUN.words().size();
  private static final Word A = word(0);
  private static final Word B = word(1);
  private static final Word C = word(2);
  private static final Word D = word(3);
  private static final Word E = word(4);
  private static final Word F = word(5);
  private static final Word G = word(6);
  private static final Word H = word(7);
  private static final Word I = word(8);
  private static final Word J = word(9);
  private static final Word K = word(10);
  private static final Word L = word(11);
  private static final TextWords.@Nullable Fused NEXT = RUN.next();

  private static Word word(int index) {
    return RUN.words().get(Math.min(index, COUNT - 1));
  }

  @Override
  long translate(byte[] in, int from, byte[] out, int column) {
    long all = A.translate(PAIRS, in, from, out, column);
    all |= COUNT > 1 ? B.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 2 ? C.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 3 ? D.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 4 ? E.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 5 ? F.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 6 ? G.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 7 ? H.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 8 ? I.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 9 ? J.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 10 ? K.translate(PAIRS, in, from, out, column) : 0;
    all |= COUNT > 11 ? L.translate(PAIRS, in, from, out, column) : 0;
    return NEXT == null ? all : all | NEXT.translate(in, from, out, column);
  }
}
