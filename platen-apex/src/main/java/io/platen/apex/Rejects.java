package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.FileWork;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An operator's policy for bad records. The operator holds one in a checkpointed field, passes on
 * its life-cycle calls, and reports each problem after offering it to its error port.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
final class Rejects {
  private static final Logger LOG = LoggerFactory.getLogger(Rejects.class);

  private String policy = "controlled";
  private long maximum = Long.MAX_VALUE;
  private long count;

  private transient @Nullable RejectFile file;
  private transient long window;
  private transient @Nullable Policy rule;
  private transient boolean taken;

  /** The context is null where a unit test drives the operator; rejects are then logged. */
  void setup(@Nullable OperatorContext context) {
    if (context != null) {
      unchecked(() -> file = new RejectFile(context));
    }
  }

  void beginWindow(long windowId) {
    window = windowId;
  }

  /**
   * Applies the policy.
   *
   * @param emitted whether an error port has taken the problem; if not, it is kept in a file
   * @throws io.platen.problem.ProblemException if the policy says that the operator must stop
   */
  void report(Problem problem, boolean emitted) {

    if (rule == null) {
      rule = Policy.named(policy, this::keepUnlessTaken, maximum);
    }
    taken = emitted;
    rule.apply(problem, ++count);
  }

  void endWindow() {
    if (file != null) {
      unchecked(file::flush);
    }
  }

  void teardown() {
    if (file != null) {
      unchecked(file::close);
    }
  }

  String policy() {
    return policy;
  }

  void policy(String name) {
    var unused = Policy.named(name, this::keep, maximum);
    policy = name.strip().toLowerCase(Locale.ROOT);
    rule = null;
  }

  long maximum() {
    return maximum;
  }

  void maximum(long problems) {
    if (problems < 0) {
      throw new IllegalArgumentException("maxErrors may not be negative: " + problems);
    }
    maximum = problems;
    rule = null;
  }

  private void keepUnlessTaken(Problem problem) {
    if (!taken) {
      keep(problem);
    }
  }

  void keep(Problem problem) {
    RejectFile target = file;
    if (target == null) {
      LOG.warn("{}", problem);
    } else {
      unchecked(() -> target.write(window, problem));
    }
  }

  private static void unchecked(FileWork work) {
    try {
      work.run();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot keep rejected records", e);
    }
  }
}
