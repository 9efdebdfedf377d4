package io.platen.apex;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.Operator;
import com.datatorrent.api.annotation.OperatorAnnotation;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.internal.read.buffer.Partial;
import io.platen.internal.read.buffer.PartialMatcher;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Joins the partial lines that {@link BufferStringUnmarshaller} sends, in any order of arrival and
 * for any number of sources. There can be only one instance.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
@OperatorAnnotation(partitionable = false)
public final class PartialBufferStringMatcher extends AbstractLineOperator
    implements Operator.CheckpointNotificationListener {
  /** The unmarshallers' partials. */
  public final transient DefaultInputPort<Partial> in =
      new DefaultInputPort<>() {
        @Override
        public void process(Partial partial) {
          String used = partial.style().charset();
          if (charset != null && !Charset.forName(charset).equals(Charset.forName(used))) {
            throw new IllegalStateException(
                "the matcher's charset is " + charset + ", but the unmarshaller's is " + used);
          }
          requireNonNull(matcher).accept(partial, sink);
        }
      };

  private @Nullable String charset;
  private int charBufferSize = 16_384;
  private long maxHeldBytes = 64 << 20;
  private long maxWaitWindows = 1_200;
  private byte @Nullable [] saved;

  private transient @Nullable PartialMatcher matcher;
  private transient long window;

  /** Creates a matcher, which takes the settings of lines from the unmarshaller. */
  public PartialBufferStringMatcher() {}

  @Override
  public void setup(@Nullable OperatorContext context) {
    super.setup(context);
    window = context == null ? 0 : context.getValue(OperatorContext.ACTIVATION_WINDOW_ID);
    var fresh = new PartialMatcher(charBufferSize, maxHeldBytes);
    byte[] state = saved;
    if (state != null) {
      unchecked(() -> fresh.restore(state));
    }
    matcher = fresh;
  }

  @Override
  public void beginWindow(long windowId) {
    super.beginWindow(windowId);
    window = Math.max(window, windowId);
  }

  @Override
  public void endWindow() {
    requireNonNull(matcher).tick(maxWaitWindows, sink);
    super.endWindow();
  }

  @Override
  public void beforeCheckpoint(long windowId) {
    unchecked(() -> saved = requireNonNull(matcher).save());
  }

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {}

  /**
   * The ports are closed by now, so unfinished sources go to the file of rejects. They count to a
   * window that never came, which makes a restored operator drop them from it.
   */
  @Override
  public void teardown() {
    try {
      super.beginWindow(window + 1);
      if (matcher != null) {
        matcher.unfinished().forEach(problem -> applyPolicy(problem, false));
      }
    } finally {
      super.teardown();
    }
  }

  public @Nullable String getCharset() {
    return charset;
  }

  /** Sets the charset that is expected. Default: the unmarshaller's, whatever it is. */
  public void setCharset(@Nullable String charset) {
    this.charset = charset;
  }

  public int getCharBufferSize() {
    return charBufferSize;
  }

  /** Sets the initial size of the buffer in which lines are joined. Default 16,384. */
  public void setCharBufferSize(int charBufferSize) {
    this.charBufferSize = (int) positive("charBufferSize", charBufferSize);
  }

  public long getMaxHeldBytes() {
    return maxHeldBytes;
  }

  /**
   * Sets the most bytes that may wait for missing buffers. Beyond that, the matcher gives up on the
   * oldest gap. Default 64 MiB.
   */
  public void setMaxHeldBytes(long maxHeldBytes) {
    this.maxHeldBytes = positive("maxHeldBytes", maxHeldBytes);
  }

  public long getMaxWaitWindows() {
    return maxWaitWindows;
  }

  /** Sets after how many windows a buffer is reported missing. Default 1,200. */
  public void setMaxWaitWindows(long maxWaitWindows) {
    this.maxWaitWindows = positive("maxWaitWindows", maxWaitWindows);
  }
}
