package io.platen.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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
  private final MultiByteColumns transcript;

  private byte[] raw = new byte[2 * SLACK];
  private int rawStart;
  private int rawLength;
  private byte[] bytes = raw;
  private int start;
  private int length;
  private int used;
  private boolean hasWide;
  private boolean ascii;

  /**
   * Whether the last record had to be decoded, so that the next is hardly worth a test for ASCII.
   */
  private boolean foreign;

  private byte[] spare = new byte[0];

  public Columns(Encoding encoding, boolean countsBytes) {
    this.encoding = encoding;
    this.countsBytes = countsBytes;
    asciiIsItself = encoding.isAsciiCompatible();
    allIsItself = encoding.charset().equals(ISO_8859_1);
    transcript = new MultiByteColumns(encoding);
  }

  /** Takes a record. The view may share the array, which must then stay as it is while in use. */
  public Form load(byte[] record, int from, int to) {
    return load(record, from, to, false, null);
  }

  /**
   * The same, with what the caller may know.
   *
   * @param knownAscii whether no byte is above 127
   * @param textWords translates all text; the view of other columns is left undefined
   */
  public Form load(
      byte[] record, int from, int to, boolean knownAscii, @Nullable Translator textWords) {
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
    hasWide = false;
    ascii = asciiIsItself && (knownAscii || (!foreign && Words.isAscii(record, from, from + size)));
    if (ascii || allIsItself) {
      show(record, from);
      return Form.WHOLE;
    }
    return transcribe(textWords);
  }

  private void show(byte[] array, int from) {
    if (bytes != array) {
      bytes = array;
    }
    start = from;
    used = from + length;
  }

  private Form transcribe(@Nullable Translator textWords) {
    transcript.clear();
    transcript.reserve(SLACK + rawLength);
    boolean whole =
        (countsBytes || encoding.isSingleByte())
            && transcript.translate(raw, rawStart, rawLength, textWords, SLACK);
    foreign = false;
    if (!whole && !countsBytes) {
      transcript.clear();
      length = transcript.decode(raw, rawStart, rawStart + rawLength, SLACK) - SLACK;
      whole = transcript.badByte() == MultiByteColumns.VALID;
      foreign = !transcript.isAscii();
    }
    show(transcript.view(), SLACK);
    hasWide = transcript.hasWide();
    ascii = transcript.isAscii();
    return whole ? Form.WHOLE : countsBytes ? Form.BY_FIELD : Form.INVALID;
  }

  /** Whether a range of a {@link Form#BY_FIELD} record has a byte that is no character alone. */
  public boolean needsRecoding(int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == WIDE && transcript.codePointAt(at) == Encoding.NONE) {
        return true;
      }
    }
    return false;
  }

  /** Decodes the bytes under these columns, and appends the result; false if they are invalid. */
  public boolean recode(int from, int to) {
    own(to - from);
    appended(transcript.decode(raw, rawIndex(from), rawIndex(to), used));
    return transcript.badByte() == MultiByteColumns.VALID;
  }

  /** Adds a text after {@link #used}, so that a field can be read from it. */
  public void append(String text) {
    own(text.length());
    appended(transcript.write(text, used));
  }

  private void appended(int end) {
    used = end;
    ascii = false;
    hasWide = transcript.hasWide();
    if (bytes != transcript.view()) {
      bytes = transcript.view();
    }
  }

  /** Fills a short record up with blanks. {@link #length} stays what it was. */
  public void padTo(int width) {
    own(width);
    used = start + width;
    Arrays.fill(bytes, start + length, used, (byte) ' ');
  }

  /** Moves the view into the transcript, with room for more columns. */
  private void own(int more) {
    boolean shared = bytes != transcript.view();
    transcript.reserve(SLACK + (used - start) + more);
    if (shared) {
      transcript.clear();
      System.arraycopy(bytes, start, transcript.view(), SLACK, length);
      show(transcript.view(), SLACK);
    } else if (bytes != transcript.view()) {
      bytes = transcript.view();
    }
  }

  public Encoding encoding() {
    return encoding;
  }

  /** The view. Appending or padding may replace the array, and move {@link #start} with it. */
  public byte[] bytes() {
    return bytes;
  }

  /** Whether all text in the view is known to be ASCII, and so is its own UTF-8. */
  public boolean isAscii() {
    return ascii;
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
    return transcript.badByte();
  }

  public int codePointAt(int column) {
    byte value = bytes[column];
    return value == WIDE && hasWide ? transcript.codePointAt(column) : value & 0xFF;
  }

  /** The first of these columns that has a character; {@code to} if none has. */
  public int indexOf(int codePoint, int from, int to) {
    long pattern = Words.repeat(Glyph.column(Glyph.of(codePoint, 0)));
    int at = Words.indexOf(bytes, from, to, pattern);
    while (at < to && codePointAt(at) != codePoint) {
      at = Words.indexOf(bytes, at + 1, to, pattern);
    }
    return at;
  }

  /** As {@link #text}, for a field of one column. */
  public String letter(int from, int to) {
    int value = bytes[from];
    return value >= 0 && to - from == 1 ? Codes.letter(value) : text(from, to);
  }

  /** As {@link #text}, for a field so narrow that its few values are best shared. */
  public String code(int from, int to) {
    String shared = encoding.codes().of(bytes, from, to);
    return shared == null ? text(from, to) : shared;
  }

  @SuppressWarnings("deprecation") // This constructor is exact for Latin-1, and the quickest.
  public String text(int from, int to) {
    if (hasWide && Words.indexOf(bytes, from, to, Words.HIGH_BITS) < to) {
      return transcript.text(from, to);
    }
    return new String(bytes, 0, from, to - from);
  }
}
