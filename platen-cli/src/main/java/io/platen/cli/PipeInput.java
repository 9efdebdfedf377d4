package io.platen.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A pipe that tells its end from Ctrl-C. That signal also ends the program which feeds the pipe,
 * and Java may learn of it only after a cut input has been taken for a whole one. So an idle child
 * process stands witness: the same signal kills it at once, and its exit status is asked at the
 * end.
 */
final class PipeInput extends ProxyInputStream {
  private static final int KILLED_BY_SIGNAL = 128;

  private @Nullable Process witness;
  private boolean begun;

  private PipeInput(InputStream pipe) {
    super(pipe);
  }

  /** The stream itself, where it comes from a plain file. */
  static InputStream of(Path origin, InputStream in) {
    return Files.isRegularFile(origin) ? in : new PipeInput(in);
  }

  @Override
  protected void beforeRead(int count) {
    if (!begun) {
      begun = true;
      try {
        witness = new ProcessBuilder("cat").start();
      } catch (IOException noUnix) {
        // Java's own notice of the signal must do.
      }
    }
  }

  @Override
  protected void afterRead(int count) throws IOException {
    if (count < 0 && (dismissWitness() > KILLED_BY_SIGNAL || Failures.isShuttingDown())) {
      throw new InterruptedIOException("a signal has cut it short");
    }
  }

  @Override
  public void close() throws IOException {
    dismissWitness();
    super.close();
  }

  private int dismissWitness() throws IOException {
    if (witness == null) {
      return 0;
    }
    witness.getOutputStream().close();
    return witness.onExit().join().exitValue();
  }
}
