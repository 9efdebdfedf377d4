package io.platen.internal.read.frame;

import io.platen.internal.text.Words;

/**
 * The part of a source that is in memory and not yet consumed. It keeps the margin that scans need.
 */
public final class Window {
  private static final int SLACK = Words.SLACK;
  private static final int SMALL = 1 << 16;

  /** Past this capacity it grows later and by less, to fit a small heap. */
  private static final int LARGE = 1 << 22;

  private byte[] bytes;
  private int position = SLACK;
  private int limit = SLACK;
  private long origin = -SLACK;
  private boolean ended;

  /** So many of the source's last bytes are never shown. */
  private int withheld;

  /** The bytes after the limit, which may turn out to be those. */
  private int waiting;

  public Window(int capacity) {
    this(capacity, 0);
  }

  public Window(int capacity, int withheld) {
    this.withheld = withheld;
    bytes = new byte[capacity + 2 * SLACK];
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The index of the first byte that is not consumed. */
  public int position() {
    return position;
  }

  /** The index after the last byte. */
  public int limit() {
    return limit;
  }

  public int available() {
    return limit - position;
  }

  /** The index at which more bytes are put. It is the limit, unless some are withheld. */
  public int filled() {
    return limit + waiting;
  }

  /** Whether the source has no bytes after these. */
  public boolean ended() {
    return ended;
  }

  /** The offset of {@link #position} in the source. */
  public long offset() {
    return origin + position;
  }

  public void consumeTo(int index) {
    position = index;
  }

  /** Whether these bytes stand at an index. */
  public boolean has(int index, byte[] expected) {
    return Words.has(bytes, index, limit, expected);
  }

  /** A window on at most so many of the next bytes. It has ended if the source has no others. */
  public Window copy(int most) {
    int count = Math.min(available(), most);
    var copy = new Window(count);
    System.arraycopy(bytes, position, copy.bytes, copy.limit, count);
    copy.limit += count;
    copy.ended = ended && count == available();
    return copy;
  }

  /** A window that takes this one's place at its source. This one is then empty. */
  public Window handOver() {
    var other = new Window(0, withheld);
    other.bytes = bytes;
    other.position = position;
    other.limit = limit;
    other.origin = origin;
    other.ended = ended;
    other.waiting = waiting;
    bytes = new byte[Math.min(bytes.length, SMALL + 2 * SLACK)];
    withheld = 0;
    restartAt(other.offset());
    return other;
  }

  /** Empties the window. The next bytes will be those at this offset. */
  public void restartAt(long offset) {
    position = SLACK;
    limit = SLACK;
    origin = offset - SLACK;
    waiting = 0;
    ended = false;
  }

  /** Holds just a range of bytes and then some more, where they come from no stream. */
  public void load(byte[] first, int from, int length, byte[] more, boolean last) {
    restartAt(0);
    append(first, from, length);
    append(more, 0, more.length);
    ended = last;
  }

  /** The same for one whole array. */
  public void load(byte[] all, boolean last) {
    load(all, 0, 0, all, last);
  }

  private void append(byte[] more, int from, int length) {
    for (int done = 0, count; done < length; done += count) {
      count = Math.min(length - done, makeRoom(0));
      System.arraycopy(more, from + done, bytes, filled(), count);
      added(count);
    }
  }

  /** Makes room at {@link #filled}, and says for how many bytes. Indexes change. */
  public int makeRoom(int leastCapacity) {
    int kept = available() + waiting;
    int capacity = bytes.length - 2 * SLACK;
    int grown =
        capacity <= LARGE
            ? (kept > capacity / 2 ? 2 * capacity : capacity)
            : (kept > capacity / 4 * 3 ? capacity / 2 * 3 : capacity);
    int wanted = Math.max(leastCapacity, grown);
    // A pipe gives little at a time, and much that is held back must not move for each read.
    boolean moves = position > SLACK && (kept <= SMALL || room() < kept / 8);
    if (wanted > capacity || moves) {
      byte[] target = wanted > capacity ? new byte[wanted + 2 * SLACK] : bytes;
      System.arraycopy(bytes, position, target, SLACK, kept);
      bytes = target;
      origin += position - SLACK;
      position = SLACK;
      limit = SLACK + kept - waiting;
    }
    return room();
  }

  private int room() {
    return bytes.length - SLACK - filled();
  }

  /**
   * Takes note of bytes that were put at {@link #filled}; a negative count means the source's end.
   */
  public void added(int count) {
    ended = count < 0;
    int all = waiting + Math.max(0, count);
    waiting = Math.min(all, withheld);
    limit += all - waiting;
  }
}
