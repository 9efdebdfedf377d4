package io.platen.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What Platen needs to know of a charset, learnt by asking the charset itself. */
public final class Encoding {
  /** In place of a code point: the byte is no character on its own. */
  static final int NONE = -1;

  private final Charset charset;
  private final int unit;
  private final int[] glyphs = new int[256];
  private final boolean singleByte;
  private final boolean asciiCompatible;
  private final boolean narrow;
  private final boolean tabular;
  private final Codes codes = new Codes();

  // Made when first needed. A race only makes one twice, and final fields keep each whole.
  private @Nullable Pairs pairs;
  private @Nullable PairTable pairTable;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Pairs(char[] columns) {}

  public Encoding(Charset declared) {
    charset = settle(declared);
    unit = charset.name().startsWith("UTF-16") ? 2 : charset.name().startsWith("UTF-32") ? 4 : 1;
    singleByte = charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
    boolean ascii = true;
    for (int b = 0; b < glyphs.length; b++) {
      String text = new String(new byte[] {(byte) b}, charset);
      int single = text.length() == 1 && text.charAt(0) != '\ufffd' ? text.charAt(0) : NONE;
      glyphs[b] = Glyph.of(single, 1);
      ascii &= b >= 128 || single == b;
    }
    if (isEbcdic()) {
      glyphs[0x15] = Glyph.of(EbcdicNewLines.NEW_LINE, 1);
      glyphs[0x25] = Glyph.of('\n', 1);
    }
    asciiCompatible = ascii;
    narrow = Arrays.stream(glyphs).allMatch(glyph -> Glyph.codePoint(glyph) >>> 8 == 0);
    // In ISCII, a character depends on its neighbours.
    tabular = (ascii || unit == 2) && charset.canEncode() && !charset.name().equals("x-ISCII91");
  }

  /** Gives a charset that leaves its byte order to a mark the order that it has without one. */
  public static Charset settle(Charset declared) {
    return switch (declared.name()) {
      case "UTF-16" -> StandardCharsets.UTF_16BE;
      case "x-UTF-16LE-BOM" -> StandardCharsets.UTF_16LE;
      case "UTF-32", "X-UTF-32BE-BOM" -> Charset.forName("UTF-32BE");
      case "X-UTF-32LE-BOM" -> Charset.forName("UTF-32LE");
      default -> declared;
    };
  }

  /** Whether some bytes are no character, but change the meaning of those after them. */
  public boolean shifts() {
    return unit == 1 && !singleByte && !asciiCompatible;
  }

  /** The charset with its byte order settled, which neither reads nor writes a mark. */
  public Charset charset() {
    return charset;
  }

  /** The bytes in a code unit: 1, 2 or 4. */
  public int unit() {
    return unit;
  }

  public boolean isSingleByte() {
    return singleByte;
  }

  /** Whether text that has only bytes below 128 is ASCII. */
  public boolean isAsciiCompatible() {
    return asciiCompatible;
  }

  public boolean isEbcdic() {
    return Glyph.codePoint(glyphs[0xF0]) == '0' && Glyph.codePoint(glyphs[0x40]) == ' ';
  }

  /**
   * The bytes of a text of the schema's. The few charsets that only decode are supersets of ASCII.
   */
  public byte[] encode(String text) {
    return text.getBytes(charset.canEncode() ? charset : US_ASCII);
  }

  /** The bytes of a field's text. Unlike a line end, its line feed is never EBCDIC's new line. */
  public byte[] encodeValue(String text) {
    byte[] bytes = encode(text);
    if (isEbcdic()) {
      EbcdicNewLines.correctBytes(text.toCharArray(), text.length(), bytes, 0, bytes.length);
    }
    return bytes;
  }

  /** The character that a byte is on its own in a field; negative if it is none. */
  public int codePointOf(byte value) {
    return Glyph.codePoint(glyphs[value & 0xFF]);
  }

  /** Whether a byte of this value, at the start of a code unit, can only begin a character. */
  public boolean beginsCharacter(byte value) {
    // No multi-byte charset uses lower values than these for the later bytes of a character.
    int lowestTrail = isEbcdic() ? 0x40 : asciiCompatible ? 0x30 : 0x21;
    return unit > 1 || singleByte || charset.equals(UTF_8) || (value & 0xFF) < lowestTrail;
  }

  Codes codes() {
    return codes;
  }

  /** Whether every byte on its own is a character of Latin-1. */
  public boolean isNarrow() {
    return narrow;
  }

  /** The two {@link Columns} of each two bytes, which halves the look-ups of a translation. */
  public char[] pairs() {
    Pairs known = pairs;
    if (known == null) {
      char[] table = new char[1 << 16];
      for (int both = 0; both < table.length; both++) {
        table[both] = (char) (column(both & 0xFF) | column(both >> 8) << 8);
      }
      known = new Pairs(table);
      pairs = known;
    }
    return known.columns();
  }

  private int column(int value) {
    return Glyph.column(single(value)) & 0xFF;
  }

  /** The {@link Glyph} that a byte is on its own. */
  int single(int value) {
    return glyphs[value];
  }

  /** Null unless the charset is UTF-16, or ASCII with other characters that each stand alone. */
  @Nullable PairTable pairTable() {
    PairTable table = pairTable;
    if (table == null && tabular) {
      table = new PairTable(charset);
      pairTable = table;
    }
    return table;
  }
}
