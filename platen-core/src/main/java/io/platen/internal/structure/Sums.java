package io.platen.internal.structure;

import io.platen.internal.compile.Fused;
import io.platen.internal.compile.Steps;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.Section;
import io.platen.internal.layout.Total;
import io.platen.internal.layout.Total.Figure;
import io.platen.internal.layout.Total.Term;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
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

  private record Parts(List<Sum> plus, List<Sum> minus) {}

  private final Map<Term, Sum> byTerm = new LinkedHashMap<>();
  private final Map<String, Sum> byGroup = new HashMap<>();
  private final IdentityHashMap<Figure, Parts> byFigure = new IdentityHashMap<>();
  private final Schema schema;

  /** Each is compiled when its type is first met. */
  private final @Nullable Fused<Sums>[] byType;

  private final Sum[] all;
  private long marks;
  private final Sum records = sum(new Total.AllRecords());

  @SuppressWarnings("unchecked") // The array starts empty.
  Sums(Schema schema, Section file) {
    this.schema = schema;
    Stream.concat(Stream.of(file), file.groups())
        .flatMap(section -> section.totals().stream())
        .forEach(
            total -> {
              if (total instanceof Figure figure) {
                byFigure.put(figure, new Parts(sums(figure.plus()), sums(figure.minus())));
              }
            });
    all = byTerm.values().toArray(Sum[]::new);
    byType = (Fused<Sums>[]) new Fused<?>[schema.types().size()];
  }

  private List<Sum> sums(List<Term> terms) {
    return terms.stream().map(this::sum).toList();
  }

  private Sum sum(Term term) {
    Sum sum = byTerm.computeIfAbsent(term, Sum::new);
    if (term instanceof Total.Groups groups) {
      byGroup.put(groups.name(), sum);
    }
    return sum;
  }

  void add(Row row) {
    records.changing(marks).units++;
    Fused<Sums> additions = byType[row.type().index()];
    (additions == null ? compile(row.type()) : additions).run(row.cells(), this, 0, 0);
  }

  private Fused<Sums> compile(RecordType type) {
    Fused<Sums> additions =
        FileLayout.withoutSelector(schema)
            .layout()
            .compiled(List.of(Sums.class, type), () -> Steps.fuse(additionsOf(type), false));
    byType[type.index()] = additions;
    return additions;
  }

  private List<Addition> additionsOf(RecordType type) {
    List<Addition> additions = new ArrayList<>();
    List<Term> terms = List.copyOf(byTerm.keySet());
    for (int i = 0; i < terms.size(); i++) {
      if (terms.get(i) instanceof Total.Records of && of.type() == type) {
        additions.add(Addition.of(of, i));
      }
    }
    return additions;
  }

  /** The sum that has this index, which is about to change. */
  Sum changing(int index) {
    return all[index].changing(marks);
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
      all[i].copyMarked(other.all[i], other.marks);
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
