package io.platen.internal.files;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Runs short tasks side by side, and hands on their results in order, on the thread that adds them.
 * That thread runs tasks too rather than wait, so the executor may be slow to, or never do.
 */
public final class OrderedTasks<T> {
  /** What takes the results. */
  public interface Taker<T> {
    void take(T result) throws IOException;
  }

  /** More would only wait for the one that takes their results, and take memory. */
  private static final int MOST_THREADS = 32;

  private final Executor helpers;
  private final int most;
  private final Taker<T> taker;
  private final Queue<FutureTask<T>> pending = new ArrayDeque<>();

  /** No more than {@code most} tasks are left to run, or to have their results taken. */
  public OrderedTasks(Executor helpers, int most, Taker<T> taker) {
    this.helpers = helpers;
    this.most = most;
    this.taker = taker;
  }

  public void add(Callable<T> work) throws IOException {
    var task = new FutureTask<>(work);
    pending.add(task);
    helpers.execute(task);
    drainTo(most);
  }

  /** Hands on all results. */
  public void drain() throws IOException {
    drainTo(0);
  }

  private void drainTo(int left) throws IOException {
    while (pending.size() > left || (!pending.isEmpty() && pending.element().isDone())) {
      FutureTask<T> first = pending.element();
      for (FutureTask<T> task : pending) {
        if (!first.isDone()) {
          // This does nothing to a task that another thread has begun.
          task.run();
        }
      }
      taker.take(resultOf(pending.remove()));
    }
  }

  /** Waits even if interrupted: the wait is short, and to break it off would lose the result. */
  static <T> T resultOf(Future<T> task) throws IOException {
    try {
      return task.get();
    } catch (InterruptedException e) {
      try {
        return resultOf(task);
      } finally {
        Thread.currentThread().interrupt();
      }
    } catch (ExecutionException e) {
      throw rethrown(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** How many of the wanted threads the heap can hold, and at least one. */
  public static int affordableThreads(int wanted, long bytesEach) {
    long most = Math.min(MOST_THREADS, Runtime.getRuntime().maxMemory() / bytesEach);
    return (int) Math.max(1, Math.min(most, wanted));
  }

  /** Throws another thread's failure if it is unchecked, and else returns it to be thrown. */
  public static IOException rethrown(Throwable cause) {
    if (cause instanceof RuntimeException unchecked) {
      throw unchecked;
    } else if (cause instanceof Error error) {
      throw error;
    }
    return cause instanceof IOException io ? io : new IOException("the reader is closed", cause);
  }
}
