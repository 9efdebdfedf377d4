package io.platen.encode;

import io.platen.compile.Template;
import io.platen.row.Cells;
import io.platen.row.Values;
import io.platen.text.Words;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/** A {@link Template} that spells a String or a Character. */
final class StringSpeller implements Speller {
  /** The length past which a text needs a closer look. */
  private static final int MOST = Template.<Integer>constants(MethodHandles.lookup());

  private static final long BLANKS = Words.repeat(' ');
  private static final int NOT_PLAIN = -1;

  @Override
  public int spell(Cells cells, int slot, Draft draft) {
    boolean span = cells.tag(slot) != Cells.OBJECT;
    int count = span ? copySpan(cells, slot, draft) : copy((String) cells.object(slot), draft);
    return count >= 0 ? count : draft.spelt(Objects.requireNonNull(Values.toText(cells, slot)));
  }

  private static int copy(String text, Draft draft) {
    int count = text.length();
    if (count > MOST || count == 0) {
      return NOT_PLAIN;
    }
    byte[] value = MOST <= Draft.VALUE_ROOM ? draft.value : draft.valueWithRoom(count);
    long marks = 0;
    // Texts end at random, so in a short field it is cheaper to go on than to test for the end.
    for (int at = 0; at < (MOST <= 16 ? MOST : count); at += 8) {
      long low = four(text, at, count - 1);
      long high = at + 4 >= MOST ? low : four(text, at + 4, count - 1);
      long word = narrow(low) | narrow(high) << 32;
      Words.put(value, at, word);
      marks |= ((low | high) & 0xFF00FF00FF00FF00L) | unprintable(word);
    }
    return marks == 0 ? count : NOT_PLAIN;
  }

  /** Four characters of 16 bits each. Past the text's end, others of its own stand in. */
  private static long four(String text, int at, int last) {
    long first = text.charAt(Math.min(at, last));
    long second = at + 1 >= MOST ? first : text.charAt(Math.min(at + 1, last));
    long third = at + 2 >= MOST ? first : text.charAt(Math.min(at + 2, last));
    long fourth = at + 3 >= MOST ? first : text.charAt(Math.min(at + 3, last));
    return first | second << 16 | third << 32 | fourth << 48;
  }

  /** The low bytes of four characters. */
  private static long narrow(long four) {
    long pairs = (four | four >>> 8) & 0x0000FFFF0000FFFFL;
    return (pairs | pairs >>> 16) & 0xFFFFFFFFL;
  }

  /** Zero if all bytes are printable ASCII. Only bytes after one that is not are marked wrongly. */
  private static long unprintable(long word) {
    return (word | (word + Words.ONES) | (word - BLANKS)) & Words.HIGH_BITS;
  }

  private static int copySpan(Cells cells, int slot, Draft draft) {
    byte[] view = cells.columns().bytes();
    int from = cells.spanFrom(slot);
    int count = cells.spanTo(slot) - from;
    byte[] value = draft.valueWithRoom(count);
    long marks = 0;
    for (int at = 0; at < count; at += 8) {
      long word = Words.get(view, from + at);
      Words.put(value, at, word);
      marks |= unprintable(word) & Words.first(Math.min(8, count - at));
    }
    return marks == 0 ? count : NOT_PLAIN;
  }
}
