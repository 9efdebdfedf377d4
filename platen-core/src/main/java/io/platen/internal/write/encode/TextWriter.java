package io.platen.internal.write.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.platen.internal.compile.Template;
import io.platen.internal.layout.Padding.Alignment;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Values;
import io.platen.internal.text.Words;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;

/**
 * A {@link Template} for a field that is stored as text: has its value spelt, and puts that between
 * its padding.
 */
final class TextWriter implements FieldWriter {
  private static final TextForm FORM = Template.constants(MethodHandles.lookup());
  private static final Placement PLACEMENT = FORM.placement();
  private static final int LENGTH = PLACEMENT.length();
  private static final int PADDING = PLACEMENT.padding();
  private static final short[] COLUMNS = FORM.ascii();
  private static final int PADDING_COLUMN = PADDING < 128 ? COLUMNS[PADDING] : Alphabet.NONE;
  private static final long FILL = Words.repeat(PADDING_COLUMN);
  private static final boolean TRANSLATES = FORM.translates();
  private static final boolean LACKS_SOME = FORM.lacksSome();

  /** Up to this length, a fixed number of words is cheaper than a loop over those needed. */
  private static final boolean SHORT = LENGTH > 0 && LENGTH <= 32;

  private static final int MOST_PADDING = LENGTH - FORM.speller().shortest();

  private static final boolean MINDS_ENDS = FORM.mindsEnds();

  private static final List<Marker> MARKERS = Marker.all(FORM.markers());
  private static final int MARKER_COUNT = MARKERS.size();
  private static final Marker FIRST_MARKER = MARKER_COUNT > 0 ? MARKERS.get(0) : Marker.of("");

  private static final boolean DOUBTFUL = FORM.isDoubtful();

  @Override
  public void run(Cells cells, RecordBuffer draft, int at, int slot) {
    if (cells.isNull(slot) && !FORM.absence().resolve(cells, slot, draft, at)) {
      return;
    }
    int count = FORM.speller().spell(cells, slot, draft);
    if (count <= 0
        || (LENGTH > 0 && count > LENGTH)
        || PADDING_COLUMN == Alphabet.NONE
        || (MINDS_ENDS && isBlank(draft.value[0]))
        || (LACKS_SOME && !isTranslatable(draft.value, count))) {
      writeUnusual(cells, slot, draft, at, count);
      return;
    }
    byte[] value = draft.value;
    if (DOUBTFUL || (MINDS_ENDS && mayBeStripped(value, count)) || mayBeMarker(value, count)) {
      draft.inDoubt = true;
    }
    if (TRANSLATES) {
      translate(value, SHORT ? LENGTH : count);
    }
    place(value, count, draft, at);
  }

  private static void writeUnusual(Cells cells, int slot, RecordBuffer draft, int at, int count) {
    if (count == Speller.REFUSED) {
      FORM.absence().refuse(cells, slot, draft, at, draft.fault);
      return;
    }
    if (count >= 0) {
      draft.text = new String(draft.value, 0, count, US_ASCII);
    }
    boolean span = count == Speller.SPAN;
    int columns =
        span ? draft.takeCodePoints(cells, slot, FORM.room()) : draft.takeCodePoints(FORM.room());
    if (PADDING_COLUMN == Alphabet.NONE || !FORM.putAsItIs(columns, draft)) {
      String text = span ? Objects.requireNonNull(Values.toText(cells, slot)) : draft.text;
      FORM.writeText(text, cells, slot, draft, at);
      return;
    }
    int start = place(draft.value, columns, draft, at);
    if (!PLACEMENT.alphabet().columnsAreBytes()) {
      draft.widen(start, columns);
    }
  }

  private static boolean isBlank(byte character) {
    return character == ' ';
  }

  private static boolean isTranslatable(byte[] value, int count) {
    int all = 0;
    for (int i = 0; i < count; i++) {
      all |= COLUMNS[value[i]];
    }
    return all >= 0;
  }

  private static boolean mayBeStripped(byte[] value, int count) {
    byte last = value[count - 1];
    return value[0] == PADDING || last == PADDING || isBlank(last);
  }

  private static boolean mayBeMarker(byte[] value, int count) {
    boolean mistaken = MARKER_COUNT > 0 && FIRST_MARKER.mayBe(value, count);
    for (int i = 1; i < MARKER_COUNT; i++) {
      mistaken |= MARKERS.get(i).mayBe(value, count);
    }
    return mistaken;
  }

  /** Returns the index of the value's first column. */
  private static int place(byte[] value, int count, RecordBuffer draft, int at) {
    if (LENGTH == 0) {
      draft.end = at + count;
      draft.reserve(draft.end);
    }
    byte[] out = draft.bytes;
    int before = LENGTH == 0 ? 0 : PLACEMENT.before(LENGTH - count);
    if (PLACEMENT.side() != Alignment.LEFT) {
      fill(out, at, SHORT ? MOST_PADDING : before);
    }
    copy(value, out, at + before, SHORT ? LENGTH : count);
    if (PLACEMENT.side() != Alignment.RIGHT) {
      fill(out, at + before + count, SHORT ? MOST_PADDING : LENGTH - before - count);
    }
    return at + before;
  }

  // The JIT compiler unrolls these loops only if their limits are plain variables.

  private static void translate(byte[] value, int count) {
    for (int i = 0; i < count; i++) {
      value[i] = (byte) COLUMNS[value[i] & 0x7F];
    }
  }

  private static void copy(byte[] value, byte[] out, int at, int count) {
    for (int i = 0; i < count; i += 8) {
      Words.put(out, at + i, Words.get(value, i));
    }
  }

  private static void fill(byte[] out, int at, int count) {
    for (int i = 0; i < count; i += 8) {
      Words.put(out, at + i, FILL);
    }
  }
}
