package io.platen.format;

import io.platen.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The first and last bytes of a file to which records are to be added. */
public final class Existing {
  private static final int HEAD = 1 << 22;
  private static final int TAIL = 1 << 11;

  private final String name;
  private final byte[] head;
  private byte[] tail;
  private long size;

  private Existing(String name, byte[] head) {
    this.name = name;
    this.head = head;
    this.tail = head;
    this.size = head.length;
  }

  /** Reads the ends of a file's content. */
  public static Existing of(Source content) throws IOException {
    try (InputStream in = content.open(0)) {
      var file = new Existing(content.name(), in.readNBytes(HEAD));
      long middle = Math.max(0, content.size() - HEAD - TAIL);
      in.skipNBytes(middle);
      file.size += middle;
      for (byte[] more = in.readNBytes(1 << 16); more.length > 0; more = in.readNBytes(1 << 16)) {
        byte[] joined =
            Arrays.copyOfRange(file.tail, file.tail.length - TAIL, file.tail.length + more.length);
        System.arraycopy(more, 0, joined, TAIL, more.length);
        file.tail = joined;
        file.size += more.length;
      }
      return file;
    }
  }

  public long size() {
    return size;
  }

  public boolean startsWith(byte[] bytes) {
    return bytes.length <= head.length
        && Arrays.equals(head, 0, bytes.length, bytes, 0, bytes.length);
  }

  public boolean endsWith(byte[] bytes) {
    int from = tail.length - bytes.length;
    return from >= 0 && Arrays.equals(tail, from, tail.length, bytes, 0, bytes.length);
  }

  /** The exception to throw if records cannot be appended to this file. */
  public IOException refusal(String why) {
    return new IOException("cannot add to " + name + ": " + why);
  }
}
