package io.platen.apex.embedded;

import com.google.common.base.Throwables;
import org.jspecify.annotations.Nullable;

/** An Apex application could not start, or did not reach its end. The message is one line. */
public final class ApplicationFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final String CAUSED_BY = "Caused by: ";

  /** Creates a failure with a one-line message, and the cause if there is one. */
  public ApplicationFailedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Says what went wrong, followed by the innermost cause. */
  public static ApplicationFailedException because(String what, Throwable cause) {
    String reason = Throwables.getRootCause(cause).toString().replaceAll("\\s*\\R\\s*", "; ");
    return new ApplicationFailedException(what + ": " + reason, cause);
  }

  /**
   * Names an operator and the innermost cause in the engine's report, which is a sentence and then
   * the text of a stack trace. The whole report becomes the message of the cause.
   */
  public static ApplicationFailedException inOperator(String operator, String report) {
    String outermost = report.lines().findFirst().orElse("").replaceFirst("^.*?\\. ", "");
    String innermost =
        report
            .lines()
            .filter(line -> line.startsWith(CAUSED_BY))
            .map(line -> line.substring(CAUSED_BY.length()))
            .reduce(outermost, ApplicationFailedException::moreTelling);
    var cause = new Exception(report);
    cause.setStackTrace(new StackTraceElement[0]);
    return new ApplicationFailedException("operator " + operator + " failed: " + innermost, cause);
  }

  /** An outer message that repeats the inner one adds something to it, such as a file's name. */
  private static String moreTelling(String outer, String inner) {
    boolean adds = !outer.endsWith(inner) && outer.endsWith(inner.replaceFirst("^\\S+: ", ": "));
    return adds ? outer : inner;
  }
}
