package io.platen.internal.structure;

import io.platen.internal.layout.Condition;
import io.platen.internal.layout.Section;
import io.platen.internal.layout.Total;
import io.platen.internal.layout.Total.Figure;
import io.platen.internal.layout.Total.Term;
import io.platen.internal.row.Cell;
import io.platen.internal.row.Cells;
import io.platen.internal.row.ConditionTester;
import io.platen.internal.row.Values;
import io.platen.row.Row;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The running value of every term in a structure's totals, from the top of the file. A group's
 * total is the difference between two readings, so each value is added once, however many groups
 * total it.
 */
final class Sums {
  /** A figure's running value, and how many records that belong in it were unreadable. */
  record Reading(BigDecimal value, long unreadable) {
    Reading since(Reading earlier) {
      return new Reading(value.subtract(earlier.value), unreadable - earlier.unreadable);
    }
  }

  private static final class Sum {
    private final int slot;
    private final int scale;
    private final ConditionTester[] where;
    private long units;

    /** What has another scale, or does not fit the units. */
    private BigDecimal rest = BigDecimal.ZERO;

    private long unreadable;

    // How those three stood at a mark, once they have changed after it.
    private long mark;
    private long markedUnits;
    private BigDecimal markedRest = BigDecimal.ZERO;
    private long markedUnreadable;

    Sum(@Nullable Leaf field, List<Condition> conditions) {
      slot = field == null ? -1 : field.slot();
      scale = field == null ? 0 : Math.max(0, field.field().number().scale());
      where = ConditionTester.of(conditions);
    }

    /** Comes before each change, with the number of the last mark. */
    @SuppressWarnings("ReferenceEquality") // Only to spare a store.
    Sum changing(long lastMark) {
      if (mark != lastMark) {
        mark = lastMark;
        markedUnits = units;
        markedUnreadable = unreadable;
        if (markedRest != rest) {
          markedRest = rest;
        }
      }
      return this;
    }

    void add(Row row) {
      int applies = where.length == 0 ? 1 : ConditionTester.all(where, row);
      // Whether a condition holds is hard to predict, so it is used as a factor and not tested.
      if (applies == ConditionTester.UNKNOWN) {
        unreadable++;
      } else if (slot < 0) {
        units += applies;
      } else if (!Cell.isReadable(row, slot)) {
        unreadable += applies;
      } else {
        add(row.cells(), applies);
      }
    }

    private void add(Cells cells, int applies) {
      long value = cells.value(slot) * applies;
      long sum = units + value;
      if (cells.tag(slot) == scale && ((units ^ sum) & (value ^ sum)) >= 0) {
        units = sum;
      } else if (applies == 1 && !cells.isNull(slot)) {
        rest = rest.add(Values.toDecimal(cells, slot));
      }
    }

    BigDecimal value() {
      BigDecimal counted = BigDecimal.valueOf(units, scale);
      return rest.signum() == 0 ? counted : counted.add(rest);
    }
  }

  private record Parts(List<Sum> plus, List<Sum> minus) {}

  private final Map<Term, Sum> byTerm = new LinkedHashMap<>();
  private final Map<String, Sum> byGroup = new HashMap<>();
  private final IdentityHashMap<Figure, Parts> byFigure = new IdentityHashMap<>();
  private final Sum[][] byType;
  private final Sum[] all;
  private long marks;
  private final Sum records = sum(new Total.AllRecords());

  Sums(Schema schema, Section file) {
    Stream.concat(Stream.of(file), file.groups())
        .flatMap(section -> section.totals().stream())
        .forEach(
            total -> {
              if (total instanceof Figure figure) {
                byFigure.put(figure, new Parts(sums(figure.plus()), sums(figure.minus())));
              }
            });
    all = byTerm.values().toArray(Sum[]::new);
    byType =
        schema.types().stream()
            .map(
                type ->
                    byTerm.keySet().stream()
                        .filter(term -> term instanceof Total.Records of && of.type() == type)
                        .map(this::sum)
                        .toArray(Sum[]::new))
            .toArray(Sum[][]::new);
  }

  private List<Sum> sums(List<Term> terms) {
    return terms.stream().map(this::sum).toList();
  }

  private Sum sum(Term term) {
    Sum sum =
        byTerm.computeIfAbsent(
            term,
            key ->
                key instanceof Total.Records of
                    ? new Sum(of.field(), of.where())
                    : new Sum(null, List.of()));
    if (term instanceof Total.Groups groups) {
      byGroup.put(groups.name(), sum);
    }
    return sum;
  }

  void add(Row row) {
    records.changing(marks).units++;
    for (Sum sum : byType[row.type().index()]) {
      sum.changing(marks).add(row);
    }
  }

  void addUnknownRecord() {
    records.changing(marks).units++;
  }

  void addGroup(String name) {
    Sum sum = byGroup.get(name);
    if (sum != null) {
      sum.changing(marks).units++;
    }
  }

  long records() {
    return records.units;
  }

  int size() {
    return all.length;
  }

  Reading read(Figure figure) {
    Parts parts = Objects.requireNonNull(byFigure.get(figure));
    BigDecimal value = BigDecimal.ZERO;
    long unreadable = 0;
    for (Sum sum : parts.plus()) {
      value = value.add(sum.value());
      unreadable += sum.unreadable;
    }
    for (Sum sum : parts.minus()) {
      value = value.subtract(sum.value());
      unreadable += sum.unreadable;
    }
    return new Reading(value, unreadable);
  }

  void copyFrom(Sums other) {
    for (int i = 0; i < all.length; i++) {
      all[i].units = other.all[i].units;
      all[i].rest = other.all[i].rest;
      all[i].unreadable = other.all[i].unreadable;
    }
  }

  /** Remembers how the sums stand. Each keeps its own value when it next changes. */
  void mark() {
    marks++;
  }

  /** Takes the values that other sums had at their last mark. */
  void copyMarked(Sums other) {
    for (int i = 0; i < all.length; i++) {
      Sum from = other.all[i].changing(other.marks);
      all[i].units = from.markedUnits;
      all[i].rest = from.markedRest;
      all[i].unreadable = from.markedUnreadable;
    }
  }

  void save(DataOutput out) throws IOException {
    for (Sum sum : all) {
      out.writeLong(sum.units);
      SavedSequence.writeObject(out, sum.rest);
      out.writeLong(sum.unreadable);
    }
  }

  void restore(DataInput in) throws IOException {
    for (Sum sum : all) {
      sum.units = in.readLong();
      sum.rest = SavedSequence.readObject(in, BigDecimal.class);
      sum.unreadable = in.readLong();
    }
  }
}
