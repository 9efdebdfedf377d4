package io.platen.internal.write.intake;

import io.platen.internal.bind.Unbinder;
import io.platen.internal.convert.Batch;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.read.decode.DelimitedFields;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Filling;
import io.platen.internal.text.Quoting;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes records of the rows under a CSV file's column names. */
final class CsvFiller implements TextRecords.Filler {
  private final Heading heading;
  private final CsvValues values;
  private final DelimitedFields cells;
  private final Filling[] fillings;
  private final Unbinder types;
  private final int typeColumn;

  /** By type and column; null where the type has no such field. */
  private final @Nullable Leaf[][] leaves;

  /** Likewise, and null for texts and bytes. */
  private final @Nullable PlainValue[][] plain;

  CsvFiller(
      Schema schema,
      Heading heading,
      @Nullable Leaf[][] leaves,
      CsvValues values,
      DelimitedFields cells) {
    this.heading = heading;
    this.leaves = leaves;
    this.values = values;
    this.cells = cells;
    fillings =
        schema.types().stream().map(type -> Filling.of(schema, type)).toArray(Filling[]::new);
    types = new Unbinder(schema);
    typeColumn = heading.typeColumn(schema);
    plain = new PlainValue[leaves.length][heading.cells().size()];
    for (int type = 0; type < leaves.length; type++) {
      for (int column = 0; column < plain[type].length; column++) {
        Leaf leaf = leaves[type][column];
        plain[type][column] = leaf == null ? null : values.plain(schema, leaf.field());
      }
    }
  }

  /** A row of empty cells, unless only its first is quoted: that is a record of nulls. */
  @Override
  public boolean isBlank(byte[] bytes, int from, int to) {
    int quotes = 0;
    for (int at = from; at < to; at++) {
      byte b = bytes[at];
      quotes += b == '"' ? 1 : 0;
      if (b != heading.separator() && b != ' ' && b != '"' && b != 0) {
        return false;
      }
    }
    String text = new String(bytes, from, to - from, cells.columns().encoding().charset());
    return quotes == 0
        || (quotes > 2
            && text.equals(("\"\"" + heading.separator()).repeat(quotes / 2 - 1) + "\"\""));
  }

  @Override
  public boolean fill(Batch lines, int index, Row row) {
    Fault flaw = cells.load(lines.bytes(), lines.from(index), lines.to(index), lines.knownAscii());
    if (flaw != null || repeatsHeading()) {
      return TextRecords.refuse(
          row, Code.BAD_INPUT, flaw != null ? reason(flaw) : "the row repeats the column names");
    }
    String typeName = typeColumn < 0 ? "" : FormulaGuard.undo(cells.text(typeColumn)).strip();
    RecordType type = types.typeNamed(typeName.isEmpty() ? null : typeName, row);
    if (type == null) {
      return false;
    }
    if (!setAll(type, row)) {
      return false;
    } else if (type.layout().hasVariableRepeats()) {
      count(type.layout().fields(), 0, row);
    }
    return !row.cells().failed();
  }

  /** The reader's own advice is for a schema. */
  private static String reason(Fault fault) {
    return fault.code() == Code.BAD_CHARSET
        ? fault.what() + "; save it as UTF-8, or name its --charset, such as windows-1252"
        : fault.what();
  }

  private boolean setAll(RecordType type, Row row) {
    @Nullable Leaf[] fields = leaves[type.index()];
    @Nullable PlainValue[] spellings = plain[type.index()];
    Filling filling = fillings[type.index()];
    // Row.start would empty the columns, in which the texts are left.
    row.begin(type);
    row.cells().use(cells.columns());
    filling.clear(row.cells());
    boolean counts = type.layout().hasVariableRepeats();
    DelimitedFields line = cells;
    byte[] view = line.columns().bytes();
    for (int column = 0; column < fields.length; column++) {
      Leaf leaf = fields[column];
      PlainValue value = spellings[column];
      int from = line.from(column);
      int to = line.to(column);
      if (from == to && !emptyIsAValue(leaf)) {
        continue;
      }
      if (leaf == null) {
        if (column != typeColumn && !line.text(column).isBlank()) {
          return refuseStray(column, row);
        }
      } else if (!(value != null
          ? value.set(row.cells(), leaf.slot(), view, from, to)
          : setText(row.cells(), leaf, column, view, from, to))) {
        values.set(row, leaf.slot(), leaf.field(), line.text(column));
      } else if (counts) {
        filling.open(row.cells(), leaf.slot());
      }
    }
    return true;
  }

  /** Leaves a text where it lies; false unless it is the value just as it stands. */
  private boolean setText(Cells row, Leaf leaf, int column, byte[] view, int from, int to) {
    boolean text =
        leaf.type() == FieldType.STRING
            || (leaf.type() == FieldType.CHARACTER && to - from == 1 && view[from] > 0);
    if (!text || view[from] == ' ' || view[from] == '\'' || cells.hasDoubledQuotes(column)) {
      return false;
    }
    row.putSpan(leaf.slot(), from, to);
    return true;
  }

  /** An empty cell is a value not given, but bytes of any length may have none. */
  private static boolean emptyIsAValue(@Nullable Leaf leaf) {
    return leaf != null && leaf.field().isRest() && leaf.field().isBinary();
  }

  private boolean refuseStray(int column, Row row) {
    String name = heading.cells().get(column);
    String whose =
        name.isEmpty()
            ? "column " + (column + 1) + " has no name"
            : "this type has no field " + Quoting.quote(name);
    return TextRecords.refuse(
        row,
        Code.UNKNOWN_FIELD,
        whose + ", yet the row gives it " + Quoting.quote(cells.text(column)));
  }

  private boolean repeatsHeading() {
    List<String> names = heading.cells();
    // Most rows differ in their first character.
    int first = cells.columns().bytes()[cells.from(0)];
    boolean same =
        names.size() > 1
            && (first <= '"' || names.get(0).isEmpty() || first == names.get(0).charAt(0));
    for (int column = 0; same && column < names.size(); column++) {
      same = cells.text(column).replace("\ufeff", "").strip().equals(names.get(column));
    }
    return same;
  }

  /** Last items that are all null leave no trace in their columns, so the count field decides. */
  private static void count(Shape shape, int slot, Row row) {
    if (shape instanceof Group group) {
      for (Member member : group.valued()) {
        count(member.shape(), slot + member.slot(), row);
      }
    } else if (shape instanceof Repeat repeat) {
      int field = row.type().layout().countSlot(slot);
      long stated = field < 0 || row.isNull(field) ? repeat.min() : row.getLong(field);
      if (stated > row.count(slot) && stated <= repeat.max()) {
        row.cells().put(slot, stated, 0);
      }
      for (int i = 0; i < row.count(slot) && repeat.item().slots() > 0; i++) {
        count(repeat.item(), repeat.itemSlot(slot, i), row);
      }
    }
  }
}
