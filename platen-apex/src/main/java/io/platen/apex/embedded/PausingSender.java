package io.platen.apex.embedded;

import com.datatorrent.common.util.NameableThreadFactory;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The thread in which a buffer server sends. While a receiver is behind, the engine's task submits
 * itself again without rest, and would take the core that the receiver needs.
 */
final class PausingSender extends ThreadPoolExecutor {
  /** Less than it takes to empty a full queue of tuples. */
  private static final long PAUSE_NANOS = 50_000;

  private volatile @Nullable Thread worker;
  private boolean resubmitted;

  PausingSender() {
    super(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        new NameableThreadFactory("ServerHelper"));
  }

  @Override
  protected void beforeExecute(Thread thread, Runnable task) {
    worker = thread;
    if (resubmitted) {
      resubmitted = false;
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  @Override
  public void execute(Runnable task) {
    if (Thread.currentThread().equals(worker)) {
      resubmitted = true;
    }
    super.execute(task);
  }
}
