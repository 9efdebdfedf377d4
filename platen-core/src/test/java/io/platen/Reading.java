package io.platen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What one read of some bytes gave. */
record Reading(List<Map<String, Object>> records, List<Problem> problems) {
  static Reading of(String schema, String text) {
    return of(Schema.parse(schema), text.getBytes(UTF_8));
  }

  static Reading of(Schema schema, byte[] bytes) {
    var reading = new Reading(new ArrayList<>(), new ArrayList<>());
    try (var records =
        Platen.reader(schema)
            .policy(Policy.controlled(reading.problems::add))
            .open(new ByteArrayInputStream(bytes))) {
      records.forEach(reading.records::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return reading;
  }

  /**
   * For each text, as the one field "v" of a line: its value, or the {@link Code} of its problem.
   */
  static List<Object> outcomes(String field, int width, List<String> texts) {
    // The neighbours are digits, which a scan that strays would pick up.
    Schema schema =
        Schema.parse(
            "{fields: [{name: 'n', type: 'Integer', length: 9}, {name: 'v', length: "
                + width
                + ", "
                + field
                + "}, {type: 'Filler', length: 2}]}");
    var file = new StringBuilder();
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      file.append(100_000_000 + i)
          .append(text)
          .append(" ".repeat(width - text.codePointCount(0, text.length())))
          .append("77\n");
    }
    Reading reading = of(schema, file.toString().getBytes(UTF_8));
    Object[] outcomes = new Object[texts.size()];
    reading
        .records()
        .forEach(record -> outcomes[(Integer) record.get("n") - 100_000_000] = record.get("v"));
    reading.problems().forEach(problem -> outcomes[(int) problem.line() - 1] = problem.code());
    assertThat(reading.records().size() + reading.problems().size()).isEqualTo(texts.size());
    return Arrays.asList(outcomes);
  }

  static List<Object> outcomes(String field, int width, String... texts) {
    return outcomes(field, width, List.of(texts));
  }

  /** Scales the property tests: -Dplaten.trials=100 runs a hundred times as many. */
  static int trials(int usual) {
    return usual * Integer.getInteger("platen.trials", 1);
  }
}
