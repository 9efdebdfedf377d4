package io.platen.apex.embedded;

import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.OperatorHeartbeat;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.OperatorHeartbeat.DeployState;
import com.datatorrent.stram.plan.physical.PTOperator;
import com.datatorrent.stram.plan.physical.PhysicalPlan;
import java.util.HashSet;
import java.util.Set;

/**
 * Tracks which operators have ended. As soon as the master hears of one, it closes that operator's
 * streams and drops what they have not yet sent, so the news is held back until it is safe.
 */
final class Endings {
  private final PhysicalPlan plan;
  private final Set<Integer> ended = new HashSet<>();

  Endings(PhysicalPlan plan) {
    this.plan = plan;
  }

  /** Notes an operator's state, and edits the heartbeat if the master must not know it yet. */
  void screen(OperatorHeartbeat heartbeat) {
    PTOperator operator = plan.getAllOperators().get(heartbeat.nodeId);
    if (operator == null || heartbeat.getState() != DeployState.SHUTDOWN) {
      ended.remove(heartbeat.nodeId);
    } else if (operator.getState() != PTOperator.State.ACTIVE) {
      heartbeat.setState(DeployState.ACTIVE);
    } else if (ended.add(operator.getId()) || !consumed(operator)) {
      heartbeat.setState(DeployState.ACTIVE);
    }
  }

  /** After a restart, operators that had ended may run again. Those that do not will say so. */
  void forget() {
    ended.clear();
  }

  boolean allEnded() {
    return ended.containsAll(plan.getAllOperators().keySet());
  }

  private boolean consumed(PTOperator source) {
    long lastWindow = source.stats.getCurrentWindowId();
    return plan.getDependents(Set.of(source)).stream()
        .allMatch(
            operator ->
                ended.contains(operator.getId())
                    || operator.stats.getCurrentWindowId() > lastWindow);
  }
}
