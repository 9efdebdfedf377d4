package io.platen.apex.embedded;

import com.datatorrent.stram.StreamingContainerManager;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ContainerHeartbeat;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ContainerHeartbeatResponse;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.datatorrent.stram.plan.physical.PTContainer;
import io.platen.apex.master.Endings;
import io.platen.apex.master.LongWindows;
import java.util.List;
import java.util.Optional;

/** The engine's master, with its requests to the resource manager made visible. */
final class Master extends StreamingContainerManager {
  private final Endings endings;

  Master(LogicalPlan dag) {
    super(dag);
    endings = new Endings(getPhysicalPlan());
  }

  @Override
  public ContainerHeartbeatResponse processHeartbeat(ContainerHeartbeat heartbeat) {
    endings.screen(heartbeat);
    ContainerHeartbeatResponse response = super.processHeartbeat(heartbeat);
    LongWindows.excuse(heartbeat, getPhysicalPlan());
    return response;
  }

  void restart(String containerId) {

    scheduleContainerRestart(containerId);
    removeContainerAgent(containerId);
  }

  boolean allEnded() {
    return endings.allEnded();
  }

  List<String> takeStopRequests() {
    List<String> containerIds = List.copyOf(containerStopRequests.keySet());
    containerIds.forEach(containerStopRequests::remove);
    return containerIds;
  }

  List<PTContainer> takeStartRequests() {
    if (containerStartRequests.isEmpty()) {
      return List.of();
    }
    containerStartRequests.clear();
    return getPhysicalPlan().getContainers().stream()
        .filter(
            container ->
                container.getState() == PTContainer.State.NEW
                    || container.getState() == PTContainer.State.KILLED)
        .toList();
  }

  boolean hasRequests() {
    return !containerStartRequests.isEmpty() || !containerStopRequests.isEmpty();
  }

  /** Returns why the master has given up, if it has. */
  Optional<String> surrender() {
    return forcedShutdown ? Optional.of(shutdownDiagnosticsMessage) : Optional.empty();
  }
}
