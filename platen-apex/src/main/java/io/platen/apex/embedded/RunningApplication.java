package io.platen.apex.embedded;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An application that {@link EmbeddedApex#start} has started. Closing it stops it. */
public final class RunningApplication implements AutoCloseable {
  private static final long TICK_MILLIS = 20;

  private final LocalCluster cluster;
  private final Workspace workspace;
  private final String directory;
  private final @Nullable Duration timeout;
  private final long startNanos = System.nanoTime();
  private final CompletableFuture<@Nullable Void> end = new CompletableFuture<>();
  private final Thread onExit = new Thread(this::close, "platen-apex-exit");
  private volatile boolean closed;

  RunningApplication(
      LocalCluster cluster, Workspace workspace, String directory, @Nullable Duration timeout) {
    this.cluster = cluster;
    this.workspace = workspace;
    this.directory = directory;
    this.timeout = timeout;
    Runtime.getRuntime().addShutdownHook(onExit);
    Thread master = new Thread(this::run, "platen-apex-master");
    master.setDaemon(true);
    master.start();
  }

  /**
   * Waits until every operator has ended, which follows when every input operator has called {@code
   * BaseOperator.shutdown()}.
   *
   * @throws ApplicationFailedException if the application fails or times out
   */
  public void await() {
    while (!ended()) {}
  }

  /**
   * Waits until the condition holds, and leaves the application running.
   *
   * @throws ApplicationFailedException if the application fails, times out or ends before then
   */
  public void awaitUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      if (ended() && !condition.getAsBoolean()) {
        throw new ApplicationFailedException(
            "the application ended before the condition held", null);
      }
    }
  }

  /**
   * Stops a container that holds this operator, to test recovery: the engine restores its
   * operators, and those downstream, from their checkpoints. Waits for the operator to be deployed.
   *
   * @return false if the application ended first
   */
  public boolean kill(String operator) {
    while (!cluster.kill(operator)) {
      if (ended()) {
        return false;
      }
    }
    return true;
  }

  /** Returns how many partitions the operator has now. */
  public int partitions(String operator) {
    return cluster.partitions(operator).size();
  }

  /** Returns how many times an operator has thrown an exception. */
  public int failures() {
    return cluster.failures();
  }

  /** Returns the URI of the application's directory, its {@code APPLICATION_PATH}. */
  public String directory() {
    return directory;
  }

  /** Stops the application if it still runs, and waits until its temporary files are gone. */
  @Override
  public void close() {
    closed = true;
    end.exceptionally(alreadyReported -> null).join();
  }

  private boolean ended() {
    try {
      end.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException stillRunning) {
      return false;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof ApplicationFailedException failure
          ? failure
          : ApplicationFailedException.because("the engine failed", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ApplicationFailedException("interrupted while the application ran", e);
    }
  }

  private void run() {
    try {
      try {
        while (!closed && cluster.step()) {
          checkTimeout();
          Thread.sleep(TICK_MILLIS);
        }
      } finally {
        cleanUp();
      }
      end.complete(null);
    } catch (Throwable failure) {
      end.completeExceptionally(failure);
    }
  }

  private void checkTimeout() {
    if (timeout != null && System.nanoTime() - startNanos > timeout.toNanos()) {
      throw new ApplicationFailedException(
          "the application was still running after " + timeout.toMillis() + " ms", null);
    }
  }

  private void cleanUp() throws InterruptedException {
    try {
      cluster.shutDown();
    } finally {
      workspace.delete();
      try {
        Runtime.getRuntime().removeShutdownHook(onExit);
      } catch (IllegalStateException exiting) {
        // The hook itself has asked for this clean-up.
      }
    }
  }
}
