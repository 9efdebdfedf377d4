package io.platen.internal.write.encode;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.NumberStyle.Sign;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.text.EbcdicNewLines;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.schema.FieldType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The constants of a {@link TextWriter}, and the writing of texts that are more than printable
 * ASCII or do not fit as they are.
 *
 * @param ascii the column of each ASCII character, or {@link Alphabet#NONE}
 * @param endsLines whether a line end in a value is refused
 * @param limit the longest that any record may be
 */
@SuppressWarnings("ArrayRecordComponent") // A record for its constant fields; never compared.
record TextForm(
    Field field,
    Speller speller,
    Placement placement,
    NullWriter absence,
    short[] ascii,
    boolean endsLines,
    int limit,
    Fault tooWide) {

  /** An overpunched sign is the zone of an EBCDIC byte, whatever character that is. */
  static short[] asciiOf(Field field, Alphabet alphabet) {
    short[] table = alphabet.ascii();
    Encoding encoding = alphabet.encoding();
    Sign sign = field.number().sign();
    if ((sign == Sign.OVERPUNCH || sign == Sign.OVERPUNCH_LEADING)
        && encoding.isEbcdic()
        && encoding.isSingleByte()
        && field.length() > 0) {
      table['{'] = 0xC0;
      table['}'] = 0xD0;
    }
    return table;
  }

  /** Whether some printable ASCII character is not its own column. */
  boolean translates() {
    return IntStream.rangeClosed(' ', '~').anyMatch(c -> ascii[c] != c);
  }

  /** Whether some has no column at all. */
  boolean lacksSome() {
    return IntStream.rangeClosed(' ', '~').anyMatch(c -> ascii[c] == Alphabet.NONE);
  }

  List<String> markers() {
    return field.nulls().markers();
  }

  /**
   * Whether a value can have an end that a reader strips, and that matters: it is padding, or a
   * blank beside padding or a marker, or all that there is of a value that must not be null.
   */
  boolean mindsEnds() {
    int padding = placement.padding();
    return (speller.mayBeAtEnd(padding) || speller.mayBeAtEnd(' '))
        && (padding != ' '
            || !markers().isEmpty()
            || field.nulls().required()
            || field.nulls().replacement() != null);
  }

  /** Whether a marker or the padding itself is of a kind that only a reader can judge. */
  boolean isDoubtful() {
    int padding = placement.padding();
    return field.charset() != null
        || placement.misleads()
        || padding < ' '
        || (padding != ' ' && markers().stream().anyMatch(marker -> marker.indexOf(padding) >= 0));
  }

  /**
   * Makes so many of the draft's code points its value. False if they are none or blank, or have a
   * control character or one with no column: {@link #writeText} sees to those.
   */
  boolean putAsItIs(int count, RecordBuffer draft) {
    Alphabet alphabet = placement.alphabet();
    int[] codePoints = draft.codePoints;
    int blanks = 0;
    while (blanks < count && Character.isWhitespace(codePoints[blanks])) {
      blanks++;
    }
    if (blanks == count || !alphabet.hasColumnForEach()) {
      return false;
    }
    byte[] value = draft.value;
    int flaws = alphabet.mayHave(codePoints, count) ? 0 : -1;
    for (int i = 0; i < count; i++) {
      int column = alphabet.anyColumnOf(codePoints[i]);
      value[i] = (byte) column;
      flaws |= column | negativeIfControl(codePoints[i]);
    }
    draft.inDoubt |= flaws >= 0 && !isSafe();
    return flaws >= 0;
  }

  int room() {
    return field.isRest() ? limit : field.length();
  }

  void writeText(String given, Cells cells, int slot, RecordBuffer draft, int at) {
    String text = given;
    Image image = imageOf(text);
    if (image == null && field.padding().trim() && field.type() == FieldType.STRING) {
      text = withoutBlanks(text);
      image = imageOf(text);
    }
    if (image == null && field.loss().cuts()) {
      text = cut(text);
      image = imageOf(text);
      cells.putObject(slot, text);
    }
    boolean controls = hasControls(text);
    if (controls && endsLines && hasLineEnd(text)) {
      absence.refuse(cells, slot, draft, at, Faults.LINE_END);
    } else if (image == null) {
      absence.refuse(cells, slot, draft, at, whyNot(text));
    } else {
      draft.inDoubt |= controls || !isSafe() || text.isBlank();
      absence.paint(image, draft, at);
    }
  }

  private boolean hasLineEnd(String text) {
    return text.indexOf('\n') >= 0
        || text.indexOf('\r') >= 0
        || (placement.alphabet().encoding().isEbcdic()
            && text.indexOf(EbcdicNewLines.NEW_LINE) >= 0);
  }

  /** Null if the text does not fit, or has no form. */
  private @Nullable Image imageOf(String text) {
    if (text.length() / 2 > room()) {
      return null;
    }
    boolean blanks = text.isBlank() && (placement.misleads() || field.padding().isDigit());
    Image image = placement.imageOf(text, blanks ? ' ' : placement.padding());
    return image != null && placement.holds(image) ? image : null;
  }

  private boolean isSafe() {
    return field.charset() == null
        && placement.alphabet().isFaithful()
        && placement.padding() == ' '
        && !placement.misleads()
        && markers().isEmpty();
  }

  private static boolean hasControls(String text) {
    int below = 0;
    for (int i = 0; i < text.length(); i++) {
      below |= negativeIfControl(text.charAt(i));
    }
    return below < 0;
  }

  /** Without its top bit, a control of Latin-1 is one of ASCII, so no branch is needed. */
  private static int negativeIfControl(int character) {
    return ((character & ~0x80) - ' ') | ((character ^ 0x7F) - 1);
  }

  /** Without the outer blanks and NULs, which a reader drops. */
  static String withoutBlanks(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && (text.charAt(from) & ~' ') == 0) {
      from++;
    }
    while (from < to && (text.charAt(to - 1) & ~' ') == 0) {
      to--;
    }
    return text.substring(from, to);
  }

  /** The longest start of a text that fits, in whole characters. */
  private String cut(String text) {
    int room = room();
    int fits = 0;
    int fails = Math.min(room, text.codePointCount(0, text.length())) + 1;
    while (fails - fits > 1) {
      int middle = (fits + fails) >>> 1;
      Image image = placement.alphabet().imageOf(start(text, middle));
      if (image == null || image.length() <= room) {
        fits = middle;
      } else {
        fails = middle;
      }
    }
    return start(text, fits);
  }

  private static String start(String text, int codePoints) {
    return text.substring(0, text.offsetByCodePoints(0, codePoints));
  }

  private Fault whyNot(String text) {
    Alphabet alphabet = placement.alphabet();
    return text.length() / 2 > limit || alphabet.imageOf(text) != null
        ? tooWide
        : new Fault(
            Code.BAD_CHARSET, "has a character that " + alphabet.encoding().charset() + " lacks");
  }
}
