package io.platen.buffer;

import io.platen.problem.Problem;

/**
 * Takes what is found in buffers.
 *
 * @hidden
 */
public interface LineSink {
  void line(String text);

  void header(Header header);

  void problem(Problem problem);
}
