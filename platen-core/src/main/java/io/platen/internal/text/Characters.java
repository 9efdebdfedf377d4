package io.platen.internal.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Finds where characters begin in bytes. A run of bytes that the charset lacks counts as one. */
public final class Characters {
  private final Encoding encoding;
  private final CharsetDecoder decoder;
  private final CharBuffer chars = CharBuffer.allocate(128);

  public Characters(Encoding encoding) {
    this.encoding = encoding;
    this.decoder =
        encoding
            .charset()
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }

  /** The index after {@code count} code points; -1 if there are fewer before {@code limit}. */
  public int skip(byte[] bytes, int from, int limit, int count) {
    if (count > limit - from) {
      return -1;
    }
    if (encoding.isSingleByte()
        || (encoding.isAsciiCompatible() && Words.isAscii(bytes, from, from + count))) {
      return from + count;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, from, limit - from);
    decoder.reset();
    for (int left = count; left > 0; ) {
      boolean full = decode(in, Math.min(left, chars.capacity()));
      if (full && chars.position() == 0) {
        // A surrogate pair needs room for two.
        full = decode(in, 2);
      }
      left -= Character.codePointCount(chars.array(), 0, chars.position());
      if (!full && left > 0) {
        return -1;
      }
    }
    return in.position();
  }

  /** Forgets any shift state, before a walk with {@link #walk} from the start of a record. */
  public void reset() {
    decoder.reset();
  }

  /** Walks on from a character's start, and returns the last such start at or before {@code to}. */
  public int walk(byte[] bytes, int from, int to) {
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    boolean full = true;
    while (full) {
      full = decode(in, chars.capacity());
    }
    return in.position();
  }

  private boolean decode(ByteBuffer in, int room) {
    return decoder.decode(in, chars.clear().limit(room), false).isOverflow();
  }
}
