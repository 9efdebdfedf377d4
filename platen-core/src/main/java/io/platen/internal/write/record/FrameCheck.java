package io.platen.internal.write.record;

import io.platen.internal.layout.Framing;
import io.platen.internal.read.frame.ByteOrderMark;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.internal.read.select.Chooser;
import io.platen.internal.read.select.Selector;
import io.platen.internal.row.Fault;
import io.platen.internal.write.encode.Encoder;
import io.platen.problem.Code;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Asks the reader's own framer whether a record would be found again, whole. */
final class FrameCheck {
  private static final Fault MARK =
      new Fault(Code.UNWRITABLE, "record would be read back as starting with a byte-order mark");
  private static final Fault EMPTY =
      new Fault(Code.UNWRITABLE, "record would be an empty line, which is not read back");
  private static final Fault COMMENT =
      new Fault(
          Code.UNWRITABLE, "record would be read back as a comment", "; see \"commentPrefix\"");
  private static final Fault DIVIDED =
      new Fault(Code.UNWRITABLE, "record holds a line end, or what would be read back as one");

  private final Schema schema;
  private final byte[] end;
  private final @Nullable Framer lines;
  private final boolean always;
  private final boolean joinsLines;
  private final Window window = new Window(256);
  private final Frame frame = new Frame();

  FrameCheck(Schema schema, Chooser chooser) {
    this.schema = schema;
    this.end = FrameWriter.endOf(schema);
    this.joinsLines = !schema.types().get(0).layout().lineLengths().isEmpty();
    if (schema.layout().file().framing() instanceof Framing.Lines style) {
      lines =
          Framer.of(
              schema,
              schema.layout().encoding(),
              new Selector(schema, schema.layout().encoding(), chooser));
      always =
          style.commentPrefix() != null
              || (style.delimiter() != null && !style.delimiter().matches("\r?\n|\r"))
              || schema.layout().firstBinaryColumn() >= 0
              || (schema.layout().file().countsBytes() && schema.layout().encoding().unit() > 1)
              || schema.types().stream().anyMatch(FrameCheck::endsInBytes);
    } else {
      lines = null;
      always = false;
    }
  }

  private static boolean endsInBytes(RecordType type) {
    return type.layout().isOpenEnded()
        && type.leaves().stream().anyMatch(leaf -> leaf.field().isBinary());
  }

  /**
   * Why the record would not be found; null if it would.
   *
   * @param first whether nothing comes before it in the file
   */
  @Nullable Fault objection(Encoder record, boolean first) {
    return first || always || record.mayHaveControls() || record.length() == 0
        ? objection(record.bytes(), record.from(), record.length(), first)
        : null;
  }

  private @Nullable Fault objection(byte[] bytes, int from, int length, boolean first) {
    window.load(bytes, from, length, end, true);
    if (first) {
      ByteOrderMark mark = ByteOrderMark.of(schema, window);
      if (mark.length() > 0 || mark.conflict() != null) {
        return MARK;
      }
    }
    if (lines == null) {
      return null;
    } else if (length == 0) {
      return EMPTY;
    } else if (length % schema.layout().encoding().unit() != 0) {
      return new Fault(Code.UNWRITABLE, "record ends within a character, which hides its line end");
    }
    int start = window.position();
    lines.restore(0);
    if (lines.next(window, frame) == Framer.Answer.RECORD) {
      return frame.to() - frame.from() == length && (!joinsLines || frame.complete())
          ? null
          : DIVIDED;
    }
    boolean whole = window.position() - start == length + end.length;
    return whole ? COMMENT : DIVIDED;
  }

  /** Whether a title would be more than one line. */
  boolean divides(byte[] title) {
    Framer one = Framer.ofMargins(schema, schema.layout().encoding());
    window.load(title, 0, title.length, end, true);
    return lines != null && one.discard(window) && window.available() > 0;
  }
}
