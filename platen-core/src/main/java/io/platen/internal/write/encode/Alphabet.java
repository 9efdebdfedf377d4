package io.platen.internal.write.encode;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.schema.Schema;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into the columns of a {@link RecordBuffer}. Where widths count bytes, or each
 * character is one, the columns are the file's own bytes. Otherwise they are characters, to be
 * encoded once the record is whole.
 */
final class Alphabet {
  static final short NONE = -1;
  private static final int WIDE = Columns.WIDE & 0xFF;

  private final Encoding encoding;
  private final Charset charset;
  private final boolean columnsAreBytes;
  private final boolean unicode;

  /** In a single-byte charset, each character's byte; only those that decode to it again. */
  private final short[] codes;

  private Alphabet(Encoding encoding, boolean countsBytes) {
    this.encoding = encoding;
    charset = encoding.charset();
    if (!charset.canEncode()) {
      throw new IllegalArgumentException("Java can read the charset " + charset + ", not write it");
    }
    columnsAreBytes = countsBytes || encoding.isSingleByte();
    unicode = charset.name().startsWith("UTF-");
    codes = new short[encoding.isSingleByte() ? Character.MAX_VALUE + 1 : 0];
    Arrays.fill(codes, NONE);
    for (int b = 0; b < 256 && encoding.isSingleByte(); b++) {
      int character = encoding.codePointOf((byte) b);
      if (character >= 0) {
        codes[character] = (short) (encoding.encodeValue(Character.toString(character))[0] & 0xFF);
      }
    }
  }

  static Alphabet of(Schema schema) {
    FileLayout layout = schema.layout();
    return layout.compiled(
        Alphabet.class, () -> new Alphabet(layout.encoding(), layout.file().countsBytes()));
  }

  /** That of a field's own charset, or else the file's. */
  static Alphabet of(Schema schema, Field field) {
    Charset own = field.charset();
    FileLayout layout = schema.layout();
    return own == null
        ? of(schema)
        : layout.compiled(
            List.of(Alphabet.class, own), () -> new Alphabet(layout.encoding(own), true));
  }

  Encoding encoding() {
    return encoding;
  }

  boolean columnsAreBytes() {
    return columnsAreBytes;
  }

  /** Whether every text that has an image is sure to be decoded to itself. */
  boolean isFaithful() {
    return unicode || encoding.isSingleByte();
  }

  /** The one column of each ASCII character, or {@link #NONE}. */
  short[] ascii() {
    short[] table = new short[128];
    for (char c = 0; c < table.length; c++) {
      Image image = unicode && !columnsAreBytes ? null : imageOf(String.valueOf(c));
      table[c] =
          unicode && !columnsAreBytes
              ? (short) c
              : image == null || image.length() != 1 ? NONE : (short) (image.columns()[0] & 0xFF);
    }
    return table;
  }

  /** The one column of a character, if it is the same beside any other; else {@link #NONE}. */
  int columnOf(int codePoint) {
    if (codePoint >= 0x80) {
      return NONE;
    }
    return encoding.isSingleByte()
        ? codes[codePoint]
        : !columnsAreBytes || encoding.isAsciiCompatible() ? codePoint : NONE;
  }

  /** Null if the charset has no form for some character. */
  @Nullable Image imageOf(String text) {
    if (!hasColumnForEach()) {
      return canEncode(text) ? new Image(encoding.encodeValue(text), null) : null;
    }
    int[] codePoints = text.codePoints().toArray();
    byte[] columns = new byte[codePoints.length];
    int lacking = mayHave(codePoints, codePoints.length) ? 0 : NONE;
    int all = 0;
    for (int i = 0; i < columns.length; i++) {
      int column = anyColumnOf(codePoints[i]);
      columns[i] = (byte) column;
      lacking |= column;
      all |= codePoints[i];
    }
    return lacking < 0
        ? null
        : new Image(columns, columnsAreBytes || all < 0x80 ? null : codePoints);
  }

  /** Whether each character takes one column. */
  boolean hasColumnForEach() {
    return !columnsAreBytes || encoding.isSingleByte();
  }

  /** Where {@link #hasColumnForEach}, that of any character; negative if it has none. */
  int anyColumnOf(int codePoint) {
    int column = columnsAreBytes ? codes[Math.min(codePoint, 0xFFFF)] : Math.min(codePoint, WIDE);
    boolean half = codePoint >>> 11 == Character.MIN_SURROGATE >>> 11;
    return half ? NONE : column;
  }

  /** False if the charset lacks some character to which {@link #anyColumnOf} gives a column. */
  boolean mayHave(int[] codePoints, int count) {
    return isFaithful() || canEncode(new String(codePoints, 0, count));
  }

  private boolean canEncode(String text) {
    boolean plain = unicode;
    for (int i = 0; plain && i < text.length(); i++) {
      plain = !Character.isSurrogate(text.charAt(i));
    }
    return plain || charset.newEncoder().canEncode(text);
  }

  /** How many columns a character takes; 1 if it has no form. */
  int widthOf(int codePoint) {
    Image image = imageOf(Character.toString(codePoint));
    return image == null ? 1 : image.length();
  }

  /** So many columns of one character. */
  Image fill(int codePoint, int length) {
    Image image = imageOf(Character.toString(codePoint).repeat(length / widthOf(codePoint)));
    return image == null ? new Image(new byte[length], null) : image.resized(length);
  }
}
