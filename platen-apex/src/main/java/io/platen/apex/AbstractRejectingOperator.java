package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.common.util.BaseOperator;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.state.Versions;
import io.platen.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * An operator with a policy for bad records. Those that no port takes are kept in {@code rejects/}
 * under the application's directory.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public abstract class AbstractRejectingOperator extends BaseOperator {
  private int version = Versions.FIRST;
  private Rejects rejects = new Rejects();

  AbstractRejectingOperator() {}

  @Override
  public void setup(@Nullable OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    rejects.setup(context);
  }

  @Override
  public void beginWindow(long windowId) {
    rejects.beginWindow(windowId);
  }

  @Override
  public void endWindow() {
    rejects.endWindow();
  }

  @Override
  public void teardown() {
    rejects.teardown();
  }

  /** See {@link Rejects#report}. */
  final void applyPolicy(Problem problem, boolean emitted) {
    rejects.report(problem, emitted);
  }

  /** Keeps a problem that no port has taken, where the policy is applied elsewhere. */
  final void keepRejected(Problem problem) {
    rejects.keep(problem);
  }

  public String getPolicy() {
    return rejects.policy();
  }

  /** Sets {@code strict}, {@code controlled} (the default) or {@code lenient}. */
  public void setPolicy(String policy) {
    rejects.policy(policy);
  }

  public long getMaxErrors() {
    return rejects.maximum();
  }

  /** Sets how many problems each partition tolerates under {@code controlled} before it fails. */
  public void setMaxErrors(long maxErrors) {
    rejects.maximum(maxErrors);
  }
}
