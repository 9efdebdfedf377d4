package io.platen.apex;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.Operator.ActivationListener;
import com.datatorrent.api.StreamCodec;
import com.datatorrent.lib.parser.Parser;
import com.datatorrent.lib.util.KeyValPair;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.partition.SafelyPartitioned;
import io.platen.apex.state.StoredClass;
import io.platen.apex.state.Versions;
import io.platen.apex.stream.BytesCodec;
import io.platen.apex.stream.TuplePort;
import io.platen.internal.bind.Binder;
import io.platen.internal.bind.Binders;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.util.HashMap;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * Parses each {@code byte[]} on {@code in} as one fixed-width record. It stands in for Malhar's
 * operator of the same name, with the same ports, properties and metrics.
 *
 * <p>A good record leaves as a map on {@link #parsedOutput}, and then as an instance of the port's
 * {@code TUPLE_CLASS} on {@code out}. A bad one leaves on {@code err}, as its text and the reason.
 * Every output is optional; with {@code err} unconnected, bad records are kept in {@code rejects/}
 * under the application's directory.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public class FixedWidthParser extends Parser<byte[], KeyValPair<String, String>>
    implements ActivationListener<Context>, SafelyPartitioned {
  /** Each good record as a map from field names to values. */
  public final transient DefaultOutputPort<HashMap<String, Object>> parsedOutput =
      new TuplePort<>();

  @AutoMetric private long parsedOutputCount;

  private int version = Versions.FIRST;
  private @Nullable String jsonSchema;
  private @Nullable String header;
  // The base class loses its transient clazz on deployment, and Kryo cannot write a record's Class.
  private @Nullable String className;
  private Rejects rejects = new Rejects();

  private transient String name = "in";
  private transient @Nullable Compiled compiled;

  /** The binders are by record type; {@code objects} is null if there is no class. */
  private static final class Compiled {
    final TupleDecoder decoder;
    private final @Nullable Binder<?>[] maps;
    final Binder<?> @Nullable [] objects;

    Compiled(Schema schema, @Nullable String header, @Nullable Class<?> target, String name) {
      decoder = new TupleDecoder(schema, header, name);
      maps = new Binder<?>[schema.types().size()];
      objects =
          target == null
              ? null
              : schema.types().stream()
                  .map(type -> Binders.objectsSkippingBlanks(schema, type, target))
                  .toArray(Binder<?>[]::new);
    }

    /** The code for maps waits for the first, as many applications want only objects. */
    @Nullable Object map(Row row) {
      Binder<?> binder = maps[row.type().index()];
      if (binder == null) {
        binder = Binders.hashMaps(row.schema(), row.type());
        maps[row.type().index()] = binder;
      }
      return binder.bind(row);
    }
  }

  /** Creates a parser, which needs {@link #setJsonSchema} before it runs. */
  public FixedWidthParser() {
    in =
        new DefaultInputPort<>() {
          @Override
          public void process(byte[] tuple) {
            incomingTuplesCount++;
            processTuple(tuple);
          }

          @Override
          public StreamCodec<byte[]> getStreamCodec() {
            return new BytesCodec();
          }
        };
    out =
        new TuplePort<>() {
          @Override
          public void setup(@Nullable PortContext context) {
            super.setup(context);
            Class<?> declared = context == null ? null : context.getValue(PortContext.TUPLE_CLASS);
            if (declared != null) {
              setClazz(declared);
            }
          }
        };
    err = new TuplePort<>();
  }

  @Override
  public void setup(@Nullable OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    name = context == null ? name : context.getName();
    schema();
    rejects.setup(context);
  }

  /** The class is known only now, after the ports' set-up. */
  @Override
  public void activate(@Nullable Context context) {
    compile();
  }

  @Override
  public void beginWindow(long windowId) {
    super.beginWindow(windowId);
    parsedOutputCount = 0;
    rejects.beginWindow(windowId);
  }

  @Override
  public void processTuple(byte @Nullable [] tuple) {
    Compiled plan = compiled == null ? compile() : compiled;
    if (!plan.decoder.decode(tuple)) {
      reject(plan.decoder, tuple);
      return;
    }
    Row row = plan.decoder.row();
    // Bound before the map goes out, so that a record is never both emitted and rejected.
    Object object = null;
    if (plan.objects != null && out.isConnected()) {
      object = plan.objects[row.type().index()].bind(row);
      if (object == null) {
        reject(plan.decoder, tuple);
        return;
      }
    }
    if (parsedOutput.isConnected()) {
      emitMap(plan, row);
    }
    if (object != null) {
      out.emit(object);
      emittedObjectCount++;
    }
  }

  @SuppressWarnings("unchecked") // The binder makes nothing else.
  private void emitMap(Compiled plan, Row row) {
    parsedOutput.emit((HashMap<String, Object>) plan.map(row));
    parsedOutputCount++;
  }

  private void reject(TupleDecoder decoder, byte @Nullable [] tuple) {
    Problem problem = decoder.takeProblem();
    errorTupleCount++;
    if (err.isConnected()) {
      err.emit(errorTuple(decoder, tuple, problem));
    }
    if (!TupleDecoder.isHeader(problem)) {
      rejects.report(problem, err.isConnected());
    }
  }

  private static KeyValPair<String, String> errorTuple(
      TupleDecoder decoder, byte @Nullable [] tuple, Problem problem) {
    return new KeyValPair<>(tuple == null ? null : decoder.text(tuple), decoder.reason(problem));
  }

  /** Returns the record as an object, or as a map if there is no class; null if it is bad. */
  @Override
  public @Nullable Object convert(byte[] tuple) {
    Compiled plan = compiled == null ? compile() : compiled;
    Object value = bind(plan, tuple);
    if (value == null) {
      plan.decoder.takeProblem();
    }
    return value;
  }

  /** Returns what {@code err} would carry for this record; null if it is good. */
  @Override
  public @Nullable KeyValPair<String, String> processErrorTuple(byte[] tuple) {
    Compiled plan = compiled == null ? compile() : compiled;
    return bind(plan, tuple) == null
        ? errorTuple(plan.decoder, tuple, plan.decoder.takeProblem())
        : null;
  }

  private static @Nullable Object bind(Compiled plan, byte[] tuple) {
    Row row = plan.decoder.row();
    if (!plan.decoder.decode(tuple)) {
      return null;
    }
    return plan.objects == null ? plan.map(row) : plan.objects[row.type().index()].bind(row);
  }

  @Override
  public void endWindow() {
    rejects.endWindow();
  }

  @Override
  public void deactivate() {}

  @Override
  public void teardown() {
    rejects.teardown();
  }

  private Compiled compile() {
    compiled = new Compiled(schema(), header, getClazz(), name);
    return compiled;
  }

  private Schema schema() {
    if (jsonSchema == null) {
      throw new IllegalStateException("FixedWidthParser needs its property jsonSchema");
    }
    return Schema.parse(jsonSchema);
  }

  /**
   * The engine asks this before it launches, so a bad schema is refused at once, with its cause.
   */
  @AssertTrue
  boolean isSchemaValid() {
    return compile() != null;
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the schema's JSON text. Required. */
  public void setJsonSchema(String jsonSchema) {
    this.jsonSchema = jsonSchema;
    compiled = null;
  }

  public @Nullable String getHeader() {
    return header;
  }

  /** Sets the text of a title line. A tuple that equals it goes to {@code err}, if anywhere. */
  public void setHeader(@Nullable String header) {
    this.header = header;
    compiled = null;
  }

  @Override
  public @Nullable Class<?> getClazz() {
    if (clazz == null && className != null) {
      clazz = StoredClass.load(className);
    }
    return clazz;
  }

  /** Sets the class for {@code out}. The port's {@code TUPLE_CLASS} takes precedence. */
  @Override
  public void setClazz(@Nullable Class<?> clazz) {
    this.clazz = clazz;
    className = clazz == null ? null : clazz.getName();
    compiled = null;
  }

  public String getPolicy() {
    return rejects.policy();
  }

  /** Sets {@code strict}, {@code controlled} (the default) or {@code lenient}. */
  public void setPolicy(String policy) {
    rejects.policy(policy);
  }

  public long getMaxErrors() {
    return rejects.maximum();
  }

  /**
   * Sets how many bad records each partition tolerates under {@code controlled} before it fails.
   */
  public void setMaxErrors(long maxErrors) {
    rejects.maximum(maxErrors);
  }

  public long getIncomingTuplesCount() {
    return incomingTuplesCount;
  }

  public long getEmittedObjectCount() {
    return emittedObjectCount;
  }

  public long getParsedOutputCount() {
    return parsedOutputCount;
  }

  public long getErrorTupleCount() {
    return errorTupleCount;
  }
}
