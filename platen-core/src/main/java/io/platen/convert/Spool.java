package io.platen.convert;

import io.platen.problem.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One batch's output, with its problems at their places, held until the batch's turn. */
final class Spool extends ByteArrayOutputStream {
  private record Mark(int at, Problem problem) {}

  private final List<Mark> marks = new ArrayList<>();

  void mark(Problem problem) {
    marks.add(new Mark(count, problem));
  }

  /**
   * Hands everything over. If {@code handler} throws, just the records before its problem are out.
   */
  void drain(OutputStream out, Consumer<Problem> handler) throws IOException {
    int end = 0;
    try {
      for (Mark mark : marks) {
        end = mark.at();
        handler.accept(mark.problem());
      }
      end = count;
    } finally {
      out.write(buf, 0, end);
      marks.clear();
      reset();
    }
  }
}
