package io.platen.encode;

import io.platen.row.Cells;
import io.platen.row.Values;
import java.util.Objects;

/**
 * Spells a String or a Character.
 *
 * @param most the length past which a text needs a closer look
 */
record StringSpeller(int most) implements Speller {
  @Override
  public int spell(Cells cells, int slot, Draft draft) {
    boolean span = cells.tag(slot) != Cells.OBJECT;
    int count = span ? copySpan(cells, slot, draft) : copy((String) cells.object(slot), draft);
    return count >= 0 ? count : draft.spelt(Objects.requireNonNull(Values.toText(cells, slot)));
  }

  private int copy(String text, Draft draft) {
    int count = text.length();
    if (count > most) {
      return -1;
    }
    byte[] value = draft.valueWithRoom(count);
    int outside = 0;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(i);
      value[i] = (byte) c;
      outside |= (c - ' ') | ('~' - c);
    }
    return count | (outside >> 31);
  }

  private static int copySpan(Cells cells, int slot, Draft draft) {
    byte[] view = cells.columns().bytes();
    int from = cells.spanFrom(slot);
    int count = cells.spanTo(slot) - from;
    byte[] value = draft.valueWithRoom(count);
    int outside = 0;
    for (int i = 0; i < count; i++) {
      byte c = view[from + i];
      value[i] = c;
      outside |= (c - ' ') | ('~' - c);
    }
    return count | (outside >> 31);
  }
}
