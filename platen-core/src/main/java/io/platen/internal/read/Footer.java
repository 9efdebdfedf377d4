package io.platen.internal.read;

import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.read.frame.BlankLines;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import java.io.IOException;
import java.io.InputStream;

/**
 * Ends a feed's bytes where the lines of its footer begin. A framer of its own runs ahead, and a
 * line is given out only once so many others follow it. That needs neither the source's size nor
 * its top, so streams, splits and growing files are all alike.
 */
final class Footer extends InputStream {
  /** What may be held besides one record, though it be nothing but empty lines. */
  private static final int MOST_HELD = 1 << 24;

  private final Feed feed;
  private final Window window;
  private final Framer framer;
  private final Frame frame = new Frame();
  private final boolean mayBeCut;
  private final boolean mayGrow;
  private final long mostHeld;
  private final BlankLines blanks;

  /** A ring of the offsets of the last lines. */
  private final long[] starts;

  private long lines;
  private long released;
  private long framed;
  private boolean discarding;
  private boolean ended;

  /** Whether the last line looks empty, and so may not have been counted, and cannot grow. */
  private boolean endsBlank;

  /** The feed stands at the start of a line. */
  Footer(Feed feed, Framer framer, FileStyle file, BlankLines blanks, boolean mayGrow) {
    this.feed = feed;
    this.window = feed.window();
    this.framer = framer;
    this.mayBeCut = mayGrow || file.framing() instanceof Framing.Lines;
    this.mayGrow = mayGrow;
    this.blanks = blanks;
    this.mostHeld = (long) MOST_HELD + file.maxRecordLength();
    this.starts = new long[file.margins().lastLines()];
    released = window.offset();
    framed = released;
  }

  /** Whether all before a whole footer has been given out. */
  boolean isReached() {
    return ended && lines > 0;
  }

  @Override
  public int read(byte[] into, int at, int most) throws IOException {
    while (window.offset() == released && !ended) {
      if (framed > released + mostHeld) {
        throw new IOException("\"skipLastLines\" would hold back more than " + mostHeld + " bytes");
      }
      frameAll();
      if (window.offset() == released && !ended) {
        feed.fill();
      }
    }
    if (window.offset() == released && endsBlank) {
      throw new IOException(
          "the last line has only blanks or delimiters, so it is unclear whether \"skipLastLines\" counts it;"
              + " remove it, or skip it with \"skipLastBytes\"");
    }
    feed.require(1);
    int count = (int) Math.min(Math.min(most, window.available()), released - window.offset());
    System.arraycopy(window.bytes(), window.position(), into, at, count);
    window.consumeTo(window.position() + count);
    return count == 0 && most > 0 ? -1 : count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  private void frameAll() {
    int position = window.position();
    window.consumeTo(position + (int) (framed - window.offset()));
    while (!ended && step()) {
      // Each step may release more.
    }
    framed = window.offset();
    window.consumeTo(position);
  }

  /** False if the window needs more bytes. */
  private boolean step() {
    if (discarding) {
      discarding = !framer.discard(window);
      released = window.offset();
      return !discarding;
    }
    long start = window.offset();
    Framer.Answer answer = framer.next(window, frame);
    boolean found = answer == Framer.Answer.RECORD || answer == Framer.Answer.BROKEN;
    if (found && (frame.complete() ? answer == Framer.Answer.RECORD : mayBeCut)) {
      starts[(int) (lines++ % starts.length)] = start;
      boolean blank = answer == Framer.Answer.RECORD && blanks.isBlank(frame);
      endsBlank = blank && (frame.complete() || !mayGrow);
      // A long run of blank lines is of records, and must not be held.
      if (!blank || start - released > MOST_HELD / 2) {
        released = starts[lines < starts.length ? 0 : (int) (lines % starts.length)];
      }
      ended = !frame.complete();
    } else if (found) {
      // Damage is no footer: the reader must come to it, and report it.
      lines = 0;
      endsBlank = false;
      released = Long.MAX_VALUE;
      ended = true;
    } else if (answer == Framer.Answer.TOO_LONG) {
      lines = 0;
      endsBlank = false;
      discarding = true;
    } else {
      ended = answer == Framer.Answer.END;
    }
    return answer != Framer.Answer.MORE;
  }

  @Override
  public void close() throws IOException {
    feed.close();
  }
}
