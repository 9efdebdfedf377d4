package io.platen.internal.bind;

import io.platen.internal.compile.Step;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Repeat;
import io.platen.internal.row.Cells;
import java.lang.reflect.Array;
import java.util.Collection;

/** Takes the items of a repeat from a collection or an array. */
record ListTaker(Repeat repeat, Step<Object> item, String path) implements Step<Object> {
  @Override
  public void run(Cells cells, Object value, int at, int slot) {
    Object items = value instanceof Collection<?> collection ? collection.toArray() : value;
    if (!items.getClass().isArray()) {
      ShapeFaults.noList(cells, path);
      return;
    }
    int count = Array.getLength(items);
    if (!ShapeFaults.count(cells, slot, repeat, path, count)) {
      return;
    }
    for (int i = 0; i < count && repeat.item().slots() > 0; i++) {
      Object each = items instanceof Object[] objects ? objects[i] : Array.get(items, i);
      if (each != null) {
        item.run(cells, each, 0, repeat.itemSlot(slot, i));
      } else if (repeat.item() instanceof Field) {
        cells.put(repeat.itemSlot(slot, i), 0, Cells.MARKED);
      }
    }
  }
}
