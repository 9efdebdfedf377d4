package io.platen.apex.embedded;

/** What an operator threw. The engine reports it only as the text of a stack trace. */
final class OperatorFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private OperatorFailure(String report) {
    super(report, null, false, false);
  }

  /** Names the operator and the innermost cause, and keeps the whole report as the cause. */
  static ApplicationFailedException of(String operator, String report) {
    String cause =
        report
            .lines()
            .filter(line -> line.startsWith("Caused by: "))
            .map(line -> line.substring("Caused by: ".length()))
            .reduce((outer, inner) -> inner)
            .orElseGet(() -> withoutEnginePreamble(report.lines().findFirst().orElse("")));
    return new ApplicationFailedException(
        "operator " + operator + " failed: " + cause, new OperatorFailure(report));
  }

  private static String withoutEnginePreamble(String line) {
    int end = line.indexOf(". ");
    return end < 0 ? line : line.substring(end + 2);
  }
}
