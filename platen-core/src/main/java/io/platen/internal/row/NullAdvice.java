package io.platen.internal.row;

import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import java.util.regex.Pattern;

/** Names the key that cures a field whose text looks as if it stood for no value. */
final class NullAdvice {
  private static final Pattern MARKER =
      Pattern.compile("(?i)N/?A|NULL|NONE|NIL|NAN|UNKNOWN|MISSING|[-.?*#/: ]+");
  private static final Pattern NO_DATE = Pattern.compile("[0\\WT]+|[9\\WT]+");

  private NullAdvice() {}

  /** Empty if the text is no such marker. */
  static String of(Code code, String text) {
    boolean date = code == Code.BAD_DATE;
    boolean marker = false;
    // Every record of a file may be bad, so most texts are told by their ends, with no pattern.
    if (Character.isDigit(text.charAt(0))) {
      marker =
          date
              && (text.charAt(0) == '0' || text.charAt(0) == '9')
              && NO_DATE.matcher(text).matches();
    } else if (!Character.isDigit(text.charAt(text.length() - 1))) {
      marker =
          (date || code == Code.BAD_NUMBER || code == Code.BAD_BOOLEAN)
              && MARKER.matcher(text).matches();
    }
    return marker ? "; if that stands for no value, set \"nullValue\": " + Quoting.quote(text) : "";
  }
}
