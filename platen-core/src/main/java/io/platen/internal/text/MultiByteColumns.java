package io.platen.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Columns} of text that is not its own view. Each method writes from a given column on.
 */
final class MultiByteColumns {
  /** In {@link #badByte}: there is none. */
  static final int VALID = -1;

  private static final int SLACK = Words.SLACK;

  private final Encoding encoding;

  private final boolean utf8;

  private byte[] view = new byte[0];

  /**
   * The {@link Glyph} of each column that is not ASCII, where there is {@linkplain #hasWide a wide
   * one}.
   */
  private int[] glyphs = new int[0];

  /** All glyphs since {@link #clear}, or-ed together. */
  private int seen;

  private int badByte;
  private CharBuffer chars = CharBuffer.allocate(0);

  MultiByteColumns(Encoding encoding) {
    this.encoding = encoding;

    utf8 = encoding.charset().equals(UTF_8);
  }

  byte[] view() {
    return view;
  }

  void clear() {
    seen = 0;
  }

  /** Makes room up to a column, and keeps what is there. */
  void reserve(int end) {
    if (view.length < end + SLACK) {
      view = Arrays.copyOf(view, end + end / 2 + SLACK);
      glyphs = Arrays.copyOf(glyphs, view.length);
    }
  }

  /** Whether nothing but ASCII has been met. */
  boolean isAscii() {
    return Glyph.codePoint(seen) >>> 7 == 0;
  }

  /** Whether some column stands for a character outside Latin-1, or for none. */
  boolean hasWide() {
    return Glyph.codePoint(seen) >>> 8 != 0;
  }

  /** Of a column that is not ASCII, where there is {@linkplain #hasWide a wide one}. */
  int codePointAt(int column) {
    return Glyph.codePoint(glyphs[column]);
  }

  /** The index at which the last {@link #decode} failed. */
  int badByte() {
    return badByte;
  }

  /**
   * Gives each byte a column; false if some byte is no character alone.
   *
   * @param words null if all bytes are wanted
   */
  boolean translate(byte[] in, int from, int size, @Nullable Translator words, int column) {
    byte[] out = view;
    long columns =
        words == null
            ? translateAll(in, from, size, out, column)
            : words.translate(encoding, in, from, out, column);
    if ((columns & Words.HIGH_BITS) == 0) {
      return seen >= 0;
    }
    seen |= Glyph.of(0x80, 1);
    int end = column + size;
    if (!encoding.isNarrow() && Words.indexOf(out, column, end, Words.HIGH_BITS) < end) {
      int all = seen;
      for (int i = 0; i < size; i++) {
        all |= set(column + i, encoding.single(in[from + i] & 0xFF));
      }
      seen = all;
    }
    return seen >= 0;
  }

  private long translateAll(byte[] in, int from, int size, byte[] out, int column) {
    char[] pairs = encoding.pairs();
    long all = 0;
    for (int at = 0; at < size; at += 8) {
      long text = Translator.columns(pairs, Words.get(in, from + at));
      Words.put(out, column + at, text);
      all |= text;
    }
    return all;
  }

  /**
   * Gives each character a column, up to any {@link #badByte}, and returns the column after them.
   */
  int decode(byte[] in, int from, int to, int column) {
    badByte = VALID;
    PairTable table = encoding.pairTable();
    if (table == null) {
      return decodeAll(in, from, to, column);
    }
    return encoding.unit() == 2
        ? decodeUnits(table, in, from, to, column)
        : decodeMixed(table, in, from, to, column);
  }

  /**
   * Copies ASCII 64 bytes at a time, with no branch on where it ends, and looks up the characters
   * between.
   */
  private int decodeMixed(PairTable table, byte[] in, int from, int to, int first) {
    byte[] out = view;
    int[] wide = glyphs;
    int[] known = table.glyphs();
    int at = from;
    int column = first;
    int all = seen;
    // A call within the loops would cost them their registers.
    while (at < to) {
      int base = at;
      int end = Math.min(to, base + 64);
      long others = Words.highBitsOf64(in, base) & -1L >>> (base - end);
      Words.copy64(in, at, out, column);
      while (others != 0) {
        int run = base + Long.numberOfTrailingZeros(others) - at;
        at += run;
        column += run;
        do {
          int glyph = known[Words.pair(in, at)];
          if (glyph < 0 && utf8) {
            glyph = Utf8.ofThree((int) Words.get(in, at));
          }
          if (glyph <= 0 || at + Glyph.size(glyph) > to) {
            seen = all;
            table.learn(Words.pair(in, at));
            return decodeAll(in, at, to, column);
          }
          out[column] = Glyph.column(glyph);
          wide[column++] = glyph;
          all |= glyph;
          at += Glyph.size(glyph);
        } while (in[at] < 0 && at < end);
        Words.copy64(in, at, out, column);
        others &= -2L << (Math.min(at - base, 64) - 1);
      }
      column += Math.max(0, end - at);
      at = Math.max(at, end);
    }
    seen = all;
    return column;
  }

  private int decodeUnits(PairTable table, byte[] in, int from, int to, int column) {
    byte[] out = view;
    int[] wide = glyphs;
    int[] known = table.glyphs();
    int count = (to - from) >> 1;
    int all = 0;
    int common = -1;
    for (int i = 0; i < count; i++) {
      int glyph = known[Words.pair(in, from + 2 * i)];
      out[column + i] = Glyph.column(glyph);
      wide[column + i] = glyph;
      all |= glyph;
      common &= glyph;
    }
    if (Glyph.size(common) != 0 && from + 2 * count == to) {
      seen |= all;
      return column + count;
    }
    for (int i = 0; i < count; i++) {
      table.learn(Words.pair(in, from + 2 * i));
    }
    return decodeAll(in, from, to, column);
  }

  private int decodeAll(byte[] bytes, int from, int to, int column) {
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = chars(2 * (to - from));
    // A new one, since a reset does not make every decoder forget the record before.
    CharsetDecoder decoder = encoding.charset().newDecoder();
    if (decoder.decode(in, out, true).isError()) {
      badByte = in.position();
    } else {
      decoder.flush(out);
    }
    if (encoding.isEbcdic()) {
      EbcdicNewLines.correctText(bytes, from, to, out.array(), out.position());
    }
    return write(out.array(), out.position(), column);
  }

  /** Gives each character a column, and returns the column after them. */
  int write(String text, int column) {
    char[] array = chars(text.length()).array();
    text.getChars(0, text.length(), array, 0);
    return write(array, text.length(), column);
  }

  private int write(char[] text, int count, int first) {
    reserve(first + count);
    int column = first;
    int all = seen;
    for (int i = 0; i < count; i++) {
      char c = text[i];
      boolean pair =
          Character.isHighSurrogate(c) && i + 1 < count && Character.isLowSurrogate(text[i + 1]);
      all |= set(column++, Glyph.of(pair ? Character.toCodePoint(c, text[++i]) : c, 0));
    }
    seen = all;
    return column;
  }

  private int set(int column, int glyph) {
    view[column] = Glyph.column(glyph);
    glyphs[column] = glyph;
    return glyph;
  }

  /** The text of some columns, where there is {@linkplain #hasWide a wide one}. */
  String text(int from, int to) {
    if (!Character.isBmpCodePoint(Glyph.codePoint(seen))) {
      var text = new StringBuilder(to - from);
      for (int at = from; at < to; at++) {
        int codePoint = anyCodePoint(view, glyphs, at);
        text.appendCodePoint(codePoint == Encoding.NONE ? '\ufffd' : codePoint);
      }
      return text.toString();
    }
    char[] text = chars(to - from + 8).array();
    byte[] narrow = view;
    int[] wide = glyphs;
    // By eights, and in a form that is not unrolled further: each end of a loop comes at random.
    for (int at = from; to - at > 0; at += 8) {
      for (int i = 0; i < 8; i++) {
        text[at - from + i] = (char) anyCodePoint(narrow, wide, at + i);
      }
    }
    return new String(text, 0, to - from);
  }

  private static int anyCodePoint(byte[] view, int[] glyphs, int column) {
    int value = view[column];
    return value ^ ((value ^ Glyph.codePoint(glyphs[column])) & (value >> 31));
  }

  private CharBuffer chars(int room) {
    if (chars.capacity() < room) {
      chars = CharBuffer.allocate(room + room / 2);
    }
    return chars.clear();
  }
}
