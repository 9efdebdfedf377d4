package io.platen.apex.embedded;

import com.datatorrent.stram.StreamingContainerManager;
import com.datatorrent.stram.StreamingContainerManager.ContainerResource;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.datatorrent.stram.plan.physical.PTContainer;
import com.datatorrent.stram.plan.physical.PTOperator;
import io.platen.apex.master.CorrectedMaster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Plays YARN's part for the engine's own master and containers. Apex's local cluster does the same,
 * but polls once a second, listens on every interface, hides failures and retries them for ever.
 */
final class LocalCluster {
  private static final long STOP_MILLIS = 10_000;

  private final StreamingContainerManager engine;
  private final Master master;
  private final CorrectedMaster corrected;
  private final Home home;
  private final Umbilical umbilical;
  private final Path spool;
  private final Map<String, LocalContainer> containers = new HashMap<>();
  private final List<String> awaitingRestart = new ArrayList<>();
  private final AtomicReference<ApplicationFailedException> failure = new AtomicReference<>();
  private final AtomicInteger failures = new AtomicInteger();
  private final int toleratedFailures;
  private int launched;

  LocalCluster(LogicalPlan dag, Home home, int toleratedFailures) throws IOException {
    this.toleratedFailures = toleratedFailures;
    this.home = home;
    engine = home.startMaster(dag);
    master = new Master(engine);
    corrected = new CorrectedMaster(engine);
    umbilical =
        new Umbilical(engine, corrected, this::failed, fatal -> failure.compareAndSet(null, fatal));
    spool = home.workspace().folder("spool");
    SharedEventLoop.keepRunning();
  }

  /** Does one round of the master's work, and tells whether the application is still running. */
  boolean step() throws IOException {
    synchronized (engine) {
      throwIfFailed();
      master.takeStopRequests().forEach(this::stop);
      containers.values().removeIf(container -> !container.thread().isAlive());
      restartStoppedContainers();
      master.takeStartRequests().forEach(this::launch);
      engine.monitorHeartbeat(false);
      home.keepProgress();
      containers.values().forEach(LocalContainer::triggerHeartbeat);
      containers.values().forEach(container -> container.haltedOperator().ifPresent(this::halted));
      throwIfFailed();
      return !corrected.allEnded() && (!containers.isEmpty() || master.hasRequests());
    }
  }

  void drain() {
    corrected.drain();
  }

  /** Stops the container of the operator's first partition, if that is running. */
  boolean kill(String operator) {
    synchronized (engine) {
      for (PTOperator partition : partitions(operator)) {
        String id = partition.getContainer().getExternalId();
        if (partition.getState() == PTOperator.State.ACTIVE && !umbilical.isDismissed(id)) {
          stop(id);
          return true;
        }
      }
      return false;
    }
  }

  List<PTOperator> partitions(String operator) {
    synchronized (engine) {
      LogicalPlan.OperatorMeta meta = engine.getLogicalPlan().getOperatorMeta(operator);
      if (meta == null) {
        throw new IllegalArgumentException("the application has no operator \"" + operator + "\"");
      }
      return List.copyOf(engine.getPhysicalPlan().getOperators(meta));
    }
  }

  int failures() {
    return failures.get();
  }

  void shutDown() throws InterruptedException {
    containers.keySet().forEach(umbilical::dismiss);
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_MILLIS);
    try {
      for (LocalContainer container : containers.values()) {
        while (container.thread().isAlive() && System.nanoTime() - deadline < 0) {
          containers.values().forEach(LocalContainer::triggerHeartbeat);
          container.thread().join(10);
        }
      }
    } finally {
      engine.teardown();
    }
  }

  private void launch(PTContainer wanted) {
    String id = "container-" + launched++;
    var resource =
        new ContainerResource(
            wanted.getResourceRequestPriority(),
            id,
            "localhost",
            wanted.getRequiredMemoryMB(),
            wanted.getRequiredVCores(),
            null);
    if (engine.assignContainer(resource, null) != null) {
      var container =
          new LocalContainer(
              id,
              umbilical,
              umbilical.getInitContext(id),
              spool.resolve(id),
              home.timing(),
              crash -> crashed(id, crash));
      containers.put(id, container);
      container.thread().start();
    }
  }

  private void stop(String id) {
    if (!umbilical.isDismissed(id)) {
      umbilical.dismiss(id);
      awaitingRestart.add(id);
    }
  }

  /** A container is replaced only once it has gone, as a killed process would have. */
  private void restartStoppedContainers() {
    for (String id : List.copyOf(awaitingRestart)) {
      if (!containers.containsKey(id)) {
        awaitingRestart.remove(id);
        master.restart(id);
      }
    }
  }

  private void failed(ApplicationFailedException cause) {
    if (failures.incrementAndGet() > toleratedFailures) {
      failure.compareAndSet(null, cause);
    }
  }

  private void halted(String operator) {
    String message =
        "operator \""
            + operator
            + "\" was sent a tuple that the engine's codec cannot read; emit it through a TuplePort";
    failure.compareAndSet(null, new ApplicationFailedException(message, null));
  }

  private void crashed(String id, Throwable crash) {
    if (!umbilical.isDismissed(id)) {
      failure.compareAndSet(null, ApplicationFailedException.because("a container failed", crash));
    }
  }

  private void throwIfFailed() {
    ApplicationFailedException cause = failure.get();
    if (cause != null) {
      throw cause;
    }
    master
        .surrender()
        .ifPresent(
            reason -> {
              throw new ApplicationFailedException(reason, null);
            });
  }
}
