package io.platen.internal.read.frame;

import io.platen.internal.compile.Template;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.Framing;
import io.platen.internal.text.Encoding;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Frames records that end at a delimiter. Empty lines and comments are no records. */
final class LineFramer implements Framer {
  private final LineEnds ends;
  private final Trailer trailer;
  private final byte @Nullable [] comment;
  private final Sizer sizer;
  private final int maxLength;

  /** The earliest start of a binary field in any type; -1 if there is none. */
  private final int firstBinary;

  /** As long as the first type; null where lines are not expected to be plain. */
  private final @Nullable PlainRun run;

  private final int runLength;

  /**
   * Whether the last line was plain and of that length, so that the next is first tried for such.
   */
  private boolean regular;

  /**
   * Whether it was longer, as with letters of several bytes, so that the search first leaps that
   * far.
   */
  private boolean longer;

  LineFramer(Schema schema, Framing.Lines lines, Encoding encoding, Sizer sizer) {
    this.ends = new LineEnds(encoding, lines.delimiter());
    this.trailer = new Trailer(encoding);
    this.comment = lines.commentPrefix() == null ? null : encoding.encode(lines.commentPrefix());
    this.sizer = sizer;
    this.maxLength = schema.layout().file().maxRecordLength();
    this.firstBinary = schema.layout().firstBinaryColumn();
    RecordType type = schema.types().get(0);
    this.runLength = type.length();
    boolean plain =
        firstBinary < 0
            && encoding.isAsciiCompatible()
            && ends.endPlainRuns()
            && type.layout().delimiting() == null
            && type.length() >= Long.BYTES
            && type.length() <= maxLength;
    this.run =
        plain
            ? FileLayout.withoutSelector(schema)
                .layout()
                .compiled(
                    PlainRun.class,
                    () -> Template.instantiate(ConstantRun.class, PlainRun.class, type.length()))
            : null;
  }

  @Override
  public Answer next(Window window, Frame frame) {
    int from = window.position();
    boolean isComment = comment != null && window.has(from, comment);
    if (regular && run != null && !isComment) {
      int expected = from + runLength;
      if (ends.isUsualAt(window, expected) && run.isAt(window.bytes(), from)) {
        window.consumeTo(expected + ends.size());
        return frame.record(window.bytes(), from, expected, true, true);
      }
    }
    return search(window, frame, from, isComment);
  }

  private Answer search(Window window, Frame frame, int from, boolean isComment) {
    int passed =
        longer
                && run != null
                && window.available() > runLength
                && run.hasNoEndAt(window.bytes(), from)
            ? runLength
            : 0;
    int end = ends.find(window, from + passed);
    boolean ascii = passed == 0 && ends.sawOnlyAscii();
    regular = run != null && end - from == runLength && ascii;
    longer = run != null && end - from > runLength;
    int text = from;
    if (firstBinary >= 0 && !isComment && (end < 0 || end >= from + firstBinary)) {
      int extent = sizer.binaryExtent(window);
      if (extent == Sizer.MORE) {
        return Answer.MORE;
      } else if (extent > window.available() && trailer.isAllLeftWithLineEnds(window)) {
        return Answer.END;
      }
      text = Math.min(window.limit(), from + Math.max(0, extent));
      // A search that walks by characters may have taken a binary byte for the start of one.
      end = end >= text && ends.canBeEntered() ? end : ends.find(window, text);
    }
    if (end < 0) {
      return unended(window, frame, text, isComment);
    } else if (end - from > maxLength) {
      return Answer.TOO_LONG;
    }
    window.consumeTo(end + ends.size());
    return end == from || isComment
        ? Answer.SKIPPED_LINE
        : frame.record(window.bytes(), from, end, true, text == from && ascii);
  }

  private Answer unended(Window window, Frame frame, int text, boolean isComment) {
    int from = window.position();
    if (!window.ended()) {
      return window.available() > maxLength + ends.longest() + Integer.BYTES
          ? Answer.TOO_LONG
          : Answer.MORE;
    }
    int end = trailer.end(window, text);
    if (end - from > maxLength) {
      return Answer.TOO_LONG;
    } else if (end == from || isComment) {
      return Answer.END;
    }
    window.consumeTo(window.limit());
    return frame.record(window.bytes(), from, end, false);
  }

  @Override
  public boolean discard(Window window) {
    int end = ends.find(window, window.position());
    window.consumeTo(
        end >= 0 ? end + ends.size() : window.ended() ? window.limit() : ends.searched());
    return end >= 0 || window.ended();
  }
}
