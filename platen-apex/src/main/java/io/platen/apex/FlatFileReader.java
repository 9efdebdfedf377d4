package io.platen.apex;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.state.StoredClass;
import io.platen.apex.stream.LendingPort;
import io.platen.apex.stream.TuplePort;
import io.platen.read.Parser;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and parses files, directories and archives in order, on any Hadoop file system. The records
 * are the schema's fixed-width or delimited ones, or those of a {@link Parser} of your own.
 *
 * <p>Every output is optional; with {@code problems} unconnected, bad records are kept in {@code
 * rejects/} under the application's directory.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class FlatFileReader extends AbstractFileReader {
  /** Each good record as an instance of this port's {@code TUPLE_CLASS}. */
  public final transient TuplePort<Object> out = RowPorts.objectPort(name -> this.className = name);

  /** Each good record as a map from field names to values. */
  public final transient TuplePort<Map<String, @Nullable Object>> parsedOutput = new TuplePort<>();

  /**
   * Each good record in one reused row, for a writer. The stream must be {@code THREAD_LOCAL} and
   * go to a {@code BorrowingPort}.
   */
  public final transient LendingPort<Row> rows = new LendingPort<>();

  /**
   * One verdict for each file. It may arrive before the file's last records; {@link #fileEvents}
   * keeps the order.
   */
  public final transient TuplePort<FileVerdict> verdicts = new TuplePort<>();

  /** The start of each file, its records and problems, and its end, in order. */
  public final transient TuplePort<FileEvent> fileEvents = new TuplePort<>();

  private @Nullable String className;
  private @Nullable String parserClass;

  private transient @Nullable RowPorts ports;

  /** Creates a reader, which needs {@link #setFiles} and {@link #setJsonSchema} before it runs. */
  public FlatFileReader() {}

  @Override
  protected Parser prepare(Schema schema) {
    ports = new RowPorts(schema, className, Map.of(), out, parsedOutput, rows, fileEvents);
    if (parserClass == null) {
      return Parser.of(schema);
    }
    try {
      return StoredClass.load(parserClass).asSubclass(Parser.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw new IllegalStateException(
          parserClass + " must be a Parser with a public constructor that takes nothing", e);
    }
  }

  @Override
  protected boolean emit(Row row) {
    return Objects.requireNonNull(ports).emit(row);
  }

  @Override
  void announce(FileEvent event) {
    fileEvents.emit(event);
    if (event instanceof FileEvent.End end) {
      verdicts.emit(end.verdict());
    }
  }

  @Override
  String rules() {
    return String.join("\n", super.rules(), className, parserClass);
  }

  public @Nullable Class<?> getClazz() {
    return className == null ? null : StoredClass.load(className);
  }

  /** Sets the class for {@code out}. The port's {@code TUPLE_CLASS} takes precedence. */
  public void setClazz(@Nullable Class<?> clazz) {
    className = clazz == null ? null : clazz.getName();
  }

  public @Nullable String getParserClass() {
    return parserClass;
  }

  /** Sets the name of your own {@link Parser}, which needs a public no-argument constructor. */
  public void setParserClass(@Nullable String name) {
    parserClass = name;
  }
}
