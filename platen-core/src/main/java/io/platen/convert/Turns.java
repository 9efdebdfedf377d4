package io.platen.convert;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lets threads finish their batches in the order in which they took them. */
final class Turns {
  private long current;
  private @Nullable Throwable failure;

  /** Waits for a turn; false if the work has failed, and the turn will not come. */
  synchronized boolean await(long ticket) throws InterruptedException {
    while (current != ticket && failure == null) {
      wait();
    }
    return failure == null;
  }

  synchronized void pass() {
    current++;
    notifyAll();
  }

  synchronized void fail(Throwable cause) {
    failure = failure == null ? cause : failure;
    notifyAll();
  }

  synchronized void throwAnyFailure() throws IOException {
    if (failure instanceof IOException e) {
      throw e;
    } else if (failure instanceof RuntimeException e) {
      throw e;
    } else if (failure instanceof Error e) {
      throw e;
    } else if (failure != null) {
      throw new java.io.InterruptedIOException("the conversion was interrupted");
    }
  }
}
