package io.platen.control;

import io.platen.problem.Code;
import io.platen.problem.Problem;

/**
 * Whether the records of a file or group are in the right order, and its totals agree with them. It
 * says nothing of bad records, which come out as problems.
 */
public record Verdict(long orderProblems, long totalProblems) {
  public static final Verdict PASSED = new Verdict(0, 0);

  /** The verdict of one problem, which is {@link #PASSED} unless it concerns order or totals. */
  public static Verdict of(Code problem) {
    return problem == Code.WRONG_TOTAL
        ? new Verdict(0, 1)
        : problem.failsFile() ? new Verdict(1, 0) : PASSED;
  }

  /** Whether order and totals are right. Records may have been rejected all the same. */
  public boolean passed() {
    return orderProblems == 0 && totalProblems == 0;
  }

  /** This verdict with one more problem, which changes it only if it concerns order or totals. */
  public Verdict after(Problem problem) {
    return plus(of(problem.code()));
  }

  /** A verdict that combines the problems of both. */
  public Verdict plus(Verdict other) {
    return new Verdict(orderProblems + other.orderProblems, totalProblems + other.totalProblems);
  }
}
