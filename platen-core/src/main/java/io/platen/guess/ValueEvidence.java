package io.platen.guess;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a type that holds every value of a column exactly. Where in doubt, that is text. */
final class ValueEvidence {
  private static final Pattern NUMBER = Pattern.compile("([-+]?)(\\d*+)(?:([.,])(\\d++))?");
  private static final Pattern MARKER = Pattern.compile("(?i)N/?A|NULL|NONE|NAN|UNKNOWN|[-.?*]+");
  private static final Pattern GROUPED =
      Pattern.compile("[-+(]?[$£€]? *\\d[\\d.,]*+(CR|DB|[-+)%])?|-?[\\d.]++[eE][-+]?\\d+");

  /** Whole numbers this long, and all as long, are account numbers rather than amounts. */
  private static final int IDENTIFIER_DIGITS = 13;

  private final List<DateFormat> dates = new ArrayList<>(DateFormat.ALL);
  private String previous = "";
  private String marker = "";
  private boolean any;
  private boolean booleans = true;
  private boolean numbers = true;
  private boolean numberLike = true;
  private boolean overpunched = true;
  private boolean leadingZero;
  private boolean negative;
  private boolean plus;
  private boolean alwaysThreeDecimals = true;
  private String separator = "";
  private int fewestDigits = Integer.MAX_VALUE;
  private int mostDigits;

  static boolean isMarker(String text) {
    return MARKER.matcher(text).matches();
  }

  void add(String value) {
    if (value.isEmpty() || value.equals(previous) || isSurelyText()) {
      return;
    }
    previous = value;
    if (!Character.isDigit(value.charAt(0)) && isMarker(value)) {
      marker = value;
      return;
    }
    any = true;
    booleans &= value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
    dates.removeIf(format -> !format.reads(value));
    Matcher number = NUMBER.matcher(value);
    if (value.length() < 100 && number.matches() && value.length() > number.end(1)) {
      addNumber(number);
    } else {
      numbers = false;
      numberLike = numberLike && GROUPED.matcher(value).matches();
      overpunched = overpunched && value.matches("\\d{3,}+[{}A-R]");
    }
  }

  static boolean areDates(Span span, List<int[]> records) {
    var values = new ValueEvidence();
    records.forEach(record -> values.add(span.textOf(record)));
    return values.areDates();
  }

  private boolean areDates() {
    return any && !dates.isEmpty();
  }

  /** Puts the type and its options, and adds what is unsure to {@code doubts}. */
  void describe(ObjectNode field, int length, List<String> doubts) {
    field.put("type", "String").put("length", length);
    if (!any) {
      doubts.add("it holds no value to tell its type by");
    } else if (!marker.isEmpty()) {
      if (numbers || areDates()) {
        doubts.add(
            "these are "
                + (areDates() ? "dates" : "numbers")
                + " if \""
                + marker
                + "\" is a nullValue");
      }
    } else if (booleans) {
      field.put("type", "Boolean");
    } else if (areDates()) {
      describeDate(field, doubts);
    } else if (numbers) {
      describeNumber(field, doubts);
    } else if (numberLike) {
      doubts.add("these look like formatted numbers; a \"picture\" can read them");
    } else if (overpunched) {
      doubts.add("these may be numbers with \"sign\": \"overpunch\"");
    }
  }

  private boolean isSurelyText() {
    return !booleans && !numbers && !numberLike && !overpunched && dates.isEmpty();
  }

  private void addNumber(Matcher number) {
    String whole = number.group(2);
    boolean minus = number.group(1).equals("-");
    negative |= minus;
    plus |= number.group(1).equals("+");
    leadingZero |= whole.length() > 1 && whole.startsWith("0");
    fewestDigits = Math.min(fewestDigits, whole.length());
    mostDigits = Math.max(mostDigits, whole.length());
    if (number.group(3) != null) {
      numbers &= separator.isEmpty() || separator.equals(number.group(3));
      separator = number.group(3);
      alwaysThreeDecimals &= number.group(4).length() == 3 && whole.matches("[1-9]\\d{0,2}");
    }
  }

  private void describeDate(ObjectNode field, List<String> doubts) {
    DateFormat format = dates.get(0);
    String patterns = dates.stream().map(DateFormat::pattern).collect(Collectors.joining(" or "));
    if (!format.showsCentury()) {
      doubts.add("these may be dates as " + patterns + "; a date also needs a baseYear");
    } else if (dates.stream().anyMatch(other -> other.dayFirst() != format.dayFirst())) {
      doubts.add("these are dates as " + patterns + ", and no value shows which");
    } else if (numbers && !format.pattern().startsWith("yyyy")) {
      doubts.add("these may be dates as " + patterns);
    } else {
      field.put("type", format.type()).put("format", format.pattern());
      if (numbers) {
        doubts.add("every value is a date, but they may be numbers or codes");
      }
    }
  }

  private void describeNumber(ObjectNode field, List<String> doubts) {
    boolean whole = separator.isEmpty();
    if (leadingZero && !negative) {
      doubts.add("its leading zeros keep it text, but it may be a number");
    } else if (whole
        && !negative
        && (plus
            || mostDigits > 18
            || (mostDigits >= IDENTIFIER_DIGITS && fewestDigits == mostDigits))) {
      doubts.add("these digits look like a code, so they stay text");
    } else if (separator.equals(",") && alwaysThreeDecimals) {
      doubts.add("the comma may part thousands or decimals, so it stays text");
    } else {
      field.put(
          "type", !whole || mostDigits > 18 ? "Decimal" : mostDigits > 9 ? "Long" : "Integer");
      if (separator.equals(",")) {
        field.put("decimalSeparator", ",");
      } else if (!whole && alwaysThreeDecimals) {
        doubts.add("the point is taken for a decimal point, but may part thousands");
      } else if (whole && leadingZero) {
        doubts.add("it may have implied decimals (a scale)");
      }
    }
  }
}
