package io.platen.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.benchmarks.Contest;
import io.platen.schema.FieldType;
import io.platen.schema.Schema;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;
import org.jspecify.annotations.Nullable;

/**
 * A layout with its generator. Preparing one sets the JVM's time zone, from which Malhar and
 * univocity take theirs.
 *
 * @param records how many a run has
 * @param pojo the class that records are bound to; Map where there is none
 */
public record Workload(
    String name, List<Column> columns, Class<?> pojo, Charset charset, String zone, int records) {
  /** The generated records: their values, and their lines without line ends. */
  public record Sample(List<List<@Nullable Object>> values, List<String> lines) {}

  Workload(String name, List<Column> columns, Class<?> pojo) {
    this(name, columns, pojo, UTF_8, "UTC");
  }

  /** A run has fewer records where they are very wide. */
  Workload(String name, List<Column> columns, Class<?> pojo, Charset charset, String zone) {
    this(name, columns, pojo, charset, zone, Math.min(Contest.RECORDS, 1_200_000 / columns.size()));
  }

  /** The same layout, in runs of 100 records. */
  public Workload small() {
    return new Workload(name + ", 100 records", columns, pojo, charset, zone, 100);
  }

  /** The same, with a class of boxed public fields compiled for it if it has none. */
  public Workload withClass() {
    if (pojo != Map.class) {
      return this;
    }
    var source = new StringBuilder("public class Generated {");
    for (Column column : columns) {
      String type = column.type() == FieldType.DATE ? "java.util.Date" : column.type().toString();
      source.append("public " + type + " " + column.name() + ";");
    }
    try {
      var compiler = new SimpleCompiler();
      compiler.setParentClassLoader(Workload.class.getClassLoader());
      compiler.cook(source + "}");
      // Malhar looks for the class there when it compiles its setters.
      Thread.currentThread().setContextClassLoader(compiler.getClassLoader());
      return new Workload(
          name, columns, compiler.getClassLoader().loadClass("Generated"), charset, zone, records);
    } catch (CompileException | ClassNotFoundException e) {
      throw new IllegalStateException(source.toString(), e);
    }
  }

  /** In the keys that Malhar knows too, and "charset" where that is not UTF-8. */
  public String schemaJson() {
    return columns.stream()
        .map(Column::json)
        .collect(
            Collectors.joining(
                ",\n",
                "{"
                    + (charset.equals(UTF_8) ? "" : "\"charset\": \"" + charset + "\", ")
                    + "\"fields\": [\n",
                "]}"));
  }

  public Schema schema() {
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    return Schema.parse(schemaJson());
  }

  /** The same records for the same count. */
  public Sample sample(int count) {
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    var random = new Random(name.hashCode());
    var sample = new Sample(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < count; i++) {
      List<@Nullable Object> values = new ArrayList<>();
      var line = new StringBuilder();
      for (Column column : columns) {
        Object value = column.values().apply(random);
        values.add(value);
        line.append(column.spell(value));
      }
      sample.values().add(values);
      sample.lines().add(line.toString());
    }
    return sample;
  }

  /** A file of so many records, with LF after each. */
  public byte[] file(int count) {
    return (String.join("\n", sample(count).lines()) + "\n").getBytes(charset);
  }

  /** A run's records as Platen writes them in CSV, without the column names. */
  public List<String> csv() {
    return lines(Column::plain, "", "");
  }

  public String csvHeader() {
    return columns.stream().map(Column::name).collect(Collectors.joining(","));
  }

  public List<String> jsonLines() {
    return lines(Column::jsonMember, "{", "}");
  }

  /** A run's records, each as the texts of its values with commas between them. */
  public List<String> lines(
      BiFunction<Column, @Nullable Object, String> text, String start, String end) {
    List<String> lines = new ArrayList<>();
    for (List<@Nullable Object> values : sample(records).values()) {
      var line = new StringJoiner(",", start, end);
      for (int c = 0; c < columns.size(); c++) {
        line.add(text.apply(columns.get(c), values.get(c)));
      }
      lines.add(line.toString());
    }
    return lines;
  }

  /** Throws unless these POJOs, maps or arrays hold every value of the first records. */
  public void check(List<Object> results, int count) {
    List<List<@Nullable Object>> expected = sample(count).values();
    Contest.expect("records", results.size(), count);
    for (int i = 0; i < count; i++) {
      for (int c = 0; c < columns.size(); c++) {
        Contest.expect(columns.get(c).name(), valueOf(results.get(i), c), expected.get(i).get(c));
      }
    }
  }

  private @Nullable Object valueOf(Object result, int index) {
    String field = columns.get(index).name();
    try {
      return result instanceof Object[] array
          ? array[index]
          : result instanceof Map<?, ?> map
              ? map.get(field)
              : result.getClass().getField(field).get(result);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field, e);
    }
  }
}
