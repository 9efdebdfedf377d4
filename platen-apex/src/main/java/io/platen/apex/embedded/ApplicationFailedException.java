package io.platen.apex.embedded;

import org.jspecify.annotations.Nullable;

/** An Apex application could not start, or did not reach its end. The message is one line. */
public final class ApplicationFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates a failure with a one-line message, and the cause if there is one. */
  public ApplicationFailedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
