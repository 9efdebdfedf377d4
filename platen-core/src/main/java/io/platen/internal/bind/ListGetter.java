package io.platen.internal.bind;

import io.platen.internal.compile.Template;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Getter;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Template} that makes the list of a repeat. */
final class ListGetter implements Getter {
  private static final Lists REPEAT = Template.constants(MethodHandles.lookup());

  @Override
  public Object get(Cells cells, int slot) {
    int count = (int) cells.value(slot);
    List<@Nullable Object> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      list.add(REPEAT.item().get(cells, slot + 1 + i * REPEAT.slots()));
    }
    return list;
  }
}
