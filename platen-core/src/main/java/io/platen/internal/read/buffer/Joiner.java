package io.platen.internal.read.buffer;

import io.platen.buffer.Header;
import io.platen.buffer.IndexedBuffer;
import io.platen.internal.read.frame.ByteOrderMark;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.problem.Code;
import io.platen.schema.Schema;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reads the partials of a source in their order. Laid end to end they are the source without the
 * lines that are out already, so the usual framer finds the others.
 */
final class Joiner {
  private final Window window;
  private final Map<LineStyle, Schema> schemas = new HashMap<>();
  private final Map<List<Object>, LineCutter> cutters = new HashMap<>();

  Joiner(int startingSize) {
    window = new Window(startingSize);
  }

  void join(Chain chain, Partial partial, LineSink sink) {
    IndexedBuffer buffer = partial.buffer();
    chain.headerSent |= partial.headerSent();
    if (onlyLengthensLine(chain, partial)) {
      chain.addToRest(buffer.bytes());
      return;
    }
    window.load(chain.rest, 0, chain.restLength, buffer.bytes(), buffer.isLast());
    if (chain.stage == Chain.Stage.TOP
        && (window.ended() || window.available() >= ByteOrderMark.LONGEST)) {
      passTop(chain, partial, sink);
    }
    if (chain.stage == Chain.Stage.LOST) {
      window.consumeTo(window.limit());
    } else if (chain.stage != Chain.Stage.TOP) {
      readLines(chain, partial, sink);
    }
    chain.setRest(Arrays.copyOfRange(window.bytes(), window.position(), window.limit()));
  }

  /**
   * Looks for a line end only in the new bytes and just before them. To frame a long line anew for
   * each of its buffers would take time by the square of its length.
   */
  private boolean onlyLengthensLine(Chain chain, Partial partial) {
    byte[] more = partial.buffer().bytes();
    String delimiter = Objects.requireNonNullElse(partial.style().delimiter(), "\r\n");
    int seam = Integer.BYTES * delimiter.length();
    if (chain.stage != Chain.Stage.LINES
        || partial.kind() != Partial.Kind.WHOLE
        || partial.buffer().isLast()
        || chain.restLength < seam
        || more.length > partial.style().maxLength() - chain.restLength) {
      return false;
    }
    LineCutter cutter = cutter(chain, partial);
    window.load(chain.rest, chain.restLength - seam, seam, more, false);
    return cutter.canBeEntered() && !cutter.discard();
  }

  /** Goes on at a partial that comes after a gap; false if no line can be found there. */
  boolean jumpTo(Chain chain, Partial partial) {
    if (chain.charset.isEmpty()) {
      chain.charset = schema(partial).layout().encoding().charset().name();
    }
    boolean found = chain.stage != Chain.Stage.LOST && cutter(chain, partial).canBeEntered();
    // What follows a buffer's last line end is the start of a line.
    chain.stage =
        !found
            ? Chain.Stage.LOST
            : partial.kind() == Partial.Kind.END ? Chain.Stage.LINES : Chain.Stage.DISCARDING;
    chain.nextPlace = partial.place();
    chain.setRest(new byte[0]);
    chain.headerPassed = true;
    return found;
  }

  private void passTop(Chain chain, Partial partial, LineSink sink) {
    ByteOrderMark mark = ByteOrderMark.of(schema(partial), window);
    window.consumeTo(window.position() + mark.length());
    chain.charset = mark.charset().name();
    chain.stage = mark.conflict() == null ? Chain.Stage.LINES : Chain.Stage.LOST;
    if (mark.conflict() != null) {
      sink.problem(
          LineCutter.problem(partial.buffer(), Code.BAD_CHARSET, mark.conflict(), new byte[0]));
    }
  }

  private void readLines(Chain chain, Partial partial, LineSink sink) {
    LineCutter cutter = cutter(chain, partial);
    IndexedBuffer buffer = partial.buffer();
    while (chain.stage == Chain.Stage.LINES || cutter.discard()) {
      chain.stage = Chain.Stage.LINES;
      int from = window.position();
      Framer.Answer answer = cutter.next();
      if (answer == Framer.Answer.MORE || answer == Framer.Answer.END) {
        return;
      } else if (answer == Framer.Answer.TOO_LONG) {
        chain.stage = Chain.Stage.DISCARDING;
        chain.headerPassed = true;
        sink.problem(cutter.tooLong(buffer));
      } else if (answer == Framer.Answer.SKIPPED_LINE) {
        cutter.skipped(from, partial.style(), sink);
      } else if (answer == Framer.Answer.RECORD) {
        boolean isHeader = partial.style().headers() && !chain.headerPassed;
        chain.headerPassed = true;
        String text = cutter.text(buffer, sink);
        if (text != null && !isHeader) {
          sink.line(text);
        } else if (text != null && !chain.headerSent) {
          sink.header(new Header(buffer.source(), text));
        }
      }
    }
  }

  private Schema schema(Partial partial) {
    return schemas.computeIfAbsent(partial.style(), LineStyle::schema);
  }

  private LineCutter cutter(Chain chain, Partial partial) {
    Schema schema = schema(partial);
    return cutters.computeIfAbsent(
        List.of(schema, chain.charset),
        key ->
            new LineCutter(
                schema, schema.layout().encoding(Charset.forName(chain.charset)), window));
  }
}
