package io.platen.internal.write.intake;

import io.platen.internal.row.Cells;
import io.platen.internal.row.Values;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices the rows in which a spreadsheet adds up its columns. Such a row has a number that is the
 * sum of those above it, and no other value but numbers and a label such as "Total". With no label,
 * all its numbers must be sums, and every row above it must have had more than numbers.
 */
final class TotalRows {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?iu)(grand |sub-? ?|zwischen)?(totals?|totaal|totale|sum|summe|summa|suma|somme|gesamt\\w*|итого|合計|合计|总计)(\\W.*)?|.* total:?");

  /** A spreadsheet adds the digits that it has, and saves those that it shows. */
  private static final double ROUNDED = 1e-3;

  private static final double EXACT = 1e-12;

  // What a row has beside its numbers.
  private static final double NOTHING = 0;
  private static final double ONE_TEXT = 1;
  private static final double MORE = 2;

  /** The slots of the fields that are numbers. */
  private final int[] numbers;

  private final Leaf[] others;
  private final boolean hasTexts;
  private final double[] sums;
  private final double[] subtotals;
  private final double[] note;
  private long rows;
  private boolean bareRowSeen;

  /** For these columns, of which those with no field are null. */
  TotalRows(@Nullable Leaf[] columns) {
    List<Leaf> leaves = Stream.of(columns).filter(Objects::nonNull).toList();
    numbers = leaves.stream().filter(leaf -> leaf.type().isNumber()).mapToInt(Leaf::slot).toArray();
    others = leaves.stream().filter(leaf -> !leaf.type().isNumber()).toArray(Leaf[]::new);
    hasTexts = Stream.of(others).anyMatch(leaf -> leaf.type() == FieldType.STRING);
    note = new double[noteSize()];
    sums = new double[numbers.length];
    subtotals = new double[numbers.length];
  }

  /** Whether no later row can be a total. */
  boolean areOver() {
    return numbers.length == 0 || (bareRowSeen && !hasTexts);
  }

  /** The room that a row's {@link #note} takes. */
  int noteSize() {
    return 1 + numbers.length;
  }

  /** Notes what {@link #add} must know of a row. Any thread may call this. */
  void note(Row row, double[] notes, int at) {
    Cells cells = row.cells();
    double beside = NOTHING;
    for (int i = 0; i < others.length && beside != MORE; i++) {
      if (!cells.isNull(others[i].slot())) {
        beside = beside == NOTHING && others[i].type() == FieldType.STRING ? ONE_TEXT : MORE;
      }
    }
    notes[at] = beside;
    for (int i = 0; i < numbers.length; i++) {
      notes[at + 1 + i] = cells.isNull(numbers[i]) ? 0 : Values.toDouble(cells, numbers[i]);
    }
  }

  /** Adds a noted row to the sums; false if it may be a total, and is left for {@link #is}. */
  boolean add(double[] notes, int at) {
    boolean doubtful = addsUp(notes, at);
    if (!doubtful) {
      count(notes, at);
    }
    return !doubtful;
  }

  /** Whether this is such a row. Any other is added to the sums. */
  boolean is(Row row) {
    note(row, note, 0);
    if (addsUp(note, 0) && (note[0] == NOTHING || hasLabel(row))) {
      Arrays.fill(subtotals, 0);
      return true;
    }
    count(note, 0);
    return false;
  }

  private void count(double[] notes, int at) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += notes[at + 1 + i];
      subtotals[i] += notes[at + 1 + i];
    }
    rows++;
    bareRowSeen |= notes[at] == NOTHING;
  }

  private boolean hasLabel(Row row) {
    return Stream.of(others)
        .filter(leaf -> !row.isNull(leaf.slot()))
        .anyMatch(
            leaf -> LABEL.matcher(String.valueOf(row.getString(leaf.slot())).strip()).matches());
  }

  private boolean addsUp(double[] notes, int at) {
    if (notes[at] == ONE_TEXT) {
      return rows > 0 && hasSum(notes, at + 1, ROUNDED);
    }
    return notes[at] == NOTHING
        && rows > 1
        && !bareRowSeen
        && hasSum(notes, at + 1, EXACT)
        && IntStream.range(0, sums.length)
            .allMatch(i -> isSum(notes[at + 1 + i], i, ROUNDED) || notes[at + 1 + i] == 0);
  }

  private boolean hasSum(double[] values, int from, double tolerance) {
    for (int i = 0; i < sums.length; i++) {
      if (isSum(values[from + i], i, tolerance)) {
        return true;
      }
    }
    return false;
  }

  private boolean isSum(double value, int column, double tolerance) {
    double margin = Math.abs(value) * tolerance;
    return Math.abs(value - sums[column]) < margin || Math.abs(value - subtotals[column]) < margin;
  }
}
