package io.platen.internal.write.intake;

import io.platen.internal.bind.Names;
import io.platen.internal.layout.Field;
import io.platen.internal.text.Quoting;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks the rows above a CSV file's column names: none that could be a record is lost unseen. */
final class Titles {
  private final Schema schema;
  private final Heading heading;
  private final @Nullable Leaf[][] leaves;
  private final CsvValues values;
  private final Row scratch;

  /** {@code leaves} is by type and column, and null where the type has no such field. */
  Titles(Schema schema, Heading heading, @Nullable Leaf[][] leaves, CsvValues values) {
    this.schema = schema;
    this.heading = heading;
    this.leaves = leaves;
    this.values = values;
    this.scratch = new Row(schema);
  }

  /**
   * Refuses the file that starts with {@code head}, unless only titles stand above its names. One
   * cell that an empty row sets apart is a title even if it fits its field, but gets a notice.
   */
  void check(String source, String head, Consumer<String> notices) {
    List<String> above = head.lines().limit(Math.max(0, heading.line() - 1)).toList();
    List<List<String>> rows =
        above.stream().map(line -> Heading.split(line, heading.separator())).toList();
    for (int i = 0; i < rows.size(); i++) {
      // Excel notes the separator in such a line.
      if (above.get(i).matches("\"?sep=.\"?") || !couldBeRecord(rows.get(i))) {
        continue;
      }
      String row = "the row " + Quoting.quote(above.get(i));
      if (Heading.count(rows.get(i)) == 1
          && rows.stream().skip(i).anyMatch(cells -> Heading.count(cells) == 0)) {
        notices.accept(source + ":" + (i + 1) + ": " + row + " is taken for a title, and left out");
      } else {
        Heading.refuse(
            source,
            i + 1,
            row
                + " could be a record, but stands above the column names;"
                + " put them first, or remove it if it is a title");
      }
    }
  }

  private boolean couldBeRecord(List<String> cells) {
    long filled = Heading.count(cells);
    int typeColumn = heading.typeColumn(schema);
    if (filled == 0 || (filled == 1 && cells.size() == 1 && heading.cells().size() > 1)) {
      return false;
    } else if (filled >= Math.max(2, Heading.count(heading.cells()))) {
      return true;
    } else if (typeColumn >= 0 && typeColumn < cells.size()) {
      List<String> names = schema.types().stream().map(RecordType::name).toList();
      if (Names.indexOf(cells.get(typeColumn), names) >= 0) {
        return true;
      }
    }
    // A record with a mistake is still one, so of several cells only half have to fit.
    return schema.types().stream().anyMatch(type -> 2L * fitting(type, cells) >= filled);
  }

  /** How many of the cells hold a value that the field of their column could have. */
  private int fitting(RecordType type, List<String> cells) {
    @Nullable Leaf[] columns = leaves[type.index()];
    int count = 0;
    for (int column = 0; column < Math.min(cells.size(), columns.length); column++) {
      Leaf leaf = columns[column];
      String cell = cells.get(column);
      if (leaf != null
          && !cell.isEmpty()
          && hasRoom(type, leaf.field(), cell)
          && values.couldBe(scratch.start(type), leaf, cell)) {
        count++;
      }
    }
    return count;
  }

  private static boolean hasRoom(RecordType type, Field field, String cell) {
    return field.type() != FieldType.STRING
        || type.layout().delimiting() != null
        || field.length() == 0
        || field.loss().cuts()
        || cell.codePointCount(0, cell.length()) <= field.length();
  }
}
