package io.platen.internal.write.encode;

import io.platen.internal.compile.Template;
import io.platen.internal.row.Cells;
import io.platen.internal.text.Words;
import java.lang.invoke.MethodHandles;

/** A {@link Template} that spells a String or a Character. */
final class StringSpeller implements Speller {
  /** The length past which a text needs a closer look. */
  private static final int MOST = Template.<Integer>constants(MethodHandles.lookup());

  private static final long BLANKS = Words.repeat(' ');
  private static final int NOT_PLAIN = -1;

  @Override
  public int spell(Cells cells, int slot, RecordBuffer draft) {
    if (cells.tag(slot) != Cells.OBJECT) {
      int count = copySpan(cells, slot, draft);
      return count >= 0 ? count : SPAN;
    }
    String text = (String) cells.object(slot);
    int count = copy(text, draft);
    return count >= 0 ? count : draft.spelt(text);
  }

  private static int copy(String text, RecordBuffer draft) {
    int count = text.length();
    if (count > MOST || count == 0) {
      return NOT_PLAIN;
    }
    byte[] value = MOST <= RecordBuffer.VALUE_ROOM ? draft.value : draft.valueWithRoom(count);
    // Texts end at random, so in a short field it is cheaper to go on than to test for the end.
    long marks = copyWord(text, 0, count - 1, value);
    if (MOST > 8) {
      marks |= copyWord(text, 8, count - 1, value);
    }
    for (int at = 16; MOST > 16 && at < count; at += 8) {
      marks |= copyWord(text, at, count - 1, value);
    }
    return marks == 0 ? count : NOT_PLAIN;
  }

  /** Zero if the eight characters are printable ASCII. */
  private static long copyWord(String text, int at, int last, byte[] value) {
    long word =
        column(text, at, last)
            | column(text, at + 1, last) << 8
            | column(text, at + 2, last) << 16
            | column(text, at + 3, last) << 24
            | column(text, at + 4, last) << 32
            | column(text, at + 5, last) << 40
            | column(text, at + 6, last) << 48
            | column(text, at + 7, last) << 56;
    Words.put(value, at, word);
    return unprintable(word);
  }

  /** Past the text's end its last character stands in. Any past Latin-1 is 0xFF. */
  private static long column(String text, int at, int last) {
    int character = at < MOST ? text.charAt(Math.min(at, last)) : ' ';
    return (character | -(character >>> 8) >>> 24) & 0xFF;
  }

  /** Zero if all bytes are printable ASCII. Only bytes after one that is not are marked wrongly. */
  private static long unprintable(long word) {
    return (word | (word + Words.ONES) | (word - BLANKS)) & Words.HIGH_BITS;
  }

  private static int copySpan(Cells cells, int slot, RecordBuffer draft) {
    byte[] view = cells.columns().bytes();
    int from = cells.spanFrom(slot);
    int count = cells.spanTo(slot) - from;
    if (count > MOST) {
      return NOT_PLAIN;
    }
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
