package io.platen.apex;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.lib.util.KeyValPair;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.partition.SafelyPartitioned;
import io.platen.apex.stream.TuplePort;
import io.platen.internal.write.record.LoneRecords;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * Makes one record of each POJO, Java record or map on {@link #in}: the inverse of {@link
 * FixedWidthParser}. With {@link #err} unconnected, tuples that cannot be written are kept in
 * {@code rejects/} under the application's directory.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public class FixedWidthFormatter extends AbstractRejectingOperator implements SafelyPartitioned {

  public final transient DefaultInputPort<Object> in =
      new DefaultInputPort<>() {
        @Override
        public void process(Object tuple) {
          format(tuple);
        }
      };

  /** Each record's bytes, with no line end or length header. */
  public final transient DefaultOutputPort<byte[]> out = new TuplePort<>();

  /** Each tuple that was refused, and the reason. */
  public final transient DefaultOutputPort<KeyValPair<Object, String>> err = new TuplePort<>();

  @AutoMetric private long incomingTuplesCount;
  @AutoMetric private long emittedObjectCount;
  @AutoMetric private long errorTupleCount;

  private @Nullable String jsonSchema;

  private transient String name = "in";
  private transient @Nullable LoneRecords records;

  @Override
  public void setup(@Nullable OperatorContext context) {
    name = context == null ? name : context.getName();
    records = compile();
    super.setup(context);
  }

  @Override
  public void beginWindow(long windowId) {
    incomingTuplesCount = 0;
    emittedObjectCount = 0;
    errorTupleCount = 0;
    super.beginWindow(windowId);
  }

  private void format(Object tuple) {
    incomingTuplesCount++;
    if (records == null) {
      records = compile();
    }
    byte[] record = records.format(tuple);
    if (record != null) {
      out.emit(record);
      emittedObjectCount++;
      return;
    }
    errorTupleCount++;
    Problem problem = records.problem(name, tuple);
    if (err.isConnected()) {
      err.emit(new KeyValPair<>(tuple, problem.reason()));
    }
    applyPolicy(problem, err.isConnected());
  }

  private LoneRecords compile() {
    if (jsonSchema == null) {
      throw new IllegalStateException("FixedWidthFormatter needs its property jsonSchema");
    }
    return new LoneRecords(Schema.parse(jsonSchema));
  }

  /**
   * The engine asks this before it launches, so a bad schema is refused at once, with its cause.
   */
  @AssertTrue
  boolean isSchemaValid() {
    records = compile();
    return true;
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the schema's JSON text. Required. */
  public void setJsonSchema(String jsonSchema) {
    this.jsonSchema = jsonSchema;
    records = null;
  }

  public long getIncomingTuplesCount() {
    return incomingTuplesCount;
  }

  public long getEmittedObjectCount() {
    return emittedObjectCount;
  }

  public long getErrorTupleCount() {
    return errorTupleCount;
  }
}
