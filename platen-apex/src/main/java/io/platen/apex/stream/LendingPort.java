package io.platen.apex.stream;

import com.datatorrent.api.Context.PortContext;
import com.datatorrent.stram.stream.MuxStream;
import com.datatorrent.stram.stream.OiOStream;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** An output port that knows whether a tuple object may be reused once it has been emitted. */
public final class LendingPort<T> extends TuplePort<T> {
  private boolean lends;

  /** Creates a port, to be held in a {@code public final transient} field of an operator. */
  public LendingPort() {}

  @Override
  public void setup(@Nullable PortContext context) {
    super.setup(context);
    try {
      lends =
          getSink() instanceof MuxStream stream
              && ((Map<?, ?>) FieldUtils.readField(stream, "outputs", true))
                  .values().stream().allMatch(LendingPort::borrows);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("this is not the stream of Apex 3.7", e);
    }
  }

  /** Whether the stream is {@code THREAD_LOCAL} and goes only to {@link BorrowingPort}s. */
  public boolean lends() {
    return lends;
  }

  private static boolean borrows(Object branch) {
    return branch instanceof OiOStream stream
        && stream.getReservoir() instanceof OiOStream.OiOReservoir reservoir
        && reservoir.getSink() instanceof BorrowingPort;
  }
}
