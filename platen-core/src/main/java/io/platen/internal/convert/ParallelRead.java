package io.platen.internal.convert;

import io.platen.internal.files.OrderedTasks;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.SourceWalk;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads sources on several threads, and gives their chunks to one consumer in file order. The
 * threads take turns to cut a task off the sources, and keep only one task ahead of their number.
 */
final class ParallelRead<C> implements Closeable {

  // What a thread may need beside its task: its chunks, and a record that is all escapes in each.
  private static final long BYTES_A_THREAD = 12 << 20;
  private static final long BYTES_A_COLUMN = 40;
  private static final int CHUNKS_AHEAD = 2;
  private static final long POLL_MILLIS = 50;

  private final Portions portions;
  private final Semaphore room;
  private final BlockingQueue<Optional<BlockingQueue<Chunk<C>>>> tasks =
      new LinkedBlockingQueue<>();
  private final List<Thread> threads = new ArrayList<>();
  private volatile @Nullable Throwable failure;
  private @Nullable BlockingQueue<Chunk<C>> current;
  private boolean ended;

  ParallelRead(
      ReadSettings settings, SourceWalk walk, long taskSize, Supplier<Collector<C>> collectors) {
    portions = new Portions(settings, walk, taskSize);
    int count = affordable(settings, taskSize);
    room = new Semaphore(count + 1);
    for (int i = 0; i < count; i++) {
      var thread = new Thread(() -> work(settings, collectors), "platen-reader-" + i);
      // One may be waiting for a pipe when the consumer has given up.
      thread.setDaemon(true);
      threads.add(thread);
    }
    threads.forEach(Thread::start);
  }

  /** No more than the heap can hold. */
  private static int affordable(ReadSettings settings, long taskSize) {
    Schema schema = settings.schema();
    int longest = 0;
    for (RecordType type : schema.types()) {
      boolean unbounded = type.layout().isOpenEnded() || type.layout().delimiting() != null;
      int limit = Math.min(1 << 20, schema.layout().file().maxRecordLength());
      longest = Math.max(longest, unbounded ? limit : type.length());
    }
    // A task may be held three times over: as read, as values, and as output that does not shrink.
    long each = BYTES_A_THREAD + BYTES_A_COLUMN * longest + 3 * Math.min(taskSize, 32 << 20);
    return OrderedTasks.affordableThreads(settings.threads(), each);
  }

  private void work(ReadSettings settings, Supplier<Collector<C>> collectors) {
    try {
      var worker = new Worker<>(settings, collectors.get());
      while (true) {
        room.acquire();
        BlockingQueue<Chunk<C>> chunks = new ArrayBlockingQueue<>(CHUNKS_AHEAD);
        Queue<Portion> task;
        synchronized (portions) {
          if (failure != null) {
            // The portions are closed, and their end must not pass for that of the sources.
            return;
          }
          task = portions.nextTask();
          tasks.add(task.isEmpty() ? Optional.empty() : Optional.of(chunks));
        }
        if (task.isEmpty()) {
          return;
        }
        worker.run(task, chunks);
      }
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      failure = e;
      synchronized (portions) {
        IOUtils.closeQuietly(portions);
      }
    }
  }

  /** The next chunk; null after the last. */
  @Nullable Chunk<C> next() throws IOException {
    if (current == null && !ended) {
      current = await(tasks).orElse(null);
      ended = current == null;
    }
    if (current == null) {
      return null;
    }
    Chunk<C> chunk = await(current);
    if (chunk.endsTask()) {
      current = null;
      room.release();
    }
    return chunk;
  }

  /** A thread that has failed, perhaps for lack of memory, puts nothing more in a queue. */
  private <T> T await(BlockingQueue<T> queue) throws IOException {
    try {
      while (true) {
        T next = queue.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        Throwable cause = failure;
        if (next != null) {
          return next;
        } else if (cause != null) {
          throw OrderedTasks.rethrown(cause);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the reading was interrupted");
    }
  }

  @Override
  public void close() {
    threads.forEach(Thread::interrupt);
  }
}
