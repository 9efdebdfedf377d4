package io.platen.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;

/**
 * One record seen as one byte a column, so that every field is at a known index whatever the
 * charset. A column holds its character's Latin-1 value, or {@link #WIDE} for any other, whose code
 * point is kept aside. An ASCII or Latin-1 record is its own view and is not copied.
 */
public final class Columns {
  /** Stands for a character outside Latin-1, or for the control character that has this value. */
  public static final byte WIDE = (byte) 0x80;

  private static final int SLACK = Words.SLACK;

  /** How far a record could be seen as columns. */
  public enum Form {
    /** Each column is a character. */
    WHOLE,
    /** Columns are bytes, and some are no character alone: such fields need {@link #recode}. */
    BY_FIELD,
    /** The view ends at bytes that the charset lacks. */
    INVALID
  }

  private final Encoding encoding;
  private final boolean countsBytes;
  private final boolean asciiIsItself;
  private final boolean allIsItself;
  private final boolean walksUtf8;
  private final CharsetDecoder decoder;

  private byte[] raw = new byte[2 * SLACK];
  private int rawStart;
  private int rawLength;
  private byte[] bytes = raw;
  private int start;
  private int length;
  private int used;
  private int badByte;

  /** Not zero if some column stands for a character that is kept aside. */
  private int anyWide;

  private byte[] spare = new byte[0];
  private byte[] view = new byte[0];
  private int[] wide = new int[0];
  private CharBuffer chars = CharBuffer.allocate(0);

  public Columns(Encoding encoding, boolean countsBytes) {
    this.encoding = encoding;
    this.countsBytes = countsBytes;
    asciiIsItself = encoding.isAsciiCompatible();
    allIsItself = encoding.charset().equals(ISO_8859_1);
    walksUtf8 = !countsBytes && encoding.charset().equals(UTF_8);
    decoder = encoding.charset().newDecoder();
  }

  /** Takes a record. The view may share the array, which must then stay as it is while in use. */
  public Form load(byte[] record, int from, int to) {
    return load(record, from, to, false);
  }

  /** The same, where the caller may know that no byte is above 127. */
  public Form load(byte[] record, int from, int to, boolean knownAscii) {
    int size = to - from;
    if (from < SLACK || to > record.length - SLACK) {
      if (spare.length < size + 2 * SLACK) {
        spare = new byte[2 * (size + SLACK)];
      }
      System.arraycopy(record, from, spare, SLACK, size);
      record = spare;
      from = SLACK;
    }
    // Storing a reference costs more than comparing it.
    if (raw != record) {
      raw = record;
    }
    rawStart = from;
    rawLength = size;
    length = size;
    anyWide = 0;
    if (allIsItself
        || (asciiIsItself && (knownAscii || Words.isAscii(record, from, from + size)))) {
      show(record, from);
      return Form.WHOLE;
    }
    return transcode();
  }

  private void show(byte[] array, int from) {
    if (bytes != array) {
      bytes = array;
    }
    start = from;
    used = from + length;
  }

  private Form transcode() {
    reserve(SLACK + rawLength);
    show(view, SLACK);
    if (walksUtf8) {
      return settle(walkUtf8());
    } else if ((countsBytes || encoding.isSingleByte()) && translate()) {
      return Form.WHOLE;
    } else if (countsBytes) {
      return Form.BY_FIELD;
    }
    used = SLACK;
    return settle(appendDecoded(rawStart, rawStart + rawLength));
  }

  private Form settle(boolean valid) {
    length = used - start;
    return valid ? Form.WHOLE : Form.INVALID;
  }

  /** One column for each byte; false if some byte is no character alone. */
  private boolean translate() {
    byte[] in = raw;
    byte[] out = view;
    char[] pairs = encoding.pairs();
    int from = rawStart;
    int size = rawLength;
    for (int i = 0; i < size; i += 8) {
      long word = Words.get(in, from + i);
      long low = pairs[(char) word] | (long) pairs[(char) (word >>> 16)] << 16;
      long high = pairs[(char) (word >>> 32)] | (long) pairs[(char) (word >>> 48)] << 16;
      Words.put(out, SLACK + i, low | high << 32);
    }
    int end = SLACK + size;
    boolean marked = !encoding.isNarrow() && Words.indexOf(out, SLACK, end, Words.HIGH_BITS) < end;
    boolean whole = true;
    for (int i = 0; marked && i < size; i++) {
      int c = encoding.single(in[from + i] & 0xFF);
      set(SLACK + i, c);
      whole &= c != Encoding.NONE;
    }
    return whole;
  }

  /** Copies runs of ASCII by words, and gives each other character one column. */
  private boolean walkUtf8() {
    byte[] in = raw;
    byte[] out = view;
    int end = rawStart + rawLength;
    int at = rawStart;
    int column = SLACK;
    while (at < end) {
      long word = Words.get(in, at);
      Words.put(out, column, word);
      long marks = word & Words.HIGH_BITS;
      if (marks == 0) {
        at += 8;
        column += 8;
        continue;
      }
      int run = Words.before(marks);
      at += run;
      column += run;
      if (at < end) {
        int size = Utf8.sizeOf(in[at]);
        int codePoint = at + size <= end ? Utf8.codePoint((int) Words.get(in, at), size) : -1;
        if (codePoint < 0) {
          used = column;
          badByte = at;
          return false;
        }
        set(column++, codePoint);
        at += size;
      }
    }
    used = column - (at - end);
    return true;
  }

  /** Narrow and wide characters alternate at random, so this has no branch. */
  private void set(int column, int codePoint) {
    int isWide = (-(codePoint >>> 8) | ((codePoint ^ 0x80) & 0xFF) - 1) >> 31;
    view[column] = (byte) ((codePoint & ~isWide) | (WIDE & isWide));
    wide[column] = codePoint;
    anyWide |= isWide;
  }

  /** Whether a range of a {@link Form#BY_FIELD} record has a byte that is no character alone. */
  public boolean needsRecoding(int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == WIDE && wide[at] == Encoding.NONE) {
        return true;
      }
    }
    return false;
  }

  /** Decodes the bytes under these columns, and appends the result; false if they are invalid. */
  public boolean recode(int from, int to) {
    return appendDecoded(rawIndex(from), rawIndex(to));
  }

  private boolean appendDecoded(int from, int to) {
    ByteBuffer in = ByteBuffer.wrap(raw, from, to - from);
    CharBuffer out = chars(2 * (to - from));
    boolean valid = !decoder.reset().decode(in, out, true).isError();
    if (valid) {
      decoder.flush(out);
    }
    badByte = in.position();
    append(out.array(), out.position());
    return valid;
  }

  /** Adds a text after {@link #used}, so that a field can be read from it. */
  public void append(String text) {
    char[] array = chars(text.length()).array();
    text.getChars(0, text.length(), array, 0);
    append(array, text.length());
  }

  private void append(char[] text, int count) {
    own(count);
    int column = used;
    for (int i = 0; i < count; i++) {
      char c = text[i];
      boolean pair =
          Character.isHighSurrogate(c) && i + 1 < count && Character.isLowSurrogate(text[i + 1]);
      set(column++, pair ? Character.toCodePoint(c, text[++i]) : c);
    }
    used = column;
  }

  /** Fills a short record up with blanks. {@link #length} stays what it was. */
  public void padTo(int width) {
    own(width);
    used = start + width;
    Arrays.fill(view, start + length, used, (byte) ' ');
  }

  /** Moves the view into this object's own array, with room for more columns. */
  private void own(int more) {
    boolean shared = bytes != view;
    reserve(SLACK + (used - start) + more);
    if (shared) {
      System.arraycopy(bytes, start, view, SLACK, length);
      show(view, SLACK);
    } else if (bytes != view) {
      bytes = view;
    }
  }

  private void reserve(int columns) {
    if (view.length < columns + SLACK) {
      view = Arrays.copyOf(view, columns + columns / 2 + SLACK);
      wide = Arrays.copyOf(wide, view.length);
    }
  }

  private CharBuffer chars(int room) {
    if (chars.capacity() < room) {
      chars = CharBuffer.allocate(room + room / 2);
    }
    return chars.clear();
  }

  public Encoding encoding() {
    return encoding;
  }

  /** The view. Appending or padding may replace the array, and move {@link #start} with it. */
  public byte[] bytes() {
    return bytes;
  }

  /** The index of the record's first column. */
  public int start() {
    return start;
  }

  /** The record's columns. */
  public int length() {
    return length;
  }

  /** The index after the record and whatever was appended. */
  public int used() {
    return used;
  }

  /** The record's own bytes, from {@link #rawStart} to {@link #rawEnd}. */
  public byte[] raw() {
    return raw;
  }

  public int rawStart() {
    return rawStart;
  }

  public int rawEnd() {
    return rawStart + rawLength;
  }

  /** The index in {@link #raw} of a column, where columns are bytes. */
  public int rawIndex(int column) {
    return column - start + rawStart;
  }

  /** The index in {@link #raw} at which the last decoding failed. */
  public int badByte() {
    return badByte;
  }

  public int codePointAt(int column) {
    byte value = bytes[column];
    return value == WIDE && anyWide != 0 ? wide[column] : value & 0xFF;
  }

  @SuppressWarnings("deprecation") // This constructor is exact for Latin-1, and the quickest.
  public String text(int from, int to) {
    if (anyWide != 0 && Words.indexOf(bytes, from, to, Words.HIGH_BITS) < to) {
      return wideText(from, to);
    }
    return new String(bytes, 0, from, to - from);
  }

  private String wideText(int from, int to) {
    char[] text = chars(2 * (to - from)).array();
    byte[] narrow = bytes;
    int[] codePoints = wide;
    int count = 0;
    for (int at = from; at < to; at++) {
      int value = narrow[at] & 0xFF;
      int isWide = ((value ^ 0x80) - 1) >> 31;
      int codePoint = (value & ~isWide) | (codePoints[at] & isWide);
      if (Character.isBmpCodePoint(codePoint)) {
        text[count++] = (char) codePoint;
      } else {
        count += Character.toChars(codePoint == Encoding.NONE ? '\ufffd' : codePoint, text, count);
      }
    }
    return new String(text, 0, count);
  }
}
