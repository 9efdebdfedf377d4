package io.platen.apex.stream;

import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.ControlTupleEnabledSink;
import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.Operator.Unifier;
import com.datatorrent.api.Sink;
import com.datatorrent.api.annotation.Stateless;
import com.datatorrent.common.util.BaseOperator;
import com.datatorrent.stram.codec.DefaultStatefulStreamCodec;
import com.datatorrent.stram.stream.BufferServerPublisher;
import com.datatorrent.stram.stream.MuxStream;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/**
 * An output port whose tuples reach any input port in any container: Java records, {@code
 * java.time} values, immutable collections and classes with no default constructor too. An input
 * port that has a stream codec of its own keeps it.
 *
 * <p>Apex lets only the receiving port choose a codec. So this port changes what the engine's
 * default codec sends, to a form which that same codec can read at the other end.
 */
public class TuplePort<T> extends DefaultOutputPort<T> {
  /** Creates a port, to be held in a {@code public final transient} field of an operator. */
  public TuplePort() {}

  @Override
  public void setup(@Nullable PortContext context) {
    super.setup(context);
    try {
      sendEnvelopes(getSink());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("this is not the stream of Apex 3.7", e);
    }
  }

  /** The base class would count a port as connected once its sink had been taken away. */
  @Override
  public void setSink(@Nullable Sink<Object> sink) {
    super.setSink(sink == null ? ControlTupleEnabledSink.BLACKHOLE : sink);
  }

  @Override
  public Unifier<T> getUnifier() {
    return new PassThrough<>();
  }

  private static void sendEnvelopes(Object sink) throws IllegalAccessException {
    if (sink instanceof MuxStream) {
      for (Object branch : ((Map<?, ?>) FieldUtils.readField(sink, "outputs", true)).values()) {
        sendEnvelopes(branch);
      }
    } else if (sink instanceof BufferServerPublisher) {
      Object codec = FieldUtils.readField(sink, "statefulSerde", true);
      if (codec != null && codec.getClass() == DefaultStatefulStreamCodec.class) {
        FieldUtils.writeField(sink, "statefulSerde", new EnvelopeCodec(), true);
      }
    }
  }

  /** Merges partitions as the engine's unifier does, but through a port of this kind. */
  @Stateless
  static final class PassThrough<T> extends BaseOperator implements Unifier<T> {
    public final transient TuplePort<T> out = new TuplePort<>();

    @Override
    public void process(T tuple) {
      out.emit(tuple);
    }
  }
}
