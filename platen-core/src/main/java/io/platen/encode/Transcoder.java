package io.platen.encode;

import io.platen.text.Columns;
import io.platen.text.Encoding;
import io.platen.text.Words;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;

/** Encodes a draft whose columns are characters. */
final class Transcoder {
  /** More than the bytes of any character, with the shifts around it. */
  private static final int MOST_BYTES = 12;

  private final CharsetEncoder encoder;
  private CharBuffer chars = CharBuffer.allocate(0);
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  Transcoder(Encoding encoding) {
    encoder = encoding.charset().newEncoder();
  }

  /** The index in {@link #bytes} after the record, which starts at {@link Draft#START}; or -1. */
  int encode(Draft draft) {
    int columns = draft.end - Draft.START;
    if (chars.capacity() < 2 * columns + 1) {
      chars = CharBuffer.allocate(2 * columns + 1);
      bytes = ByteBuffer.allocate((int) Math.min(1 << 30, MOST_BYTES * (columns + 4L)));
    }
    char[] text = chars.array();
    int count = 0;
    for (int at = Draft.START; at < draft.end; at++) {
      byte column = draft.bytes[at];
      if (column == Columns.WIDE) {
        count += Character.toChars(draft.wide[at], text, count);
      } else {
        text[count++] = (char) column;
      }
    }
    bytes.limit(bytes.capacity() - Words.SLACK).position(Draft.START);
    boolean whole =
        encoder.reset().encode(chars.limit(count).position(0), bytes, true).isUnderflow()
            && encoder.flush(bytes).isUnderflow();
    return whole ? bytes.position() : -1;
  }

  byte[] bytes() {
    return bytes.array();
  }
}
