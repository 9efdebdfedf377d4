package io.platen.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.benchmarks.Contest;
import io.platen.schema.Schema;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A layout with its generator. Preparing one sets the JVM's time zone, from which Malhar and
 * univocity take theirs.
 *
 * @param pojo the class that records are bound to; Map where there is none
 */
public record Workload(
    String name, List<Column> columns, Class<?> pojo, Charset charset, String zone) {
  /** The generated records: their values, and their lines without line ends. */
  public record Sample(List<List<@Nullable Object>> values, List<String> lines) {}

  Workload(String name, List<Column> columns, Class<?> pojo) {
    this(name, columns, pojo, UTF_8, "UTC");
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

  /** How many records a run has: fewer where they are very wide. */
  public int records() {
    return Math.min(Contest.RECORDS, 1_200_000 / columns.size());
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
          : result instanceof Map<?, ?> map ? map.get(field) : pojo.getField(field).get(result);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field, e);
    }
  }
}
