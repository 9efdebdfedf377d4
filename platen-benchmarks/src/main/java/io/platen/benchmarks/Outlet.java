package io.platen.benchmarks;

import com.datatorrent.api.Sink;
import java.util.function.Consumer;

/** Stands in for the stream on an operator's output port. */
public final class Outlet implements Sink<Object> {
  private Consumer<Object> sink = tuple -> {};

  public void leadTo(Consumer<Object> next) {
    sink = next;
  }

  @Override
  public void put(Object tuple) {
    sink.accept(tuple);
  }

  @Override
  public int getCount(boolean reset) {
    return 0;
  }
}
