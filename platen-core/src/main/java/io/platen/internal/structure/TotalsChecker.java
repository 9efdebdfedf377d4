package io.platen.internal.structure;

import io.platen.internal.layout.FieldRef;
import io.platen.internal.layout.Section;
import io.platen.internal.layout.Structure;
import io.platen.internal.layout.Total.Echo;
import io.platen.internal.layout.Total.Figure;
import io.platen.internal.row.Cell;
import io.platen.internal.row.Cells;
import io.platen.internal.structure.Place.Check;
import io.platen.internal.structure.Sums.Reading;
import io.platen.internal.text.Quoting;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the totals of the open sections, and compares them with what records state. */
final class TotalsChecker {
  private static final Reading[] NO_READINGS = {};

  private final Schema schema;
  private final Outline outline;
  private final Sums sums;
  private final Adjustments adjustments = new Adjustments();
  private final Consumer<Problem> findings;
  private @Nullable Consumer<Comparison> witness;

  /** By place: the slots of a header that later records need. */
  private final int[][] kept;

  /** How often more than the sums has changed. */
  private long changes;

  // By depth.
  private final Reading[][] atStart;
  private final @Nullable KeptHeader[] headers;

  TotalsChecker(Schema schema, Structure structure, Outline outline, Consumer<Problem> findings) {
    this.schema = schema;
    this.outline = outline;
    this.sums = new Sums(schema, structure.file());
    this.findings = findings;
    this.kept =
        outline.places().stream().map(place -> keptSlots(place, structure)).toArray(int[][]::new);
    this.atStart = new Reading[outline.levels()][];
    this.headers = new KeptHeader[outline.levels()];
    Arrays.fill(atStart, NO_READINGS);
    open(outline.places().get(0).nodes[0]);
  }

  private static int[] keptSlots(Place place, Structure structure) {
    if (place.role != Section.Role.HEADER) {
      return new int[0];
    }
    Stream<FieldRef> echoed =
        place.section(place.depth).totals().stream()
            .flatMap(
                total -> total instanceof Echo echo ? echo.original().stream() : Stream.empty());
    Stream<FieldRef> carried =
        structure.carries().values().stream()
            .flatMap(List::stream)
            .flatMap(carry -> carry.from().stream());
    return Stream.of(echoed, carried, Stream.of(place.promises).map(Check::field))
        .flatMap(fields -> fields)
        .filter(field -> field.type() == place.type)
        .mapToInt(FieldRef::slot)
        .distinct()
        .toArray();
  }

  Sums sums() {
    return sums;
  }

  /** What is kept of the header of the section at this depth; null if nothing is. */
  @Nullable KeptHeader header(int depth) {
    return headers[depth];
  }

  void onComparison(Consumer<Comparison> listener) {
    witness = listener;
  }

  void open(Node node) {
    if (node.isCounted()) {
      sums.addGroup(node.section().name());
    }
    if (headers[node.depth()] != null) {
      changes++;
      headers[node.depth()] = null;
    }
    List<Figure> figures = node.figures();
    if (!figures.isEmpty()) {
      Reading[] readings = new Reading[figures.size()];
      Arrays.setAll(readings, i -> sums.read(figures.get(i)));
      changes++;
      atStart[node.depth()] = readings;
    }
  }

  /** Adds a record at its place, and checks what it states. */
  void enter(Place place, Row row, boolean fillsNulls) {
    sums.add(row);
    if (kept[place.id].length + place.checks.length > 0 || place.depth == 0) {
      keepAndCheck(place, row, fillsNulls);
    }
  }

  private void keepAndCheck(Place place, Row row, boolean fillsNulls) {
    if (kept[place.id].length > 0 || (place.depth == 0 && place.role == Section.Role.HEADER)) {
      Map<Integer, Cell> cells = new HashMap<>();
      for (int slot : kept[place.id]) {
        cells.put(slot, Cell.of(row, slot));
      }
      changes++;
      headers[place.depth] = new KeptHeader(place, ProblemLocation.of(row), cells);
    }
    for (Check check : place.checks) {
      int slot = check.field().slot();
      boolean fills = fillsNulls && row.cells().tag(slot) == Cells.BLANK;
      if (check.total() instanceof Echo echo) {
        compare(check, echo, row, fills);
      } else {
        int adjustment = adjustments.of((Figure) check.total(), row);
        Reading computed = compute(check, adjustment);
        if (fills) {
          row.cells().putDecimal(slot, computed.value().stripTrailingZeros());
        }
        compare(check, Cell.of(row, slot), computed, adjustment, () -> ProblemLocation.of(row));
      }
    }
  }

  /** Checks what the header of a section stated, now that the section ends. */
  void close(int depth) {
    KeptHeader header = headers[depth];
    if (header != null) {
      for (Check check : header.place().promises) {
        Cell stated = Objects.requireNonNull(header.cell(check.field()));
        compare(check, stated, compute(check, 0), 0, header::spot);
      }
    }
  }

  private Reading compute(Check check, int adjustment) {
    Figure figure = (Figure) check.total();
    Reading reading = sums.read(figure).since(atStart[check.depth()][check.figure()]);
    BigDecimal value = reading.value().add(BigDecimal.valueOf(adjustment));
    if (figure.blockSize() > 1) {
      value = value.divide(BigDecimal.valueOf(figure.blockSize()), 0, RoundingMode.CEILING);
    }
    int wholeDigits = figure.lastDigits() - check.field().leaf().field().number().scale();
    if (figure.lastDigits() > 0 && value.precision() - value.scale() > wholeDigits) {
      value = value.remainder(BigDecimal.ONE.scaleByPowerOfTen(wholeDigits));
    }
    return new Reading(value, reading.unreadable());
  }

  private void compare(
      Check check, Cell cell, Reading computed, int adjustment, Supplier<ProblemLocation> where) {
    if (cell.tag() == Cells.MARKED) {
      return;
    }
    BigDecimal stated = cell.decimal();
    boolean agrees =
        stated != null && stated.compareTo(computed.value()) == 0 && computed.unreadable() == 0;
    String meaning = ((Figure) check.total()).wording() + Adjustments.wording(adjustment);
    if (witness != null) {
      witness.accept(
          new Comparison(
              where.get().line(),
              check.field().toString(),
              meaning,
              stated,
              computed.value(),
              agrees));
    }
    if (!agrees) {
      String text = stated == null ? null : stated.toPlainString();
      String what =
          (text != null ? "states " + text : cell.isUnreadable() ? "is unreadable" : "is blank")
              + ", but "
              + meaning
              + " is "
              + computed.value().toPlainString()
              + (computed.unreadable() == 0
                  ? ""
                  : ", with " + computed.unreadable() + " unreadable left out");
      findings.accept(where.get().wrongTotal(check.field().leaf(), text, what));
    }
  }

  private void compare(Check check, Echo echo, Row row, boolean fills) {
    KeptHeader header = headers[check.depth()];
    int slot = check.field().slot();
    for (FieldRef original : echo.original()) {
      Cell expected = header == null ? null : header.cell(original);
      if (expected == null || expected.isUnreadable()) {
        continue;
      } else if (fills) {
        expected.putIn(row.cells(), slot);
      }
      Cell stated = Cell.of(row, slot);
      if (!stated.isUnreadable()
          && stated.tag() != Cells.MARKED
          && !same(original, stated, expected)) {
        String text = show(check.field(), stated);
        String what =
            "states "
                + Quoting.quote(text)
                + ", but "
                + original
                + " is "
                + Quoting.quote(show(original, expected));
        findings.accept(ProblemLocation.of(row).wrongTotal(check.field().leaf(), text, what));
      }
    }
  }

  private static boolean same(FieldRef field, Cell one, Cell other) {
    if (one.isNull() || other.isNull()) {
      return one.isNull() && other.isNull();
    } else if (field.fieldType() == FieldType.DECIMAL) {
      return Objects.requireNonNull(one.decimal()).compareTo(other.decimal()) == 0;
    }
    return one.value() == other.value()
        && one.tag() == other.tag()
        && Objects.deepEquals(one.object(), other.object());
  }

  private String show(FieldRef field, Cell cell) {
    var row = new Row(schema);
    row.begin(field.type());
    cell.putIn(row.cells(), field.slot());
    Object value = row.get(field.slot());
    return value instanceof byte[] bytes
        ? Quoting.hex(bytes, 0, bytes.length)
        : Objects.toString(value, "");
  }

  void copyFrom(TotalsChecker other) {
    sums.copyFrom(other.sums);
    copySections(other);
  }

  private void copySections(TotalsChecker other) {
    System.arraycopy(other.atStart, 0, atStart, 0, atStart.length);
    System.arraycopy(other.headers, 0, headers, 0, headers.length);
  }

  /** As {@link #copyFrom}, for a copy that changes in no other way. The sums are only marked. */
  void catchUp(TotalsChecker other) {
    other.sums.mark();
    if (changes != other.changes) {
      changes = other.changes;
      copySections(other);
    }
  }

  void save(DataOutput out, Place place) throws IOException {
    sums.save(out);
    for (Node node : place.nodes) {
      for (int i = 0; i < node.figures().size(); i++) {
        SavedSequence.writeObject(out, atStart[node.depth()][i].value());
        out.writeLong(atStart[node.depth()][i].unreadable());
      }
      KeptHeader header = headers[node.depth()];
      out.writeBoolean(header != null);
      if (header != null) {
        header.save(out);
      }
    }
  }

  void restore(DataInput in, Place place, String source) throws IOException {
    changes++;
    sums.restore(in);
    for (Node node : place.nodes) {
      Reading[] readings = new Reading[node.figures().size()];
      for (int i = 0; i < readings.length; i++) {
        readings[i] = new Reading(SavedSequence.readObject(in, BigDecimal.class), in.readLong());
      }
      atStart[node.depth()] = readings;
      headers[node.depth()] = in.readBoolean() ? KeptHeader.restore(in, outline, source) : null;
    }
  }
}
