package io.platen.internal.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets the steps of a pattern be counted where it reads nothing, as in {@code (|)(|)(|)}. A probe
 * is an empty lookahead: it always holds, and with transparent bounds it asks for the text's
 * length.
 */
final class PatternProbes {
  private static final String PROBE = "(?=)";

  /** A quotation, an escape, a class's opening, a change of flags, or one character. */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\[NpPx]\\{[^}]*+}|\\\\c?.|\\[\\^?]?|\\(\\?[a-zA-Z-]*+\\)|.");

  /** The end of a branch, an anchor, or a reference to a group. */
  private static final Pattern READS_NOTHING = Pattern.compile("[|)^$]|\\\\[AGZzbBk1-9]");

  /** The flag x, and a backslash as a control character, change what is a piece. */
  private static final Pattern IRREGULAR = Pattern.compile("\\(\\?[a-wyzA-Z]*+x|\\\\c\\\\");

  private PatternProbes() {}

  /** A pattern that matches the same texts as this sound one. */
  static String addTo(String regex) {
    if (IRREGULAR.matcher(regex).find()) {
      return regex;
    }
    var probed = new StringBuilder();
    int classes = 0;
    for (Matcher pieces = PIECE.matcher(regex); pieces.find(); ) {
      String piece = pieces.group();
      if (piece.startsWith("[")) {
        classes++;
      } else if (classes > 0) {
        classes -= piece.equals("]") ? 1 : 0;
      } else if (READS_NOTHING.matcher(piece).matches()) {
        probed.append(PROBE);
      }
      probed.append(piece);
    }
    return probed.toString();
  }
}
