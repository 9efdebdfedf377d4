package io.platen.problem;

import io.platen.internal.text.Quoting;
import java.util.Locale;
import java.util.function.Consumer;

/** What happens when a record is bad. */
public final class Policy {
  private final Consumer<Problem> handler;
  private final long maximum;

  private Policy(Consumer<Problem> handler, long maximum) {
    this.handler = handler;
    this.maximum = maximum;
  }

  /** Stops at the first problem, with a {@link ProblemException}. */
  public static Policy strict() {
    return new Policy(problem -> {}, 0);
  }

  /** Passes each problem to the handler, and continues. */
  public static Policy controlled(Consumer<Problem> handler) {
    return new Policy(handler, Long.MAX_VALUE);
  }

  /** Passes each problem to the handler, and stops after the one that exceeds {@code maximum}. */
  public static Policy controlled(Consumer<Problem> handler, long maximum) {
    if (maximum < 0) {
      throw new IllegalArgumentException("the maximum may not be negative: " + maximum);
    }
    return new Policy(handler, maximum);
  }

  /**
   * The policy that a setting names: {@code strict}, {@code controlled} or {@code lenient}, in any
   * letter case. Only {@code controlled} uses the handler and the maximum.
   */
  public static Policy named(String name, Consumer<Problem> handler, long maximum) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "strict" -> strict();
      case "controlled" -> controlled(handler, maximum);
      case "lenient" -> lenient();
      default ->
          throw new IllegalArgumentException(
              "policy must be strict, controlled or lenient, not " + Quoting.quote(name));
    };
  }

  /** Skips bad records. The reader still counts them. */
  public static Policy lenient() {
    return controlled(problem -> {});
  }

  /**
   * Deals with a problem, the {@code count}th of its job.
   *
   * @throws ProblemException if the job must stop
   */
  public void apply(Problem problem, long count) {
    handler.accept(problem);
    if (count > maximum) {
      String lead = maximum == 0 ? "" : "more than " + maximum + " bad records; the last: ";
      throw new ProblemException(lead + problem, problem);
    }
  }
}
