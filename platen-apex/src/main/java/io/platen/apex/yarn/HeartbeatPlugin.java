package io.platen.apex.yarn;

import com.datatorrent.stram.StreamingContainerAgent;
import com.datatorrent.stram.StreamingContainerManager;
import com.datatorrent.stram.api.StramEvent;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ContainerHeartbeat;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ContainerHeartbeatResponse;
import com.datatorrent.stram.api.StreamingContainerUmbilicalProtocol.ShutdownType;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.datatorrent.stram.webapp.OperatorInfo;
import io.platen.apex.master.Commits;
import io.platen.apex.master.Endings;
import io.platen.apex.master.LongWindows;
import org.apache.apex.engine.api.plugin.DAGExecutionPlugin;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.objenesis.ObjenesisStd;

/**
 * Applies {@link Endings}, {@link Commits} and {@link LongWindows} to the master on YARN, and keeps
 * every container until every operator has ended.
 *
 * <p>Plug-ins see a heartbeat only after the master has acted on it. So this one puts itself
 * between the master and the server that receives them.
 */
public final class HeartbeatPlugin implements DAGExecutionPlugin<DAGExecutionPlugin.Context<?>> {
  /** Called by the master's service loader. */
  public HeartbeatPlugin() {}

  @Override
  public void setup(DAGExecutionPlugin.Context<?> context) {
    try {
      Object service = FieldUtils.readField(context.getApplicationContext(), "this$0", true);
      Object server = FieldUtils.readField(service, "heartbeatListener", true);
      Relay relay = new ObjenesisStd().newInstance(Relay.class);
      relay.master = (StreamingContainerManager) FieldUtils.readField(server, "dagManager", true);
      relay.endings = new Endings(relay.master.getPhysicalPlan());
      relay.commits = new Commits(relay.master.getPhysicalPlan());
      FieldUtils.writeField(server, "dagManager", relay, true);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("this is not the master of Apex 3.7", e);
    }
  }

  @Override
  public void teardown() {}

  /**
   * Passes on the five calls that the server makes. Its constructor would start a second master.
   */
  static final class Relay extends StreamingContainerManager {
    private StreamingContainerManager master;
    private Endings endings;
    private Commits commits;

    @SuppressWarnings("UnusedMethod") // Only the compiler needs it.
    Relay(LogicalPlan dag) {
      super(dag);
      master = this;
      endings = new Endings(getPhysicalPlan());
      commits = new Commits(getPhysicalPlan());
    }

    @Override
    public ContainerHeartbeatResponse processHeartbeat(ContainerHeartbeat heartbeat) {
      endings.screen(heartbeat);

      if (endings.allEnded()) {
        master.shutdownAllContainers(ShutdownType.ABORT, "every operator has ended");
      }
      ContainerHeartbeatResponse response = master.processHeartbeat(heartbeat);
      LongWindows.excuse(heartbeat, master.getPhysicalPlan());
      commits.screen(heartbeat, response);
      return response;
    }

    @Override
    public StreamingContainerAgent getContainerAgent(String containerId) {
      return master.getContainerAgent(containerId);
    }

    @Override
    public OperatorInfo getOperatorInfo(int operatorId) {
      return master.getOperatorInfo(operatorId);
    }

    @Override
    public void recordEventAsync(StramEvent event) {
      master.recordEventAsync(event);
    }

    @Override
    public void updateRPCLatency(String containerId, long latency) {
      master.updateRPCLatency(containerId, latency);
    }
  }
}
