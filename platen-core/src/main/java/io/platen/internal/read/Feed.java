package io.platen.internal.read;

import io.platen.internal.files.SourceException;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Margins;
import io.platen.internal.read.frame.BlankLines;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Keeps a window filled from a source. This is all the I/O of the read path. */
final class Feed implements Closeable {
  private static final int CAPACITY = 1 << 16;

  /** A stream may be short, so its window starts small. */
  private static final int FIRST_CAPACITY = 1 << 14;

  private static final int LEAST_CAPACITY = 64;

  private final Source source;
  private final Margins margins;
  private final Window window;

  /** The offset after the last byte that can be reached at once; negative if none can. */
  private long size;

  private InputStream in;

  Feed(Source source, Margins margins) throws IOException {
    this.source = source;
    this.margins = margins;
    long all = source.size();
    this.size = all < 0 ? all : Math.max(0, all - margins.lastBytes());
    this.window =
        new Window(
            all < 0 ? FIRST_CAPACITY : (int) Math.min(CAPACITY, 2 * all + LEAST_CAPACITY),
            margins.lastBytes());
    this.in = source.open(0);
  }

  private Feed(Feed outer) {
    source = outer.source;
    margins = outer.margins;
    size = outer.size;
    window = outer.window.handOver();
    in = outer.in;
  }

  /** From the line at the window's position on, keeps back the last lines that a framer finds. */
  void withholdLastLines(Framer framer, FileStyle file, BlankLines blanks) {
    in = new Footer(new Feed(this), framer, file, blanks, source.mayGrow());
    size = -1;
  }

  /** Whether nothing is left but those lines. */
  boolean isAtFooter() {
    return window.ended()
        && window.available() == 0
        && in instanceof Footer footer
        && footer.isReached();
  }

  Window window() {
    return window;
  }

  void fill() throws IOException {
    boolean isLong = size < 0 && window.offset() + window.available() >= FIRST_CAPACITY;
    int room = window.makeRoom(isLong ? CAPACITY : 0);
    try {
      window.added(in.read(window.bytes(), window.filled(), room));
    } catch (IOException e) {
      long offset = window.offset() + window.available();
      throw SourceException.of(source, "cannot read past byte " + offset, e);
    }
    long length = window.offset() + window.filled() - window.position();
    if (window.ended()
        && length > 0
        && length < (long) margins.firstBytes() + margins.lastBytes()
        && !source.mayGrow()
        && !(in instanceof Footer)) {
      throw new EOFException(
          source.name()
              + ": it has only "
              + length
              + " bytes, fewer than \"skipBytes\" and \"skipLastBytes\" take");
    }
  }

  /** Fills until the window has so many bytes, or the source ends. */
  void require(int count) throws IOException {
    while (window.available() < count && !window.ended()) {
      fill();
    }
  }

  /** Passes over the rest of a record, but gives up once it is past the offset {@code limit}. */
  void discard(Framer framer, long limit) throws IOException {
    while (!framer.discard(window) && window.offset() < limit) {
      fill();
    }
  }

  /** Moves on to an offset, or to the source's end if that comes first. */
  void skipTo(long offset) throws IOException {
    if (size >= 0 && Math.min(offset, size) > window.offset() + window.available()) {
      in.close();
      in = source.open(Math.min(offset, size));
      window.restartAt(Math.min(offset, size));
    }
    while (offset > window.offset() + window.available() && !window.ended()) {
      window.consumeTo(window.limit());
      fill();
    }
    window.consumeTo(
        window.position() + (int) Math.min(window.available(), offset - window.offset()));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
