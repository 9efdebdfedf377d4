package io.platen.internal.read;

import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.read.frame.BlankLines;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.LineEnds;
import io.platen.internal.read.frame.OptionalLineFramer;
import io.platen.internal.read.frame.Window;
import io.platen.internal.text.Encoding;
import io.platen.read.Position;
import io.platen.read.Split;
import io.platen.schema.Schema;
import java.io.EOFException;
import java.io.IOException;

/** Moves a feed from the top of its source, past any mark, to the first record of a split. */
record SplitStart(Schema schema, String source, Encoding encoding, Feed feed, Framer framer) {
  /** In place of a count of lines, where the split found its own first line. */
  static final long UNKNOWN = -1;

  private static final int LONGEST_TITLE = 1 << 16;

  /** Returns how many lines come before that record. */
  long to(Split split) throws IOException {
    Position exact = split.exact();
    FileStyle file = schema.layout().file();
    long before =
        exact != null && exact.offset() > file.margins().firstBytes()
            ? toPosition(exact)
            : fromTop(split);
    if (file.margins().lastLines() > 0) {
      Framer ahead = Framer.ofMargins(schema, encoding);
      ahead.restore(framer.state());
      feed.withholdLastLines(ahead, file, new BlankLines(schema, encoding));
    }
    return before;
  }

  private long fromTop(Split split) throws IOException {
    long titles = skipTitles();
    long top = feed.window().offset();
    if (split.start() <= top || isExhausted()) {
      return titles;
    } else if (schema.layout().file().framing() instanceof Framing.Lines lines) {
      toLine(split, lines);
      return UNKNOWN;
    }
    int length = schema.types().get(0).length();
    long before = (split.start() - top - 1) / length + 1;
    feed.skipTo(top + before * length);
    return titles + before;
  }

  private long skipTitles() throws IOException {
    Framing framing = schema.layout().file().framing();
    int count = schema.layout().file().margins().firstLines();
    if (count == 0) {
      return 0;
    }
    boolean byLines =
        framing instanceof Framing.Lines lines && (!lines.optional() || hasLineEnds(lines));
    // Descriptor words have a state, which the framer of the records must know.
    Framer skipper = byLines || framing.hasHeaders() ? framer : Framer.ofMargins(schema, encoding);
    long titles = 0;
    for (; titles < count && !isExhausted(); titles++) {
      if (byLines) {
        feed.discard(skipper, Long.MAX_VALUE);
      } else if (!skipRecord(skipper)) {
        break;
      }
    }
    return titles;
  }

  /** A title may be of any length, so this looks further than the framer of records does. */
  private boolean hasLineEnds(Framing.Lines lines) throws IOException {
    feed.require(LONGEST_TITLE + 1);
    return OptionalLineFramer.hasInnerLineEnd(feed.window().copy(LONGEST_TITLE), encoding, lines);
  }

  /** False if there is none. Where the framing is broken, the scan will say so. */
  private boolean skipRecord(Framer skipper) throws IOException {
    var frame = new Frame();
    Framer.Answer answer = skipper.next(feed.window(), frame);
    for (; answer == Framer.Answer.MORE; answer = skipper.next(feed.window(), frame)) {
      feed.fill();
    }
    if (answer == Framer.Answer.TOO_LONG) {
      feed.discard(skipper, Long.MAX_VALUE);
    }
    return answer == Framer.Answer.RECORD || answer == Framer.Answer.TOO_LONG;
  }

  private long toPosition(Position exact) throws IOException {
    feed.skipTo(exact.offset() + lateLineFeed(exact.offset()));
    long reached = feed.window().offset();
    if (reached < exact.offset()) {
      throw new EOFException(
          source + ": it ends at byte " + reached + ", before the position " + exact.offset());
    }
    framer.restore(exact.framer());
    return exact.line();
  }

  /** The bytes of an LF that was added after an earlier read had ended at its CR. */
  private int lateLineFeed(long start) throws IOException {
    Window window = feed.window();
    if (!(schema.layout().file().framing() instanceof Framing.Lines lines)
        || lines.delimiter() != null
        || lines.optional()) {
      return 0;
    }
    var ends = new LineEnds(encoding, null);
    int half = ends.longest() / 2;
    if (start - half < window.offset()) {
      return 0;
    }
    feed.skipTo(start - half);
    feed.require(ends.longest());
    return ends.sizeAt(window, window.position()) == ends.longest() ? half : 0;
  }

  private void toLine(Split split, Framing.Lines lines) throws IOException {
    Window window = feed.window();
    // Far enough back to see a delimiter that ends just at the start.
    int longest = new LineEnds(encoding, lines.delimiter()).longest();
    long ahead = ((split.start() - window.offset()) & -encoding.unit()) - longest;
    feed.skipTo(window.offset() + Math.max(0, ahead));
    while (window.offset() < split.start() && !isExhausted()) {
      // A line that outlasts the split leaves the feed past the split's end.
      feed.discard(framer, split.end());
    }
  }

  private boolean isExhausted() {
    return feed.window().ended() && feed.window().available() == 0;
  }
}
