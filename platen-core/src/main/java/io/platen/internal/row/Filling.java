package io.platen.internal.row;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the setters of a {@link Row} must know of each slot of one record type. */
public final class Filling {
  private final RecordType type;
  private final Setter[] setters;
  private final @Nullable Repeat[] repeats;

  /** The slot of the repeat that a slot lies in, or -1; and the count that includes its item. */
  private final int[] owners;

  private final int[] counts;

  private Filling(Schema schema, RecordType type) {
    this.type = type;
    setters = new Setter[type.layout().fields().slots()];
    repeats = new Repeat[setters.length];
    owners = new int[setters.length];
    counts = new int[setters.length];
    Map<Field, Setter> like = new HashMap<>();
    type.leaves()
        .forEach(
            l -> setters[l.slot()] = like.computeIfAbsent(l.field(), f -> Setter.of(schema, f)));
    visit(type.layout().fields(), 0, -1, 0);
  }

  public static Filling of(Schema schema, RecordType type) {
    return schema.layout().compiled(List.of(Filling.class, type), () -> new Filling(schema, type));
  }

  private void visit(Shape shape, int slot, int owner, int count) {
    if (shape instanceof Group group) {
      for (Member member : group.valued()) {
        visit(member.shape(), slot + member.slot(), owner, count);
      }
      return;
    }
    owners[slot] = owner;
    counts[slot] = count;
    if (shape instanceof Repeat repeat) {
      repeats[slot] = repeat;
      for (int i = 0; i < repeat.max() && repeat.item().slots() > 0; i++) {
        visit(repeat.item(), repeat.itemSlot(slot, i), slot, i + 1);
      }
    }
  }

  /** The setter of a slot that is about to get a value, whose repeats now reach as far as it. */
  public Setter open(Cells cells, int slot) {
    Setter setter = setters[type.leaf(slot).slot()];
    reach(cells, slot);
    return setter;
  }

  private void reach(Cells cells, int slot) {
    for (int inner = slot; owners[inner] >= 0; inner = owners[inner]) {
      cells.put(owners[inner], Math.max(cells.value(owners[inner]), counts[inner]), 0);
    }
  }

  /** Makes every field null, and every variable repeat empty. */
  public void clear(Cells cells) {
    clear(cells, 0, setters.length);
  }

  private void clear(Cells cells, int from, int to) {
    for (int slot = from; slot < to; slot++) {
      Repeat repeat = repeats[slot];
      if (repeat == null) {
        cells.put(slot, 0, Cells.BLANK);
      } else {
        cells.put(slot, repeat.dependsOn() == null ? repeat.max() : 0, 0);
      }
    }
  }

  public void setCount(Cells cells, int slot, int count) {
    Repeat repeat = repeats[slot];
    if (repeat == null) {
      throw new IllegalArgumentException("field \"" + type.leaf(slot).path() + "\" is no repeat");
    } else if (count < repeat.min() || count > repeat.max()) {
      throw new IllegalArgumentException(
          "the repeat has " + repeat.min() + " to " + repeat.max() + " items, not " + count);
    }
    int kept = Math.min(count, (int) cells.value(slot));
    clear(cells, repeat.itemSlot(slot, kept), slot + repeat.slots());
    cells.put(slot, count, 0);
    reach(cells, slot);
    if (type.layout().countSlot(slot) >= 0) {
      cells.put(type.layout().countSlot(slot), count, 0);
    }
  }
}
