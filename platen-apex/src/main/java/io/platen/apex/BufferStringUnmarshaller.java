package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.annotation.OutputPortFieldAnnotation;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.partition.SafelyPartitioned;
import io.platen.apex.stream.TuplePort;
import io.platen.buffer.IndexedBuffer;
import io.platen.internal.read.buffer.BufferUnmarshaller;
import io.platen.internal.read.buffer.LineStyle;
import io.platen.internal.read.buffer.Partial;
import java.util.Objects;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the lines inside pushed buffers. It keeps nothing from one buffer to the next, so it may
 * be partitioned in any way. The partial lines at each end of a buffer go to one {@link
 * PartialBufferStringMatcher}.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class BufferStringUnmarshaller extends AbstractLineOperator
    implements SafelyPartitioned {
  /** The buffers of any number of sources, in any order. */
  public final transient DefaultInputPort<IndexedBuffer> in =
      new DefaultInputPort<>() {
        @Override
        public void process(IndexedBuffer buffer) {
          Objects.requireNonNull(unmarshaller).read(buffer, sink).forEach(partials::emit);
        }
      };

  /** The start and the end of each buffer, or all of it where it shows no delimiter. */
  @OutputPortFieldAnnotation(optional = false)
  public final transient TuplePort<Partial> partials = new TuplePort<>();

  private String charset = "UTF-8";
  private @Nullable String lineDelimiter;
  private @Nullable String commentPrefix;
  private int maxLineLength = 16_535;
  private boolean headers;
  private boolean keepEmptyLines;

  private transient @Nullable BufferUnmarshaller unmarshaller;

  /** Creates an unmarshaller of UTF-8 lines. */
  public BufferStringUnmarshaller() {}

  @Override
  public void setup(@Nullable OperatorContext context) {
    super.setup(context);
    unmarshaller = new BufferUnmarshaller(style());
  }

  private LineStyle style() {
    return new LineStyle(
        charset, lineDelimiter, commentPrefix, maxLineLength, headers, keepEmptyLines);
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  boolean isValid() {
    return !style().schema().types().isEmpty();
  }

  public String getCharset() {
    return charset;
  }

  /** Sets the charset of the bytes. Default UTF-8. */
  public void setCharset(String charset) {
    this.charset = charset;
  }

  public @Nullable String getLineDelimiter() {
    return lineDelimiter;
  }

  /** Sets the text that ends a line. Default: LF, and also CRLF and CR. */
  public void setLineDelimiter(@Nullable String lineDelimiter) {
    this.lineDelimiter = lineDelimiter;
  }

  public @Nullable String getCommentPrefix() {
    return commentPrefix;
  }

  /** Sets the text with which a comment line starts. Default: there are no comments. */
  public void setCommentPrefix(@Nullable String commentPrefix) {
    this.commentPrefix = commentPrefix;
  }

  public int getMaxLineLength() {
    return maxLineLength;
  }

  /** Sets the longest line, in bytes. A longer one is a problem. Default 16,535. */
  public void setMaxLineLength(int maxLineLength) {
    this.maxLineLength = maxLineLength;
  }

  public boolean isKeepEmptyLines() {
    return keepEmptyLines;
  }

  /** Sets whether an empty line is emitted, as an empty text. It is never the header. */
  public void setKeepEmptyLines(boolean keepEmptyLines) {
    this.keepEmptyLines = keepEmptyLines;
  }

  public boolean isHeaders() {
    return headers;
  }

  /** Sets whether each source's first line that is not a comment goes to {@link #header}. */
  public void setHeaders(boolean headers) {
    this.headers = headers;
  }
}
