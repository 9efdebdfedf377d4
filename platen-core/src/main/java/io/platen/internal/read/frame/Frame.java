package io.platen.internal.read.frame;

import io.platen.internal.text.Words;

/** A framer's findings. One is filled again for each record. */
public final class Frame {
  private byte[] bytes = new byte[0];

  /** Both ends. As two ints they are stored apart but loaded together, which stalls the load. */
  private long span;

  private boolean complete;
  private boolean ascii;
  private String reason = "";

  /**
   * The array that holds the record: the window's, unless the record had to be joined from parts.
   */
  public byte[] bytes() {
    return bytes;
  }

  public int from() {
    return (int) span;
  }

  public int to() {
    return (int) (span >>> 32);
  }

  /** False if the source ended before the record's line end, or before its last byte. */
  public boolean complete() {
    return complete;
  }

  /** True where the framer happened to see that no byte of the record is above 127. */
  public boolean knownAscii() {
    return ascii;
  }

  /** Why the framing is broken. */
  public String reason() {
    return reason;
  }

  /** Puts a copy of other bytes in the record's place, with the slack that a window has. */
  public Frame replace(byte[] record) {
    byte[] copy = new byte[record.length + 2 * Words.SLACK];
    System.arraycopy(record, 0, copy, Words.SLACK, record.length);
    record(copy, Words.SLACK, Words.SLACK + record.length, true);
    return this;
  }

  Framer.Answer record(byte[] array, int start, int end, boolean whole) {
    return record(array, start, end, whole, false);
  }

  Framer.Answer record(byte[] array, int start, int end, boolean whole, boolean onlyAscii) {
    ascii = onlyAscii;
    if (bytes != array) {
      bytes = array;
    }
    span = (long) end << 32 | start;
    complete = whole;
    return Framer.Answer.RECORD;
  }

  Framer.Answer broken(String why, boolean byTheEnd) {
    reason = why;
    complete = !byTheEnd;
    return Framer.Answer.BROKEN;
  }
}
