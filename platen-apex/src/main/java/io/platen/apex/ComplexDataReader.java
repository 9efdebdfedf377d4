package io.platen.apex;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.state.StoredClass;
import io.platen.apex.stream.TuplePort;
import io.platen.group.RecordGroup;
import io.platen.internal.bind.Conversions;
import io.platen.internal.bind.GroupBinder;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.structure.Grouper;
import io.platen.problem.Problem;
import io.platen.read.Parser;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.schema.StateSelector;
import io.platen.source.Source;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * Reads files of several record types, by the states, structure and totals of their schema. Each
 * type can have its own port, class and mapping of fields; a group can be emitted whole; and each
 * file ends with a verdict. A subclass may declare typed ports of its own for {@link #setPort}.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public class ComplexDataReader extends AbstractFileReader {
  private final transient Outputs outputs = new Outputs();

  /** The records of each type that {@link #setPort} does not send elsewhere. */
  public final transient TuplePort<Object> out = outputs.port();

  public final transient TuplePort<Object> out1 = outputs.numbered();
  public final transient TuplePort<Object> out2 = outputs.numbered();
  public final transient TuplePort<Object> out3 = outputs.numbered();
  public final transient TuplePort<Object> out4 = outputs.numbered();
  public final transient TuplePort<Object> out5 = outputs.numbered();
  public final transient TuplePort<Object> out6 = outputs.numbered();
  public final transient TuplePort<Object> out7 = outputs.numbered();
  public final transient TuplePort<Object> out8 = outputs.numbered();
  public final transient TuplePort<Object> out9 = outputs.numbered();
  public final transient TuplePort<Object> out10 = outputs.numbered();
  public final transient TuplePort<Object> out11 = outputs.numbered();
  public final transient TuplePort<Object> out12 = outputs.numbered();
  public final transient TuplePort<Object> out13 = outputs.numbered();
  public final transient TuplePort<Object> out14 = outputs.numbered();
  public final transient TuplePort<Object> out15 = outputs.numbered();
  public final transient TuplePort<Object> out16 = outputs.numbered();

  /** Each group of the name that {@link #setGroup} gives. */
  public final transient TuplePort<RecordGroup<Object>> groups = new TuplePort<>();

  /**
   * One verdict for each file. It may arrive before the file's last records; {@link #fileEvents}
   * keeps the order.
   */
  public final transient TuplePort<FileVerdict> verdicts = new TuplePort<>();

  /** The start of each file, its records and problems, and its end, in order. */
  public final transient TuplePort<FileEvent> fileEvents = new TuplePort<>();

  private Routes routes = new Routes();
  private UserCode selector = new UserCode();
  private Map<String, String> selectorProperties = new HashMap<>();
  private @Nullable String group;
  private @Nullable String groupClass;
  private int maxGroupRecords = Grouper.DEFAULT_LIMIT;
  private String validateFirst = "none";

  private transient @Nullable Delivery delivery;

  /** Creates a reader, which needs {@link #setFiles} and {@link #setJsonSchema} before it runs. */
  public ComplexDataReader() {}

  @Override
  protected final Schema schema() {
    if (selector.ways() == 0) {
      return super.schema();
    }
    StateSelector created = selector.create("selector", StateSelector.class);
    created.configure(Map.copyOf(selectorProperties));
    return super.schema().withSelector(created);
  }

  @Override
  protected final Parser prepare(Schema schema) {
    if (group == null ? groups.isConnected() : !groups.isConnected() && !fileEvents.isConnected()) {
      throw new IllegalStateException("the port \"groups\" and the property group need each other");
    }
    delivery = delivery(schema);
    return delivery.parser();
  }

  void checkPorts(Connections connections) {
    if (connections.has("fileEvents")) {
      return;
    } else if (group != null) {
      connections.require("groups", "the property group is set");
    } else if (groupClass != null) {
      connections.require("out", "the property groupClass is set");
    }
    routes.checkPorts(this, connections, group != null);
  }

  private Delivery delivery(Schema schema) {
    if (groupClass == null) {
      return new Delivery(this, schema, routes.compile(schema, this, outputs), null, super::report);
    } else if (group != null
        || !(routes.ports.isEmpty() && routes.classes.isEmpty() && routes.mappings.isEmpty())) {
      throw new IllegalStateException(
          "groupClass takes the place of group, and of each type's port, class and mapping");
    }
    GroupBinder<?> objects =
        GroupBinder.of(Conversions.of(schema), ChosenFields.ALL, StoredClass.load(groupClass));
    if (objects == null) {
      throw new IllegalStateException(
          groupClass + " is not the class of one of the schema's groups, and permits none");
    }
    var toOut = objects.binders().stream().map(each -> new Routes.Route(out::emit, each::bind));
    return new Delivery(this, schema, toOut.toList(), objects, super::report);
  }

  @Override
  protected final boolean emit(Row row) {
    return Objects.requireNonNull(delivery).record(row);
  }

  @Override
  protected final void report(Problem problem) {
    Objects.requireNonNull(delivery).problem(problem);
  }

  @Override
  final boolean holds(Source source) throws IOException {
    return Objects.requireNonNull(delivery).fails(source);
  }

  @Override
  final boolean holdsAnyIn(Source archive) throws IOException {
    return Objects.requireNonNull(delivery).failsAnyIn(archive);
  }

  @Override
  final void beforeEnd(boolean complete) {
    Objects.requireNonNull(delivery).end(complete);
  }

  @Override
  final void announce(FileEvent event) {
    fileEvents.emit(event);
    if (event instanceof FileEvent.End end) {
      verdicts.emit(end.verdict());
    }
  }

  @Override
  final String rules() {
    return String.join("\n", super.rules(), validateFirst, routes.toString());
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  boolean isRouted() {
    boolean selects =
        isOnlyCorrected()
            || getSkip() + getSkipPerSource() > 0
            || Math.min(getLimit(), getLimitPerSource()) < Long.MAX_VALUE;
    if ((group != null || groupClass != null) && selects) {
      throw new IllegalStateException(
          "a skip, a limit or onlyCorrected would cut the groups that are to be emitted whole");
    }
    return delivery(schema()).behind() >= 0;
  }

  public @Nullable String getPort(String type) {
    return routes.ports.get(type);
  }

  /** Sends a record type to a port, or to several: {@code out1, out2}. Default: {@code out}. */
  public void setPort(String type, String port) {
    routes.ports.put(type, port);
  }

  public @Nullable String getTypeClass(String type) {
    return routes.classes.get(type);
  }

  /**
   * Sets the class of a record type, or with a key such as {@code entry@out2} its class on one
   * port. Default: its port's {@code TUPLE_CLASS}, or else a map.
   */
  public void setTypeClass(String type, String className) {
    routes.classes.put(type, className);
  }

  public @Nullable String getMapping(String type) {
    return routes.mappings.get(type);
  }

  /**
   * Sets which fields of a record type are output, and as what: {@code total=amount, name,
   * source='ACH'}. A key such as {@code entry@out2} sets this for one port.
   */
  public void setMapping(String type, String mapping) {
    routes.mappings.put(type, mapping);
  }

  public @Nullable String getSelectorProperty(String name) {
    return selectorProperties.get(name);
  }

  /** Sets a property for the selector's {@link StateSelector#configure}. */
  public void setSelectorProperty(String name, String value) {
    selectorProperties.put(name, value);
  }

  public @Nullable String getGroup() {
    return group;
  }

  /** Names the group whose records go whole to {@link #groups}, and to no other port. */
  public void setGroup(@Nullable String group) {
    this.group = group;
  }

  public @Nullable String getGroupClass() {
    return groupClass;
  }

  /**
   * Names the class of a group, or a sealed type that permits such classes. Its objects go to
   * {@link #out}.
   */
  public void setGroupClass(@Nullable String groupClass) {
    this.groupClass = groupClass;
  }

  public int getMaxGroupRecords() {
    return maxGroupRecords;
  }

  /** Sets the most records in a group; those of a larger one are problems. Default 10,000. */
  public void setMaxGroupRecords(int maxGroupRecords) {
    this.maxGroupRecords = maxGroupRecords;
  }

  public String getValidateFirst() {
    return validateFirst;
  }

  /**
   * Sets what a file must pass before any of its records is emitted: {@code none} (the default),
   * {@code totals} (order and totals), or {@code everything}. The file is then read twice.
   */
  public void setValidateFirst(String validateFirst) {
    this.validateFirst = Validation.named(validateFirst).property();
  }

  public @Nullable String getSelector() {
    return selector.source();
  }

  /** Sets the Java source of a {@link StateSelector}. */
  public void setSelector(@Nullable String source) {
    selector.source(source);
  }

  public @Nullable String getSelectorUrl() {
    return selector.url();
  }

  /** Sets the file that holds that source, on any Hadoop file system. */
  public void setSelectorUrl(@Nullable String url) {
    selector.url(url);
  }

  public String getSourceCharset() {
    return selector.charset();
  }

  /** Sets the charset of that file. Default UTF-8. */
  public void setSourceCharset(String charset) {
    selector.charset(charset);
  }

  public @Nullable String getSelectorClass() {
    return selector.className();
  }

  /** Sets the name of a {@link StateSelector} on the class path. */
  public void setSelectorClass(@Nullable String name) {
    selector.className(name);
  }
}
