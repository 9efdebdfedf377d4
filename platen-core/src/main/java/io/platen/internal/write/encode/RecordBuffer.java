package io.platen.internal.write.encode;

import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Words;
import java.util.Arrays;

/**
 * The record that is being written, as one byte a column: the mirror of {@link Columns}. What the
 * columns hold is up to the {@link Alphabet}. Whole words are stored, so a writer may spoil up to
 * {@link #OVERRUN} columns after its field.
 */
final class RecordBuffer {
  static final int START = Words.SLACK;
  static final int OVERRUN = 64;

  /** The most that a speller may put in {@link #value} without asking for room. */
  static final int VALUE_ROOM = 64;

  byte[] bytes = new byte[0];

  /** The code points of the columns that hold {@link Columns#WIDE}, if {@link #hasWide}. */
  int[] wide = new int[0];

  boolean hasWide;
  char[] chars = new char[200];

  /** Whether the record must be read back before it is trusted. */
  boolean inDoubt;

  /** The index after the record. */
  int end;

  /** One value, before it is given its place. */
  byte[] value = new byte[VALUE_ROOM + OVERRUN];

  /** The code points of a {@link #value} that is more than ASCII. */
  int[] codePoints = new int[value.length];

  /** A value that is more than printable ASCII. */
  String text = "";

  /** Why a speller refused its value. */
  Fault fault = Faults.NOT_GIVEN;

  void begin(int length) {
    hasWide = false;
    inDoubt = false;
    end = START + length;
    reserve(end);
  }

  /** Makes room for columns up to an index. */
  void reserve(int to) {
    if (to + OVERRUN > bytes.length) {
      bytes = Arrays.copyOf(bytes, to + to / 2 + OVERRUN);
      wide = Arrays.copyOf(wide, bytes.length);
    }
  }

  byte[] valueWithRoom(int count) {
    if (count + OVERRUN > value.length) {
      value = new byte[2 * count + OVERRUN];
      codePoints = new int[value.length];
    }
    return value;
  }

  /** Puts the {@link #text} in {@link #codePoints}, and counts them; 0 if it may be too long. */
  int takeCodePoints(int most) {
    String whole = text;
    if (whole.length() > most) {
      return 0;
    }
    valueWithRoom(whole.length());
    int[] into = codePoints;
    int count = 0;
    for (int at = 0; at < whole.length(); count++) {
      into[count] = whole.codePointAt(at);
      at += Character.charCount(into[count]);
    }
    return count;
  }

  /** The same for the span in a cell. */
  int takeCodePoints(Cells cells, int slot, int most) {
    int from = cells.spanFrom(slot);
    int count = cells.spanTo(slot) - from;
    if (count > most) {
      return 0;
    }
    valueWithRoom(count);
    Columns columns = cells.columns();
    int[] into = codePoints;
    for (int i = 0; i < count; i++) {
      into[i] = columns.codePointAt(from + i);
    }
    return count;
  }

  /** For a speller: its value is this text. */
  int spelt(String whole) {
    text = whole;
    return Speller.TEXT;
  }

  /** For a speller: its value has no form. */
  int refuse(Fault cause) {
    fault = cause;
    return Speller.REFUSED;
  }

  /** Notes the code points of the value, whose columns now start at an index. */
  void widen(int at, int count) {
    System.arraycopy(codePoints, 0, wide, at, count);
    hasWide = true;
  }

  /** Copies columns, and spoils none. */
  void move(int from, int to, int count) {
    reserve(to + count);
    System.arraycopy(bytes, from, bytes, to, count);
    if (hasWide) {
      System.arraycopy(wide, from, wide, to, count);
    }
  }
}
