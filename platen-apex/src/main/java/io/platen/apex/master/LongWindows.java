package io.platen.apex.master;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Operator;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ContainerHeartbeat;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.OperatorHeartbeat;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.datatorrent.stram.plan.physical.PTOperator;
import com.datatorrent.stram.plan.physical.PhysicalPlan;
import java.util.HashSet;
import java.util.Set;

/**
 * An operator that may spend one window on a whole file, as when it validates, digests or
 * decompresses it. The engine would take it for stuck after a minute, and restart it for ever.
 * There is nothing to implement.
 */
public interface LongWindows extends Operator {
  /**
   * Keeps the master from timing such operators out, or those downstream that get their windows,
   * unless one has a {@code TIMEOUT_WINDOW_COUNT} of its own. A dead container is still noticed.
   * Call it after the master has had the heartbeat.
   */
  static void excuse(ContainerHeartbeat heartbeat, PhysicalPlan plan) {
    for (OperatorHeartbeat each : heartbeat.getContainerStats().operators) {
      PTOperator operator = plan.getAllOperators().get(each.nodeId);
      if (operator != null
          && !operator
              .getOperatorMeta()
              .getAttributes()
              .contains(OperatorContext.TIMEOUT_WINDOW_COUNT)
          && isOrFollowsOne(
              operator.isUnifier() ? operator.getUnifiedOperatorMeta() : operator.getOperatorMeta(),
              new HashSet<>())) {
        operator.stats.lastWindowIdChangeTms = Long.MAX_VALUE;
      }
    }
  }

  private static boolean isOrFollowsOne(LogicalPlan.OperatorMeta operator, Set<String> seen) {
    return operator.getOperator() instanceof LongWindows
        || (seen.add(operator.getName())
            && operator.getInputStreams().values().stream()
                .anyMatch(stream -> isOrFollowsOne(stream.getSource().getOperatorMeta(), seen)));
  }
}
