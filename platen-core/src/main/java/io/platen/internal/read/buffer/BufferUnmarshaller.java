package io.platen.internal.read.buffer;

import io.platen.buffer.Header;
import io.platen.buffer.IndexedBuffer;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines inside each buffer. It remembers nothing, so any number can work side by side.
 */
public final class BufferUnmarshaller {
  private final LineStyle style;
  private final Window window = new Window(1 << 12);
  private final LineCutter cutter;

  /** For the top of a source, where the header mostly is. */
  private final Joiner joiner = new Joiner(1 << 8);

  public BufferUnmarshaller(LineStyle style) {
    Schema schema = style.schema();
    this.style = style;
    this.cutter = new LineCutter(schema, schema.layout().encoding(), window);
  }

  /** Gives the sink what is whole, and returns the rest, for a {@link PartialMatcher}. */
  public List<Partial> read(IndexedBuffer buffer, LineSink sink) {
    if (cutter.canBeEntered()) {
      window.load(buffer.bytes(), false);
    }
    if (!cutter.canBeEntered() || !cutter.discard()) {
      return List.of(new Partial(Partial.Kind.WHOLE, buffer, style, false));
    }
    // Only the matcher can tell whether all before was comments, so it gets each first line too.
    boolean looking = style.headers();
    while (looking) {
      looking = step(buffer, null) == Framer.Answer.SKIPPED_LINE;
    }
    IndexedBuffer start = part(buffer, 0, (int) window.offset(), false);
    boolean headerSent = style.headers() && buffer.index() == 0 && sendHeader(start, sink);
    while (step(buffer, sink) != Framer.Answer.MORE) {
      // Each step has sent its line.
    }
    IndexedBuffer end = part(buffer, (int) window.offset(), buffer.bytes().length, buffer.isLast());
    return List.of(
        new Partial(Partial.Kind.START, start, style, headerSent),
        new Partial(Partial.Kind.END, end, style, false));
  }

  /** Passes one whole line, and sends it if there is a sink; MORE if none is left. */
  private Framer.Answer step(IndexedBuffer buffer, @Nullable LineSink sink) {
    int from = window.position();
    Framer.Answer answer = cutter.next();
    if (answer == Framer.Answer.TOO_LONG) {
      Problem problem = cutter.tooLong(buffer);
      if (!cutter.discard()) {
        window.consumeTo(from);
        return Framer.Answer.MORE;
      } else if (sink != null) {
        sink.problem(problem);
      }
    } else if (answer == Framer.Answer.SKIPPED_LINE && sink != null) {
      cutter.skipped(from, style, sink);
    } else if (answer == Framer.Answer.RECORD && sink != null) {
      String text = cutter.text(buffer, sink);
      if (text != null) {
        sink.line(text);
      }
    }
    return answer;
  }

  private boolean sendHeader(IndexedBuffer top, LineSink sink) {
    List<Header> found = new ArrayList<>();
    joiner.join(
        new Chain(),
        new Partial(Partial.Kind.START, top, style, false),
        new LineSink() {
          @Override
          public void header(Header header) {
            found.add(header);
          }

          // The matcher comes to the rest again.
          @Override
          public void line(String text) {}

          @Override
          public void problem(Problem problem) {}
        });
    found.forEach(sink::header);
    return !found.isEmpty();
  }

  private static IndexedBuffer part(IndexedBuffer whole, int from, int to, boolean last) {
    byte[] bytes = Arrays.copyOfRange(whole.bytes(), from, to);
    return new IndexedBuffer(whole.source(), whole.index(), bytes, last);
  }
}
