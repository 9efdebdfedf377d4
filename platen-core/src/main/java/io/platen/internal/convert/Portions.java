package io.platen.internal.convert;

import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.SourceWalk;
import io.platen.internal.read.WholeRecords;
import io.platen.read.Position;
import io.platen.read.Split;
import io.platen.read.Splitter;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Cuts a list of sources into portions, in order. One thread at a time may use it. */
final class Portions implements Closeable {
  /** Batches hold their bytes, so a task has no more of them than this. */
  private static final long MOST_BUFFERED = 16 << 20;

  /** What opening a source costs, in bytes. It also bounds the portions of one task. */
  private static final long LEAST_WEIGHT = 4 << 10;

  private final ReadSettings settings;
  private final SourceWalk walk;
  private final long size;
  private @Nullable Current current;
  private boolean ended;

  /** It has either a splitter or a scanner. */
  private record Current(
      SourceWalk.Opened source,
      WholeRecords extent,
      long size,
      @Nullable Splitter splitter,
      @Nullable RecordScanner scanner) {}

  Portions(ReadSettings settings, SourceWalk walk, long size) {
    this.settings = settings;
    this.walk = walk;
    this.size = size;
  }

  /** The portions of about one task's size; none after the last. */
  Queue<Portion> nextTask() {
    Queue<Portion> task = new ArrayDeque<>();
    try {
      // A split may fall a little short of the size, and must not get a second beside it.
      for (long weight = 0; !ended && weight < size / 2 + 1; ) {
        weight += Math.max(LEAST_WEIGHT, addPortion(task));
      }
    } catch (IOException | RuntimeException e) {
      task.add(new Portion.Failed(e));
      IOUtils.closeQuietly(this);
    }
    return task;
  }

  private long addPortion(Queue<Portion> task) throws IOException {
    boolean first = current == null;
    Current open = current == null ? openNext() : current;
    current = open;
    if (open == null) {
      ended = true;
      return 0;
    }
    return open.splitter() != null
        ? addSplit(open, open.splitter(), task)
        : addBatch(open, Objects.requireNonNull(open.scanner()), first, task);
  }

  private @Nullable Current openNext() throws IOException {
    SourceWalk.Opened next = walk.open();
    if (next == null) {
      return null;
    }
    Schema schema = settings.schema();
    WholeRecords extent = WholeRecords.of(schema, next.source(), next.start());
    // A scan frames every record anyway, and to keep them costs less than to frame them again.
    // That is worth a larger task's memory only where the scan also checks order and totals.
    boolean keeps =
        Splitter.checksOrder(schema) || (Splitter.scans(schema) && size <= MOST_BUFFERED / 2);
    long bytes = keeps ? -1 : next.source().size();
    return bytes < 0
        ? new Current(
            next,
            extent,
            bytes,
            null,
            RecordScanner.open(schema, next.source(), extent.split(), settings.fields()))
        : new Current(
            next, extent, bytes, new Splitter(schema, next.source(), size, extent.split()), null);
  }

  private long addSplit(Current open, Splitter splitter, Queue<Portion> task) throws IOException {
    Source source = open.source().source();
    Split split = Objects.requireNonNull(splitter.next());
    boolean last = splitter.rest() == null;
    task.add(new Portion.Unread(open.source(), open.extent(), split, last));
    if (!last) {
      return size;
    }
    leave();
    walk.ended(
        Objects.requireNonNull(Splitter.following(settings.schema(), source, split).exact()));
    return open.size() - split.start();
  }

  private long addBatch(Current open, RecordScanner scanner, boolean first, Queue<Portion> task)
      throws IOException {
    var batch = new Batch(scanner, first);
    Position end = null;
    boolean last = false;
    try {
      last = !batch.fill(scanner, Batch.RECORDS);
      end = scanner.position();
    } finally {
      task.add(new Portion.Framed(open.source(), open.extent(), batch, end, last));
    }
    if (last) {
      leave();
      walk.ended(end);
    }
    return batch.weight() * Math.max(1, size / (2 * MOST_BUFFERED));
  }

  @Override
  public void close() throws IOException {
    ended = true;
    leave();
  }

  private void leave() throws IOException {
    Current open = current;
    current = null;
    if (open != null) {
      (open.splitter() == null ? Objects.requireNonNull(open.scanner()) : open.splitter()).close();
    }
  }
}
