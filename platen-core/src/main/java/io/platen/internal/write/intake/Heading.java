package io.platen.internal.write.intake;

import io.platen.internal.bind.Names;
import io.platen.internal.text.CsvRow;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.problem.Code;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The row of a CSV file that names its columns. It is known by the schema's own names, which also
 * settles the separator.
 *
 * @param line from 1
 * @param cells the names as the file has them
 * @param columns the schema's name for each; empty where there is none
 */
record Heading(int line, char separator, List<String> cells, List<String> columns) {
  private static final int MOST_TITLES = 20;

  /** Past this many names that are not exact, the row is not searched any further. */
  private static final int MOST_COMPARISONS = 20_000_000;

  /** The likeliest row among the first; null if they are all blank. */
  static @Nullable Heading find(String head, List<String> known) {
    Set<String> exact = new HashSet<>(known);
    Heading best = null;
    List<String> lines = head.lines().limit(MOST_TITLES).toList();
    for (int i = 0; i < lines.size(); i++) {
      for (char separator : ",;\t|".toCharArray()) {
        List<String> cells = split(lines.get(i), separator);
        boolean loosely = (long) cells.size() * known.size() < MOST_COMPARISONS / MOST_TITLES;
        List<String> columns = new ArrayList<>();
        for (String cell : cells) {
          int index = loosely && !exact.contains(cell) ? Names.indexOf(cell, known) : -1;
          columns.add(exact.contains(cell) ? cell : index < 0 ? "" : known.get(index));
        }
        var heading = new Heading(i + 1, separator, cells, columns);
        if (count(cells) > 0 && (best == null || count(columns) > count(best.columns))) {
          best = heading;
        }
      }
      if (best != null
          && count(best.columns) == count(best.cells)
          && (count(best.cells) > 1 || known.size() == 1)) {
        break;
      }
    }
    return best;
  }

  static long count(List<String> names) {
    return names.stream().filter(name -> !name.isEmpty()).count();
  }

  static List<String> split(String line, char separator) {
    return CsvRow.allOf(line, separator, '"').stream()
        .limit(1)
        .flatMap(row -> row.cells().stream())
        .map(cell -> FormulaGuard.undo(cell).strip())
        .toList();
  }

  /** The column that names each row's type; -1 if there is none. */
  int typeColumn(Schema schema) {
    return schema.namesTypes() ? columns.indexOf(Schema.TYPE_KEY) : -1;
  }

  /** Why the file cannot be read under this row; null if it can. */
  @Nullable String flaw(List<String> known) {
    if (count(columns) == 0 && (cells.size() > 1 || known.size() > 1)) {
      return "no row at the top names the columns, such as " + Quoting.quote(known.get(0));
    }
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      if (columns.get(i).isEmpty() && !cell.isEmpty()) {
        return "the schema has no field for the column "
            + Quoting.quote(cell)
            + Spelling.hint(cell, known);
      } else if (!cell.isEmpty() && !seen.add(columns.get(i))) {
        return "there are two columns for " + Quoting.quote(columns.get(i));
      }
    }
    return null;
  }

  /** No record of a file is known without its column names, so no policy lets their flaws pass. */
  static void refuse(String source, long line, String flaw) {
    Policy.strict().apply(Problem.of(source, -1, line, null, Code.BAD_INPUT, flaw, new byte[0]), 1);
  }
}
