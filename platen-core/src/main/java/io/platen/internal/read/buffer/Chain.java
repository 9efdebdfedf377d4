package io.platen.internal.read.buffer;

import io.platen.buffer.IndexedBuffer;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that the matcher holds of one source. */
final class Chain {
  // The bits of a saved style.
  private static final int HEADERS = 1;
  private static final int EMPTY_LINES = 2;

  /** Roughly what a held object takes besides its bytes. */
  private static final int OVERHEAD = 200;

  /** What the next bytes are. */
  enum Stage {
    TOP,
    LINES,
    /** The rest of a line that has had its problem. */
    DISCARDING,
    /** No line can be found any more. */
    LOST
  }

  Stage stage = Stage.TOP;
  long nextPlace;

  /** The bytes that make no whole line yet, up to {@link #restLength}. */
  byte[] rest = {};

  int restLength;

  /** The charset in this source's byte order, once the top is passed. */
  String charset = "";

  boolean headerPassed;
  boolean headerSent;

  /** The ticks since it last moved on. */
  long idle;

  private final NavigableMap<Long, Partial> early = new TreeMap<>();
  private long earlyWeight;

  /** Holds a partial until its turn; false if its place is passed or taken. */
  boolean hold(Partial partial) {
    Map.Entry<Long, Partial> before = early.lowerEntry(partial.nextPlace());
    if (partial.place() < (before == null ? nextPlace : before.getValue().nextPlace())) {
      return false;
    }
    early.put(partial.place(), partial);
    earlyWeight += OVERHEAD + partial.buffer().bytes().length;
    return true;
  }

  /** The first that is held; null if none is. */
  @Nullable Partial first() {
    return early.isEmpty() ? null : early.firstEntry().getValue();
  }

  /** Takes the partial whose turn it is; null if it has not come. */
  @Nullable Partial take() {
    Partial partial = early.remove(nextPlace);
    if (partial != null) {
      earlyWeight -= OVERHEAD + partial.buffer().bytes().length;
      nextPlace = partial.nextPlace();
      idle = 0;
    }
    return partial;
  }

  void setRest(byte[] bytes) {
    rest = bytes;
    restLength = bytes.length;
  }

  void addToRest(byte[] more) {
    if (restLength + more.length > rest.length) {
      rest = Arrays.copyOf(rest, restLength + restLength / 8 + more.length);
    }
    System.arraycopy(more, 0, rest, restLength, more.length);
    restLength += more.length;
  }

  byte[] copyOfRest() {
    return Arrays.copyOf(rest, restLength);
  }

  long weight() {
    return OVERHEAD + restLength + earlyWeight;
  }

  void save(DataOutput out) throws IOException {
    out.writeUTF(stage.name());
    out.writeLong(nextPlace);
    writeBytes(out, copyOfRest());
    out.writeUTF(charset);
    out.writeBoolean(headerPassed);
    out.writeBoolean(headerSent);
    out.writeLong(idle);
    out.writeInt(early.size());
    for (Partial partial : early.values()) {
      save(out, partial);
    }
  }

  static Chain restore(DataInput in, String source) throws IOException {
    var chain = new Chain();
    chain.stage = Stage.valueOf(in.readUTF());
    chain.nextPlace = in.readLong();
    chain.setRest(readBytes(in));
    chain.charset = in.readUTF();
    chain.headerPassed = in.readBoolean();
    chain.headerSent = in.readBoolean();
    chain.idle = in.readLong();
    for (int left = in.readInt(); left > 0; left--) {
      chain.hold(restorePartial(in, source));
    }
    return chain;
  }

  private static void save(DataOutput out, Partial partial) throws IOException {
    LineStyle style = partial.style();
    out.writeUTF(partial.kind().name());
    out.writeLong(partial.buffer().index());
    writeBytes(out, partial.buffer().bytes());
    out.writeBoolean(partial.buffer().isLast());
    out.writeUTF(style.charset());
    out.writeUTF(Objects.requireNonNullElse(style.delimiter(), ""));
    out.writeUTF(Objects.requireNonNullElse(style.commentPrefix(), ""));
    out.writeInt(style.maxLength());
    out.writeByte((style.headers() ? HEADERS : 0) | (style.keepsEmptyLines() ? EMPTY_LINES : 0));
    out.writeBoolean(partial.headerSent());
  }

  private static Partial restorePartial(DataInput in, String source) throws IOException {
    return new Partial(
        Partial.Kind.valueOf(in.readUTF()),
        new IndexedBuffer(source, in.readLong(), readBytes(in), in.readBoolean()),
        restoreStyle(in),
        in.readBoolean());
  }

  private static LineStyle restoreStyle(DataInput in) throws IOException {
    String charset = in.readUTF();
    String delimiter = readOptional(in);
    String commentPrefix = readOptional(in);
    int maxLength = in.readInt();
    int flags = in.readByte();
    return new LineStyle(
        charset,
        delimiter,
        commentPrefix,
        maxLength,
        (flags & HEADERS) != 0,
        (flags & EMPTY_LINES) != 0);
  }

  private static @Nullable String readOptional(DataInput in) throws IOException {
    String text = in.readUTF();
    return text.isEmpty() ? null : text;
  }

  private static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] readBytes(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }
}
