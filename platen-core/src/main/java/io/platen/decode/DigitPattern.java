package io.platen.decode;

import io.platen.schema.DatePattern;
import io.platen.schema.DateStyle;
import io.platen.text.Columns;
import io.platen.text.Digits;
import io.platen.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The constants of a {@link DateConversion}: a date pattern as a stencil of digits and marks. In
 * the stencil each part has its full width, and a month's name is three columns that it does not
 * cover.
 *
 * @param direct whether a text as wide as the stencil can be laid under it as it is
 * @param iso reads what ISO allows beyond the stencil; null where the schema gives a format
 */
record DigitPattern(
    List<Part> parts,
    String stencil,
    boolean direct,
    int baseYear,
    MonthNames months,
    DateTarget target,
    @Nullable Conversion iso) {

  static final int MAX_WIDTH = 32;

  /**
   * A part at its place in the stencil.
   *
   * @param letter a pattern letter, 'N' for a month's name, or 0 for literal text
   * @param elastic whether the pattern itself lets it have fewer digits, by a single letter
   */
  record Part(char letter, int at, int width, boolean elastic, Literal literal) {
    boolean isNumber() {
      return letter != 0 && letter != 'N';
    }
  }

  /**
   * Eight columns of the stencil. Adding {@code headroom} takes a digit above 9, or a mark above 0,
   * past 127.
   */
  record Word(long expected, long used, long headroom) {
    /** The columns with each digit as its value, and each mark as zero, if they fit. */
    long digits(byte[] text, int at) {
      return (Words.get(text, at) ^ expected) & used;
    }

    /** No high bit is set if the columns had digits and marks just where the stencil does. */
    long misfits(long digits) {
      return (digits + headroom) | digits;
    }
  }

  /** Null if the pattern has parts that a stencil cannot hold. */
  static @Nullable DigitPattern of(DateStyle style, DateTarget target) {
    List<Part> parts = new ArrayList<>();
    var stencil = new StringBuilder();
    boolean direct = true;
    for (DatePattern.Part part : style.pattern().parts()) {
      char letter = part.letter() == 'M' && part.count() >= 3 ? 'N' : part.letter();
      int width = widthOf(part);
      if (width == 0) {
        return null;
      }
      char mark = part.text().charAt(0);
      boolean plain = mark > 0 && mark < 0x80 && mark != '0';
      direct &= plain;
      parts.add(
          new Part(
              letter, stencil.length(), width, part.count() == 1, Literal.of(part.text(), true)));
      stencil.append(
          letter != 0
              ? (letter == 'N' ? "\0" : "0").repeat(width)
              : plain ? String.valueOf(mark) : "-");
    }
    if (stencil.length() > MAX_WIDTH) {
      return null;
    }
    boolean named = parts.stream().anyMatch(part -> part.letter() == 'N');
    return new DigitPattern(
        List.copyOf(parts),
        stencil.toString(),
        direct,
        style.baseYear(),
        named ? MonthNames.of(style.locale()) : MonthNames.NONE,
        target,
        style.iso() && style.pattern().hasTime()
            ? new FormatterConversion(style.formatter(), target)
            : null);
  }

  private static int widthOf(DatePattern.Part part) {
    return switch (part.letter()) {
      case 0 -> 1;
      case 'u' -> part.count() == 2 ? 2 : 4;
      case 'M' -> part.count() <= 2 ? 2 : part.count() <= 4 ? 3 : 0;
      case 'd', 'H', 'm', 's' -> 2;
      case 'D' -> 3;
      case 'S' -> part.count();
      default -> 0;
    };
  }

  /** Where the part with one of these letters starts; -1 if there is none. */
  int at(String letters) {
    return find(letters).map(Part::at).orElse(-1);
  }

  int width(String letters) {
    return find(letters).map(Part::width).orElse(0);
  }

  private Optional<Part> find(String letters) {
    return parts.stream().filter(part -> letters.indexOf(part.letter()) >= 0).findFirst();
  }

  Word word(int index) {
    long expected = 0;
    long used = 0;
    long headroom = 0;
    for (int i = 0; i < 8 && 8 * index + i < stencil.length(); i++) {
      long c = stencil.charAt(8 * index + i);
      expected |= c << (8 * i);
      used |= (c == 0 ? 0 : 0xFFL) << (8 * i);
      headroom |= (c == '0' ? 127L - 9 : 127L) << (8 * i);
    }
    return new Word(expected, used, headroom);
  }

  /**
   * Spells a text as the stencil does, into {@code out} from 0: "1/2/2020" as "01/02/2020", and a
   * month's name as a byte with its number. False if it does not follow the pattern.
   */
  boolean widen(Columns columns, int from, int to, byte[] out) {
    int at = from;
    for (int i = 0; i < parts.size() && at >= 0; i++) {
      Part part = parts.get(i);
      if (part.letter() == 0) {
        out[part.at()] = (byte) stencil.charAt(part.at());
        at = at < to && part.literal().startsAt(columns, at) ? at + 1 : -1;
      } else if (part.letter() == 'N') {
        at = months.read(columns, at, to, out, part.at());
      } else {
        at = widenNumber(i, columns.bytes(), at, to, out);
      }
    }
    return at == to;
  }

  private int widenNumber(int index, byte[] view, int from, int to, byte[] out) {
    Part part = parts.get(index);
    boolean joined = index > 0 && parts.get(index - 1).isNumber();
    int at = from;
    while (!joined && at < to && view[at] == ' ') {
      at++;
    }
    int following = 0;
    for (int i = index + 1; i < parts.size() && parts.get(i).isNumber(); i++) {
      following += parts.get(i).width();
    }
    int count = Math.min(part.width(), Digits.end(view, at, to) - at - following);
    // Where numbers touch, a missing digit could be any part's, unless the pattern says whose.
    boolean mayBeShort =
        part.letter() != 'u'
            && part.letter() != 'S'
            && !joined
            && (following == 0 || part.elastic());
    if (count < (mayBeShort ? 1 : part.width())) {
      return -1;
    }
    for (int i = 0, zeros = part.width() - count; i < part.width(); i++) {
      out[part.at() + i] = i < zeros ? (byte) '0' : view[at + i - zeros];
    }
    return at + count;
  }
}
