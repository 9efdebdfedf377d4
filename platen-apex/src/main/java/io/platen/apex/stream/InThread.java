package io.platen.apex.stream;

import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.DAG;
import com.datatorrent.api.DAG.Locality;
import com.datatorrent.api.Operator.InputPort;
import com.datatorrent.api.Operator.OutputPort;

/** Keeps an operator in the thread of the one before it, in every partition. */
public final class InThread {
  private InThread() {}

  /**
   * Adds a {@code THREAD_LOCAL} stream whose receiver has one partition for each partition of the
   * sender.
   */
  public static <T> void connect(
      DAG dag, String name, OutputPort<? extends T> from, InputPort<? super T> to) {
    dag.<T>addStream(name, from, to).setLocality(Locality.THREAD_LOCAL);
    dag.setInputPortAttribute(to, PortContext.PARTITION_PARALLEL, true);
  }
}
