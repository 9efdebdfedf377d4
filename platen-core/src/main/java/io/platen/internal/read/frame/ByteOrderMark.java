package io.platen.internal.read.frame;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.layout.Framing;
import io.platen.schema.Schema;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the first bytes of a source say of its encoding.
 *
 * @param length the bytes of the mark, which are no part of any record
 * @param conflict why the source cannot be read in the schema's charset; null if it can
 */
public record ByteOrderMark(Charset charset, int length, @Nullable String conflict) {
  /** How many bytes the window must have, unless it has ended. */
  public static final int LONGEST = 4;

  private static final List<String> MARKED =
      List.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE");

  public static ByteOrderMark of(Schema schema, Window window) {
    Charset own = schema.layout().encoding().charset();
    Framing framing = schema.layout().file().framing();
    boolean startsWithText = !framing.hasHeaders() && schema.layout().firstBinaryColumn() != 0;
    // Every mark begins with one of these.
    int first = window.available() < 2 ? 1 : window.bytes()[window.position()] & 0xFF;
    if (startsWithText && (first == 0 || first == 0xEF || first >= 0xFE)) {
      for (String name : MARKED) {
        Charset marked = Charset.forName(name);
        byte[] mark = "\ufeff".getBytes(marked);
        boolean mistaken = name.equals("UTF-32LE") && schema.layout().encoding().unit() == 2;
        if (!mistaken && window.has(window.position(), mark)) {
          return found(schema, marked, mark.length);
        }
      }
    }
    return new ByteOrderMark(own, 0, null);
  }

  private static ByteOrderMark found(Schema schema, Charset marked, int length) {
    Charset own = schema.layout().encoding().charset();
    boolean orderOpen =
        !own.equals(schema.layout().file().charset())
            && schema.layout().encoding().unit() == length;
    if (orderOpen || marked.equals(own)) {
      return new ByteOrderMark(marked, length, null);
    } else if (marked.equals(UTF_8) && own.equals(US_ASCII)) {
      return new ByteOrderMark(own, length, null);
    }
    String conflict =
        "the file starts with the byte-order mark of "
            + marked
            // A schema with no text has no key to name.
            + (schema.json().isEmpty() ? ", but it is read as " : ", but \"charset\" is ")
            + schema.layout().file().charset();
    return new ByteOrderMark(own, 0, conflict);
  }
}
