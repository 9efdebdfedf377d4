package io.platen.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.draft.DraftException;
import io.platen.internal.text.Quoting;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a setup file has said of its data so far, in the terms that all its languages share. */
final class DataFile {
  static final int MOST_CHARACTERS = 10_000_000;
  static final int LONGEST_RECORD = 1 << 20;
  static final int MOST_LEVELS = 50;
  private static final int MOST_KINDS = 1000;
  private static final int MOST_NAMES = 100_000;
  private static final int MOST_ITEMS = 2_000_000;
  private static final Pattern NUMBERED = Pattern.compile("(.*[^0-9])([0-9]{1,7})");

  final List<RecordKind> kinds = new ArrayList<>();

  // These two are by a variable's key().
  final Map<String, String> descriptions = new HashMap<>();
  final Map<String, Map<String, String>> labels = new HashMap<>();

  /** What stands for a missing number. */
  final List<String> missing = new ArrayList<>(List.of("."));

  Charset charset = UTF_8;
  int skipLines;
  int linesPerRecord = 1;

  /** The longest that a record may be; 0 if that is not stated. */
  int recordLength;

  /** Whether each record has just that length, and no line end. */
  boolean fixed;

  boolean padsShortRecords = true;

  private final boolean ignoresCase;
  private long items;

  DataFile(boolean ignoresCase) {
    this.ignoresCase = ignoresCase;
  }

  /** The one spelling of a variable's name. */
  String key(String name) {
    return ignoresCase ? name.toLowerCase(Locale.ROOT) : name;
  }

  RecordKind add(RecordKind kind, int line) {
    if (kinds.size() == MOST_KINDS) {
      throw DraftException.at(line, "there may not be more than 1,000 kinds of record");
    }
    count(kind.variables().size() + kind.codes().size(), line);
    kinds.add(kind);
    return kind;
  }

  /** Counts what a range or a repeat stands for, so that a short text cannot take long. */
  void count(long more, int line) {
    items += more;
    if (items > MOST_ITEMS) {
      throw DraftException.at(
          line, "its lists, ranges and repeats stand for more than 2,000,000 items");
    }
  }

  /**
   * The names from one such as {@code q01} to one such as {@code q12}; empty if they are not so.
   */
  List<Token> numbered(Token first, Token last) {
    Matcher from = NUMBERED.matcher(first.text());
    Matcher to = NUMBERED.matcher(last.text());
    List<Token> names = new ArrayList<>();
    if (from.matches() && to.matches() && from.group(1).equalsIgnoreCase(to.group(1))) {
      int start = Integer.parseInt(from.group(2));
      int end = Integer.parseInt(to.group(2));
      if (end - start >= MOST_NAMES) {
        throw DraftException.at(first.line(), "a range may not have more than 100,000 names");
      }
      for (int n = start; n <= end; n++) {
        String digits = Integer.toString(n);
        String zeros = "0".repeat(Math.max(0, from.group(2).length() - digits.length()));
        count(1 + first.text().length() / 16, first.line());
        names.add(new Token(Token.Kind.WORD, from.group(1) + zeros + digits, first.line()));
      }
    }
    return names;
  }

  /** Takes the names that SAS, SPSS and Java have for charsets. */
  static Charset charset(String name, int line) {
    try {
      return Charset.forName(
          switch (name.toLowerCase(Locale.ROOT)) {
            case "wlatin1" -> "windows-1252";
            case "wlatin2" -> "windows-1250";
            default -> name;
          });
    } catch (IllegalArgumentException e) {
      throw DraftException.at(line, "unknown charset " + Quoting.quote(name));
    }
  }
}
