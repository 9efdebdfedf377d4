package io.platen.decode;

import io.platen.text.Columns;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The short and full names of the months in one language, the longest first. */
record MonthNames(List<Name> names) {
  static final MonthNames NONE = new MonthNames(List.of());

  record Name(Literal literal, int month) {}

  static MonthNames of(Locale locale) {
    Set<Name> names = new LinkedHashSet<>();
    for (TextStyle style :
        List.of(
            TextStyle.SHORT,
            TextStyle.FULL,
            TextStyle.SHORT_STANDALONE,
            TextStyle.FULL_STANDALONE)) {
      for (Month month : Month.values()) {
        String name = month.getDisplayName(style, locale);
        names.add(new Name(Literal.of(name, true), month.getValue()));
        // Files often drop the full stop of an abbreviation, and cut "Sept" to three letters.
        names.add(new Name(Literal.of(name.replace(".", ""), true), month.getValue()));
        if (name.regionMatches(true, 0, "sept", 0, 4)) {
          names.add(new Name(Literal.of(name.substring(0, 3), true), month.getValue()));
        }
      }
    }
    return new MonthNames(
        names.stream().sorted(Comparator.comparingInt(name -> -name.literal().length())).toList());
  }

  /** Writes the month as two digits, and returns the column after its name; -1 if none is there. */
  int read(Columns columns, int from, int to, byte[] out, int at) {
    for (int i = 0; i < names.size(); i++) {
      Name name = names.get(i);
      int end = from + name.literal().length();
      if (end <= to && name.literal().isAt(columns, from, end)) {
        out[at] = (byte) ('0' + name.month() / 10);
        out[at + 1] = (byte) ('0' + name.month() % 10);
        return end;
      }
    }
    return -1;
  }
}
