package io.platen.decode;

import io.platen.compile.Template;
import io.platen.problem.Fault;
import io.platen.problem.Quoting;
import io.platen.row.Cells;
import io.platen.text.Columns;
import io.platen.text.Words;
import java.lang.invoke.MethodHandles;

/**
 * A {@link Template} for a field that is stored as text: trims it, knows its nulls, and hands the
 * rest to its conversion.
 */
final class TextReader implements FieldReader {
  private static final TextRules RULES = Template.constants(MethodHandles.lookup());
  private static final boolean WIDE_PADDING =
      Math.max(RULES.leftPadding(), RULES.rightPadding()) >= 0x80;
  private static final long LEFT =
      WIDE_PADDING ? Trim.NO_PADDING : Words.repeat(RULES.leftPadding());
  private static final long RIGHT =
      WIDE_PADDING ? Trim.NO_PADDING : Words.repeat(RULES.rightPadding());
  private static final boolean PADDED = (RULES.leftPadding() | RULES.rightPadding()) != 0;
  private static final int LENGTH = RULES.length();
  private static final long FIRST_WORD = Words.first(Math.min(LENGTH, 8));
  private static final int MARKERS = RULES.markers().size();
  private static final Literal FIRST_MARKER =
      MARKERS > 0 ? RULES.markers().get(0) : Literal.of("", false);

  @Override
  public void read(Cells cells, byte[] view, int from, int to, int slot) {
    int start = from;
    int end = to;
    if (LENGTH == 0 || to - from != LENGTH) {
      start = Trim.start(view, from, to, LEFT);
      end = Trim.end(view, start, to, RIGHT);
    } else if (!RULES.fills()
        || isPadding(view[from], (byte) LEFT)
        || isPadding(view[to - 1], (byte) RIGHT)) {
      // Where the first and the last word have content, which is usual, no loop is needed.
      long first = Words.get(view, from) & FIRST_WORD;
      long left = Trim.content(first, LEFT);
      long right = Trim.content(LENGTH <= 8 ? first : Words.get(view, to - 8), RIGHT);
      start =
          LENGTH <= 8 || left != 0
              ? from + Words.before(left)
              : Trim.start(view, from + 8, to, LEFT);
      end =
          LENGTH <= 8 || right != 0
              ? from + Math.max(LENGTH, 8) - Words.after(right)
              : Trim.end(view, from, to - 8, RIGHT);
    }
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
    int blanks = PADDED && !Trim.isBlank(view[to - 1]) ? 0 : to - end;
    Fault fault = RULES.conversion().convert(cells, view, start, end, blanks, slot);
    if (fault != null) {
      reject(cells, fault, from, to, slot);
    }
  }

  private static void reject(Cells cells, Fault fault, int from, int to, int slot) {
    Columns columns = cells.columns();
    String text =
        RULES.zoned()
            ? Quoting.hex(columns.raw(), columns.rawIndex(from), columns.rawIndex(to))
            : Trim.text(columns, from, to);
    RULES.outcomes().reject(cells, slot, fault, text, from);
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
    if (start < end && isMarker(cells, view, start, end)) {
      return true;
    } else if (!PADDED) {
      return false;
    }
    int first = Trim.start(view, from, to, Trim.NO_PADDING);
    return isMarker(cells, view, first, Trim.end(view, first, to, Trim.NO_PADDING));
  }

  private static boolean isMarker(Cells cells, byte[] view, int from, int to) {
    int found = FIRST_MARKER.count(cells.columns(), view, from, to);
    for (int i = 1; i < MARKERS; i++) {
      found += RULES.markers().get(i).count(cells.columns(), view, from, to);
    }
    return found != 0;
  }
}
