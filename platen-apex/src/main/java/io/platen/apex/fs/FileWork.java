package io.platen.apex.fs;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Work on files in an operator's callback, which may throw no checked exception. */
@FunctionalInterface
public interface FileWork {
  void run() throws IOException;

  static void unchecked(FileWork work) {
    try {
      work.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
