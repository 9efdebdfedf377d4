package io.platen.apex;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.stream.TuplePort;
import io.platen.buffer.Header;
import io.platen.internal.read.buffer.LineSink;
import io.platen.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/**
 * The outputs that {@link BufferStringUnmarshaller} and {@link PartialBufferStringMatcher} share.
 * Each line, header or problem leaves by just one of the two, so connect the same ports on both.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public abstract class AbstractLineOperator extends AbstractRejectingOperator {
  /** Each line, without its delimiter. */
  public final transient TuplePort<String> lines = new TuplePort<>();

  /** The same lines in lists. A list never spans two windows. */
  public final transient TuplePort<List<String>> batches = new TuplePort<>();

  /** Each source's first line that is not a comment, if {@code headers} is set. */
  public final transient TuplePort<Header> header = new TuplePort<>();

  /** Unconnected, problems are kept in {@code rejects/} under the application's directory. */
  public final transient TuplePort<Problem> problems = new TuplePort<>();

  private int batchSize = 500;

  private transient List<String> batch = new ArrayList<>();

  final transient LineSink sink =
      new LineSink() {
        @Override
        public void line(String text) {
          lines.emit(text);
          if (batches.isConnected() && batch.add(text) && batch.size() >= batchSize) {
            flush();
          }
        }

        @Override
        public void header(Header found) {
          header.emit(found);
        }

        @Override
        public void problem(Problem problem) {
          problems.emit(problem);
          applyPolicy(problem, problems.isConnected());
        }
      };

  AbstractLineOperator() {}

  @Override
  public void endWindow() {
    if (!batch.isEmpty()) {
      flush();
    }
    super.endWindow();
  }

  private void flush() {
    batches.emit(batch);
    batch = new ArrayList<>();
  }

  static long positive(String property, long value) {
    if (value < 1) {
      throw new IllegalArgumentException(property + " must be at least 1: " + value);
    }
    return value;
  }

  public int getBatchSize() {
    return batchSize;
  }

  /** Sets the most lines in a list on {@link #batches}. Default 500. */
  public void setBatchSize(int count) {
    batchSize = (int) positive("batchSize", count);
  }
}
