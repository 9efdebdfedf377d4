package io.platen.problem;

/** Thrown when the policy stops at a problem. */
public final class ProblemException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;

  ProblemException(String message, Problem problem) {
    super(message);
    this.problem = problem;
  }

  /** The problem at which the work stopped. */
  public Problem problem() {
    return problem;
  }
}
