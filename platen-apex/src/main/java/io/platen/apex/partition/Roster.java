package io.platen.apex.partition;

import com.datatorrent.api.Attribute;
import com.datatorrent.api.Attribute.AttributeMap;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.datatorrent.stram.plan.physical.PTOperator;
import com.datatorrent.stram.plan.physical.PhysicalPlan;
import com.google.common.collect.Sets;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The ids of an operator's partitions at the moment when one of them was deployed. The engine tells
 * a partition nothing of the others, so this travels among the operator's attributes.
 *
 * @param replaced those that have been seen at work, and are no longer among the present ones
 * @hidden
 */
public record Roster(Set<Integer> present, Set<Integer> replaced) implements Serializable {
  /**
   * The engine names an attribute after its field.
   *
   * @hidden
   */
  public interface Attributes {
    Attribute<Object> PLATEN_ROSTER = new Attribute<>((Object) null);
    long ID = AttributeMap.AttributeInitializer.initialize(Attributes.class);
  }

  /** Null until some partition of a {@link SafelyPartitioned} operator has been at work. */
  public static @Nullable Roster of(OperatorContext context) {
    return context.getAttributes().get(Attributes.PLATEN_ROSTER) instanceof Roster roster
        ? roster
        : null;
  }

  static void attach(PhysicalPlan plan, LogicalPlan.OperatorMeta operator) {
    Object known = operator.getAttributes().get(Attributes.PLATEN_ROSTER);
    Live live = known instanceof Live attached ? attached : new Live(plan, operator);
    if (known instanceof Roster beforeRestart) {
      live.seen.addAll(beforeRestart.present);
      live.seen.addAll(beforeRestart.replaced);
    }
    live.seen.addAll(live.present());
    operator.getAttributes().put(Attributes.PLATEN_ROSTER, live);
  }

  /** Stays in the master, and becomes a roster each time that it is sent or saved. */
  private static final class Live implements Serializable {
    private static final long serialVersionUID = 1L;

    private final transient PhysicalPlan plan;
    private final transient LogicalPlan.OperatorMeta operator;
    private final transient Set<Integer> seen = ConcurrentHashMap.newKeySet();

    Live(PhysicalPlan plan, LogicalPlan.OperatorMeta operator) {
      this.plan = plan;
      this.operator = operator;
    }

    Set<Integer> present() {
      return plan.getOperators(operator).stream()
          .map(PTOperator::getId)
          .collect(Collectors.toSet());
    }

    private Object writeReplace() {
      Set<Integer> present = present();
      return new Roster(present, new HashSet<>(Sets.difference(seen, present)));
    }
  }
}
