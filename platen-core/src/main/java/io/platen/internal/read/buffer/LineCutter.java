package io.platen.internal.read.buffer;

import io.platen.buffer.IndexedBuffer;
import io.platen.internal.layout.Framing;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.LineEnds;
import io.platen.internal.read.frame.Window;
import io.platen.internal.read.select.Selector;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The schema's line framer over one window, and the text or problem of each line that it finds. */
final class LineCutter {
  private static final int RAW_SAMPLE = 256;

  private final Schema schema;
  private final Window window;
  private final Framer framer;
  private final Frame frame = new Frame();
  private final CharsetDecoder decoder;
  private final boolean enterable;

  /** {@code encoding} has the byte order of the source. */
  LineCutter(Schema schema, Encoding encoding, Window window) {
    this.schema = schema;
    this.window = window;
    this.framer = Framer.of(schema, encoding, new Selector(schema, encoding));
    this.decoder = encoding.charset().newDecoder();
    String delimiter = ((Framing.Lines) schema.layout().file().framing()).delimiter();
    // With no offset, a buffer cannot tell where the code units of UTF-16 or UTF-32 begin.
    this.enterable = encoding.unit() == 1 && new LineEnds(encoding, delimiter).canBeEntered();
  }

  /** Whether lines can be found in a buffer without the bytes before it. */
  boolean canBeEntered() {
    return enterable;
  }

  Framer.Answer next() {
    return framer.next(window, frame);
  }

  /**
   * Sends the line that {@link #next} has just skipped, if it is an empty one and those are kept.
   */
  void skipped(int from, LineStyle style, LineSink sink) {
    if (style.keepsEmptyLines()) {
      String line = new String(window.bytes(), from, window.position() - from, decoder.charset());
      if (style.commentPrefix() == null || !line.startsWith(style.commentPrefix())) {
        sink.line("");
      }
    }
  }

  /** Passes over the rest of a line; false if the window ends first. */
  boolean discard() {
    return framer.discard(window);
  }

  /** The text of the line that was just found; null if it is none, which the sink is told. */
  @Nullable String text(IndexedBuffer place, LineSink sink) {
    int length = frame.to() - frame.from();
    try {
      return decoder.decode(ByteBuffer.wrap(frame.bytes(), frame.from(), length)).toString();
    } catch (CharacterCodingException e) {
      byte[] raw = Arrays.copyOfRange(frame.bytes(), frame.from(), frame.to());
      String reason =
          "a line is not " + decoder.charset() + " text; set charset to the source's own";
      sink.problem(problem(place, Code.BAD_CHARSET, reason, raw));
      return null;
    }
  }

  /** The problem of the line at the window's position, which is past the limit of length. */
  Problem tooLong(IndexedBuffer place) {
    int limit = schema.layout().file().maxRecordLength();
    int from = window.position();
    return problem(
        place,
        Code.RECORD_TOO_LONG,
        "a line is past the limit of "
            + limit
            + " bytes; raise maxLineLength, or check lineDelimiter",
        Arrays.copyOfRange(window.bytes(), from, from + Math.min(limit, RAW_SAMPLE)));
  }

  static Problem problem(IndexedBuffer place, Code code, String reason, byte[] raw) {
    return Problem.of(
        place.source(), -1, 0, null, code, "buffer " + place.index() + ": " + reason, raw);
  }
}
