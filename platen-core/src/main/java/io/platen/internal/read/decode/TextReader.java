package io.platen.internal.read.decode;

import io.platen.internal.compile.NotInlined;
import io.platen.internal.compile.Template;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Trim;
import io.platen.internal.text.Words;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Template} for a field that is stored as text: trims it, knows its nulls, and hands the
 * rest to its conversion.
 */
final class TextReader implements FieldReader {
  private static final TextRules RULES = Template.constants(MethodHandles.lookup());
  private static final boolean WIDE_PADDING = RULES.hasWidePadding();
  private static final long LEFT =
      WIDE_PADDING ? Trim.NO_PADDING : Words.repeat(RULES.leftPadding());
  private static final long RIGHT =
      WIDE_PADDING ? Trim.NO_PADDING : Words.repeat(RULES.rightPadding());
  private static final boolean PADDED = (RULES.leftPadding() | RULES.rightPadding()) != 0;
  private static final int LENGTH = RULES.length();
  private static final long LOW_WORD = Words.last(Math.min(LENGTH, 8));
  private static final long HIGH_WORD = Words.last(Math.max(0, Math.min(LENGTH - 8, 8)));
  private static final long FILL = PADDED ? LEFT : Words.repeat(' ');
  private static final boolean KEEPS_LEFT = RULES.keepsLeft();
  private static final boolean KEEPS_RIGHT = RULES.keepsRight();
  private static final int MARKERS = RULES.markers().size();
  private static final Literal FIRST_MARKER =
      MARKERS > 0 ? RULES.markers().get(0) : Literal.of("", false);
  private static final @Nullable WordConversion IN_WORDS = RULES.inWords();

  /** Whether any text that is not empty goes straight to the conversion. */
  private static final boolean DIRECT = RULES.trim() && !WIDE_PADDING && MARKERS == 0;

  private static final boolean SPAN_OR_BLANK = RULES.isSpanOrBlank();

  private static final boolean UNTRIMMED =
      RULES.trim() && !WIDE_PADDING && RULES.conversion().takesUntrimmed(LENGTH);
  private static final NotInlined NOT_PLAIN = new NotInlined(MethodHandles.lookup(), "trimInPlace");

  @Override
  public void read(Cells cells, byte[] view, int from, int to, int slot) {
    int start = Trim.start(view, from, to, LEFT);
    trimmed(cells, view, from, to, start, Trim.end(view, start, to, RIGHT), slot);
  }

  @Override
  public void run(Cells cells, Object columns, int from, int slot) {
    byte[] view = (byte[]) columns;
    if (SPAN_OR_BLANK && LENGTH == 1 && !PADDED) {
      // The shift gives 0 for a blank, and else 1.
      cells.putSpanOrBlank(slot, from, from + (-(view[from] & 0xDF) >>> 31));
    } else if (IN_WORDS == null && !UNTRIMMED) {
      trimInPlace(cells, view, from, slot);
    } else if (!(IN_WORDS != null
        ? inWords(IN_WORDS, cells, view, from, slot)
        : untrimmed(cells, view, from, slot))) {
      NOT_PLAIN.run(cells, view, from, slot);
    }
  }

  @Override
  public int weight() {
    boolean plain = IN_WORDS != null || UNTRIMMED;
    int words = Math.min(8, (LENGTH + 7) / 8);
    return (UNTRIMMED ? 6 : 3 + 3 * words)
        + (plain ? 0 : 2)
        + (MARKERS > 0 ? 4 : 0)
        + RULES.conversion().weight(plain);
  }

  private static boolean untrimmed(Cells cells, byte[] view, int from, int slot) {
    return (MARKERS > 0 && isMarker(cells, from, from + LENGTH))
        ? absent(cells, slot, Cells.MARKED, from)
        : RULES.conversion().convertUntrimmed(cells, view, from, slot);
  }

  /** Trims only the field's own padding. Any other is not plain, and so does not pass. */
  private static boolean inWords(
      WordConversion conversion, Cells cells, byte[] view, int from, int slot) {
    long high = LENGTH > 8 ? Words.get(view, from + LENGTH - 16) : 0;
    long low = Words.get(view, from + LENGTH - 8);
    long highMarks = (high ^ FILL) & HIGH_WORD;
    long lowMarks = (low ^ FILL) & LOW_WORD;
    if (LENGTH > 8 ? lowMarks >>> 56 == 0 : lowMarks == 0) {
      return (highMarks | lowMarks) == 0 && absent(cells, slot, Cells.BLANK, from);
    }
    int unused = LENGTH > 8 || KEEPS_RIGHT ? 0 : Long.numberOfLeadingZeros(lowMarks) & 56;
    long highMask = mask(highMarks);
    long lowMask = mask(lowMarks << unused) | highMask >> 63;
    return (MARKERS > 0 && FIRST_MARKER.ends(low << unused, lowMask))
        ? absent(cells, slot, Cells.MARKED, from)
        : conversion.convertWords(
            cells, high, highMask, low << unused, lowMask, unused >>> 3, slot);
  }

  /**
   * Covers the first column that is not padding, and those after it. In a number among blanks it is
   * enough to start at the first bit that differs from a blank's: the bits below are those of a
   * zero, or the column is no digit or point either way.
   */
  private static long mask(long marks) {
    return RULES.point() % 16 != 0 && !PADDED && MARKERS == 0
        ? marks | -marks
        : Words.fromFirst(marks);
  }

  private static boolean absent(Cells cells, int slot, int tag, int from) {
    RULES.outcomes().absent(cells, slot, tag, from);
    return true;
  }

  private static void trimInPlace(Cells cells, Object columns, int from, int slot) {
    byte[] view = (byte[]) columns;
    int to = from + LENGTH;
    int end =
        (KEEPS_RIGHT || RULES.likelyRight()) && !isPadding(view[to - 1], (byte) RIGHT)
            ? to
            : to - Trim.margin(view, to, -1, LENGTH, RIGHT);
    // An empty text passes for one that starts here, which spares a branch that comes at random.
    int empty = SPAN_OR_BLANK && !PADDED ? (end - from - 1) >> 31 : 0;
    int start =
        KEEPS_LEFT && !isPadding(view[from] | empty, (byte) LEFT)
            ? from
            : from + Trim.margin(view, from, 1, LENGTH, LEFT);
    if (PADDED
        && start < end
        && ((LEFT != Trim.NO_PADDING && Trim.isBlank(view[start]))
            || (RIGHT != Trim.NO_PADDING && Trim.isBlank(view[end - 1])))) {
      start = Trim.start(view, start, end, LEFT);
      end = Trim.end(view, start, end, RIGHT);
    }
    trimmed(cells, view, from, to, start, end, slot);
  }

  private static void trimmed(
      Cells cells, byte[] view, int from, int to, int start, int end, int slot) {
    if (SPAN_OR_BLANK) {
      cells.putSpanOrBlank(slot, start, end);
    } else if (DIRECT && start < end) {
      convert(cells, view, from, to, start, end, slot);
    } else {
      examine(cells, view, from, to, start, end, slot);
    }
  }

  private static void examine(
      Cells cells, byte[] view, int from, int to, int start, int end, int slot) {
    if (WIDE_PADDING) {
      while (start < end && isPadding(cells.columns().codePointAt(start), RULES.leftPadding())) {
        start++;
      }
      while (start < end && isPadding(cells.columns().codePointAt(end - 1), RULES.rightPadding())) {
        end--;
      }
    }
    if (MARKERS > 0 && isMarked(cells, view, from, to, start, end)) {
      RULES.outcomes().absent(cells, slot, Cells.MARKED, from);
    } else if (!RULES.trim() && from < to) {
      convert(cells, view, from, to, from, to, slot);
    } else if (start < end) {
      convert(cells, view, from, to, start, end, slot);
    } else {
      readEmpty(cells, view, from, to, slot);
    }
  }

  private static void convert(
      Cells cells, byte[] view, int from, int to, int start, int end, int slot) {
    int blanks = RULES.point() == 0 || (PADDED && !Trim.isBlank(view[to - 1])) ? 0 : to - end;
    Fault fault = RULES.conversion().convert(cells, view, start, end, blanks, slot);
    if (fault != null) {
      RULES.outcomes().reject(cells, slot, fault, from, to, RULES.zoned());
    }
  }

  private static void readEmpty(Cells cells, byte[] view, int from, int to, int slot) {
    int digit = RULES.keepsLastDigit() ? Trim.start(view, from, to, Trim.NO_PADDING) : to;
    if (digit < to) {
      convert(cells, view, from, to, digit, digit + 1, slot);
    } else {
      RULES.outcomes().absent(cells, slot, Cells.BLANK, from);
    }
  }

  private static boolean isPadding(int character, int padding) {
    return (padding != 0 && character == padding) || Trim.isBlank(character);
  }

  /** A marker may be written with the field's padding, or be made of it. */
  private static boolean isMarked(Cells cells, byte[] view, int from, int to, int start, int end) {
    if (start < end && isMarker(cells, start, end)) {
      return true;
    } else if (!PADDED) {
      return false;
    }
    int first = Trim.start(view, from, to, Trim.NO_PADDING);
    return isMarker(cells, first, Trim.end(view, first, to, Trim.NO_PADDING));
  }

  private static boolean isMarker(Cells cells, int from, int to) {
    boolean found = FIRST_MARKER.isAt(cells.columns(), from, to);
    for (int i = 1; i < MARKERS && !found; i++) {
      found = RULES.markers().get(i).isAt(cells.columns(), from, to);
    }
    return found;
  }
}
