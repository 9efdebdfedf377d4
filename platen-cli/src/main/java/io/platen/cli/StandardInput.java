package io.platen.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Standard input, with a pause at its end. Ctrl-C also ends the program that feeds a pipe, and the
 * signal must get here first, or a cut input would be taken for a whole one.
 */
final class StandardInput extends ProxyInputStream {
  private static final long PAUSE_MILLIS = 50;

  private boolean paused;

  StandardInput() {
    super(System.in);
  }

  @Override
  protected void afterRead(int count) throws IOException {
    if (count < 0 && !paused) {
      paused = true;
      try {
        Thread.sleep(PAUSE_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      if (Failures.isShuttingDown()) {
        throw new InterruptedIOException("interrupted");
      }
    }
  }
}
