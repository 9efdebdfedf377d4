package io.platen.apex.embedded;

import com.datatorrent.api.Sink;
import com.datatorrent.bufferserver.packet.MessageType;
import com.datatorrent.stram.engine.GenericNode;
import com.datatorrent.stram.engine.Node;
import com.datatorrent.stram.engine.SweepableReservoir;
import com.datatorrent.stram.engine.WindowIdActivatedReservoir;
import com.datatorrent.stram.tuple.Tuple;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lets a restored operator see the end of its input. The engine drops all that comes before the
 * first window after the checkpoint, and so drops the end too where a restored source stops sooner
 * than it did before. The operator would then wait for ever.
 */
record RestoredInput(SweepableReservoir queue, long checkpoint) implements SweepableReservoir {
  /** Puts one under each of the engine's filters, before the operator starts. */
  static void fitTo(Node<?> node) {
    if (!(node instanceof GenericNode)) {
      return;
    }
    try {
      for (Object input : ((Map<?, ?>) FieldUtils.readField(node, "inputs", true)).values()) {
        if (input instanceof WindowIdActivatedReservoir) {
          var queue = (SweepableReservoir) FieldUtils.readField(input, "reservoir", true);
          long checkpoint = (Long) FieldUtils.readField(input, "windowId", true);
          FieldUtils.writeField(input, "reservoir", new RestoredInput(queue, checkpoint), true);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("this is not the container of Apex 3.7", e);
    }
  }

  /** The filter steps aside for what looks like a late window, and leaves it in the queue. */
  @Override
  public @Nullable Tuple sweep() {
    Tuple next = queue.sweep();
    if (next == null || next.getType() != MessageType.END_STREAM) {
      return next;
    } else if (next.getWindowId() > checkpoint) {
      throw new IllegalStateException("the input ended, but its last windows were not replayed");
    }
    return new Tuple(MessageType.BEGIN_WINDOW, Long.MAX_VALUE);
  }

  @Override
  public Sink<Object> setSink(Sink<Object> sink) {
    return queue.setSink(sink);
  }

  @Override
  public int getCount(boolean reset) {
    return queue.getCount(reset);
  }

  @Override
  public int size(boolean dataTupleAware) {
    return queue.size(dataTupleAware);
  }

  @Override
  public Object remove() {
    return queue.remove();
  }

  @Override
  public boolean isEmpty() {
    return queue.isEmpty();
  }
}
