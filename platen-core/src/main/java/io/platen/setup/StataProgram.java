package io.platen.setup;

import io.platen.draft.DraftException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a Stata dictionary or do-file says of a file. */
final class StataProgram {
  private static final Set<String> KEEP_THE_ROWS = Set.of("gen", "generate", "compress", "sort");

  private final DataFile file = new DataFile(false);
  private final Map<String, Map<String, String>> labelSets = new HashMap<>();
  private final Map<String, String> setOfVariable = new HashMap<>();

  /** The line of each command that gave the columns of a kind. */
  private final List<Integer> lines = new ArrayList<>();

  private @Nullable String path;

  /** The line of a command that reads by a dictionary in another file; 0 if there was none. */
  private int elsewhere;

  /** Whether the latest columns may still be given the test that says which records have them. */
  private boolean awaitsTest;

  /** The first kind whose rows are in memory: the latest, until saved ones are brought back. */
  private int firstLoaded;

  private StataProgram() {}

  static DataFile parse(String text) {
    var program = new StataProgram();
    StataCommands.forEach(text, program::command);
    return program.finish();
  }

  private DataFile finish() {
    if (file.kinds.isEmpty()) {
      throw elsewhere > 0
          ? DraftException.at(
              elsewhere,
              "the columns are in another file, which is not opened; give that dictionary, and for the labels append this file to it")
          : new DraftException("it has no dictionary or infix, which give the columns in Stata");
    }
    for (int i = 0; i < lines.size() && lines.size() > 1; i++) {
      if (file.kinds.get(i).key() == null) {
        throw DraftException.at(
            lines.get(i),
            "there are several lists of columns, and no keep if or drop if says which records have these");
      }
    }
    Variable key = file.kinds.get(0).key();
    if (key != null && file.kinds.size() == 1) {
      // The records that it passes over still come out, with their type.
      file.add(new RecordKind(null, List.of(), List.of(key)), key.sourceLine());
    }
    setOfVariable.forEach(
        (name, set) -> file.labels.put(name, labelSets.getOrDefault(set, Map.of())));
    return file;
  }

  private void command(Statement s) {
    while (s.peek().abbreviates("quietly", 3)
        || s.peek().abbreviates("capture", 3)
        || s.peek().abbreviates("noisily", 3)
        || s.peek().is(":")) {
      s.next();
    }
    boolean testable = awaitsTest;
    awaitsTest &= KEEP_THE_ROWS.contains(s.peek().keyword());
    if (s.take("infile", "using") || s.take("infix", "using")) {
      elsewhere = s.line();
    } else if (s.peek().is("infix")
        || s.peek().is("dictionary")
        || (s.take("infile") && s.peek().is("dictionary"))) {
      columns(s);
    } else if (s.peek().abbreviates("label", 2)) {
      s.next();
      label(s);
    } else if (s.peek().abbreviates("use", 1)
        || s.peek().abbreviates("append", 3)
        || s.peek().abbreviates("merge", 3)
        || s.peek().is("joinby")) {
      firstLoaded = 0;
    } else if (s.take("replace")) {
      divide(s);
    } else if (testable && (s.peek().is("keep") || s.peek().is("drop")) && s.peek(1).is("if")) {
      boolean keeps = s.next().is("keep");
      s.next();
      test(s, keeps, lines.size() > 1);
    }
  }

  private void columns(Statement s) {
    lines.add(s.line());
    firstLoaded = file.kinds.size();
    RecordKind kind = file.add(new RecordKind(), s.line());
    var columns = new StataColumns(file, kind.variables(), setOfVariable);
    boolean infix = s.take("infix");
    if (s.take("dictionary")) {
      s.skipPast("{");
      while (!s.take("}")) {
        columns.read(s, infix);
      }
    } else {
      while (s.hasMore() && !s.take("using")) {
        columns.read(s, true);
      }
      String named = s.next().text();
      if (path != null && !path.equals(named)) {
        throw s.refusal("a second file is read; keep only the infix of the one that is to be read");
      }
      path = named;
    }
    awaitsTest = !s.take("if");
    if (!awaitsTest) {
      test(s, true, true);
    }
  }

  /**
   * Takes {@code type == "H"} as the key of the latest columns. A test of a number more often picks
   * some rows of one kind, and counts only where it {@code mustBeKey}.
   */
  private void test(Statement s, boolean keeps, boolean mustBeKey) {
    RecordKind kind = file.kinds.get(file.kinds.size() - 1);
    s.take("(");
    String name = s.next().text();
    boolean equal = keeps ? s.take("=", "=") : s.take("!", "=") || s.take("~", "=");
    boolean text = s.peek().isText();
    String code = equal ? s.literal() : null;
    s.take(")");
    Variable key =
        kind.variables().stream().filter(v -> v.name().equals(name)).findFirst().orElse(null);
    if (key != null && code != null && (text || mustBeKey) && (!s.hasMore() || s.peek().is(","))) {
      file.kinds.set(
          file.kinds.size() - 1,
          new RecordKind(key, List.of(code), kind.variables(), kind.addedDecimals()));
    }
  }

  /** {@code replace x = x / 100} is how a file with {@code infix} states implied decimals. */
  private void divide(Statement s) {
    String name = s.next().text();
    boolean enclosed = s.take("=", "(", name);
    int decimals = enclosed || s.take("=", name) ? decimals(s) : 0;
    if (decimals > 0 && (!enclosed || s.take(")")) && isOfAllValues(s, name)) {
      file.count(file.kinds.size() - firstLoaded, s.line());
      for (RecordKind kind : file.kinds.subList(firstLoaded, file.kinds.size())) {
        kind.addedDecimals().merge(name, decimals, Integer::sum);
      }
    }
  }

  /** How far a factor such as {@code / 100} or {@code * .01} moves the point; 0 for any other. */
  private static int decimals(Statement s) {
    boolean divides = s.take("/");
    if (!(divides || s.take("*")) || !s.peek().isNumber() || s.peek().text().length() > 32) {
      return 0;
    }
    BigDecimal factor = new BigDecimal(s.next().text()).stripTrailingZeros();
    return factor.unscaledValue().equals(BigInteger.ONE) ? factor.scale() * (divides ? -1 : 1) : 0;
  }

  /** Whether the command ends here, or with a condition that only leaves out missing values. */
  private static boolean isOfAllValues(Statement s, String name) {
    boolean harmless =
        !s.take("if")
            || s.take(name, "!", "=", ".")
            || s.take(name, "~", "=", ".")
            || s.take(name, "<", ".")
            || s.take("!", "missing", "(", name, ")")
            || s.take("!", "mi", "(", name, ")");
    return harmless && !s.hasMore();
  }

  private void label(Statement s) {
    Token action = s.next();
    String name = s.next().text();
    if (action.abbreviates("variable", 3) && s.peek().isText()) {
      file.descriptions.put(name, s.next().text());
    } else if (action.abbreviates("values", 3)) {
      List<String> names = new ArrayList<>(List.of(name));
      while (s.peek().isWord()) {
        names.add(s.next().text());
      }
      String set = names.remove(names.size() - 1);
      names.forEach(each -> setOfVariable.put(each, set));
    } else if (action.abbreviates("define", 2)) {
      define(name, s);
    }
  }

  private void define(String name, Statement s) {
    Map<String, String> labels = new LinkedHashMap<>();
    while (s.hasMore() && !s.peek().is(",")) {
      String code = s.literal();
      if (code == null && s.take(".")) {
        s.next();
      }
      Token label = s.next();
      if (code != null) {
        labels.put(code, label.text());
      }
    }
    if (s.take(",", "replace")) {
      labelSets.remove(name);
    }
    labelSets.computeIfAbsent(name, n -> new LinkedHashMap<>()).putAll(labels);
  }
}
