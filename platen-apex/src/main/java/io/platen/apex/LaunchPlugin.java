package io.platen.apex;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.StreamingApplication;
import com.datatorrent.api.StreamingApplication.Environment;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import io.platen.apex.fs.FileWork;
import java.util.Objects;
import org.apache.apex.api.plugin.DAGSetupPlugin;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Checks a finished DAG before its launch. It refuses a property that its operator lacks, and
 * connections that would lose records, and gives a custom reader's schemas to the writers connected
 * to it. On YARN, it makes a watching application continue from the checkpoints of a killed one.
 *
 * <p>{@code EmbeddedApex} and {@code platen run} do this by themselves. For Apex's own launcher,
 * name this class in the property {@code apex.plugin.dag.setup}.
 */
public final class LaunchPlugin implements DAGSetupPlugin<DAGSetupPlugin.Context<?>> {
  private DAGSetupPlugin.@Nullable Context<?> context;

  /** Called by Apex's launcher. */
  public LaunchPlugin() {}

  /**
   * Does the work on a graph whose properties have been set from this configuration.
   *
   * @throws IllegalArgumentException naming the property or the port
   */
  public static void apply(LogicalPlan dag, Configuration configuration) {
    PropertyNames.check(dag, configuration, dag.getValue(DAGContext.APPLICATION_NAME));
    for (LogicalPlan.OperatorMeta operator : dag.getAllOperators()) {
      var connections = new Connections(operator);
      connections.check();
      connections.passSchemasOn();
    }
    if (Environment.CLUSTER.name().equals(configuration.get(StreamingApplication.ENVIRONMENT))) {
      FileWork.unchecked(() -> Relaunch.prepare(dag, configuration));
    }
  }

  @Override
  public void setup(DAGSetupPlugin.Context<?> launch) {
    context = launch;
  }

  /** Apex calls this once the graph is configured. What an event's handler throws, it only logs. */
  @Override
  public void teardown() {
    DAGSetupPlugin.Context<?> launch = Objects.requireNonNull(context);
    apply((LogicalPlan) launch.getDAG(), launch.getConfiguration());
  }
}
