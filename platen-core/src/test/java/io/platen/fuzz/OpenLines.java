package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.intake.CsvHabits;
import io.platen.internal.write.intake.Intake;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.AsMaps;
import io.platen.write.FixedWidth;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Writes the input as a line of JSON, or else as a cell of CSV in each of some columns. */
final class OpenLines {
  static final List<String> SEEDS =
      List.of(
          "{\"t\":\"a\\u00e9\\\"\",\"n\":-12.50,\"d\":\"2024-02-29T01:02:03\",\"b\":true,\"g\":{\"v\":[1, null]}}",
          "{\"n\": 1e2, \"b\": \"false\", \"t\": 0.5, \"g\": null}",
          "-123456789.125",
          "2024-12-31 23:59:59",
          "false");

  private static final Schema SCHEMA =
      Schema.parse(
          """
          {fields: [{name: 't', type: 'String', length: 20}, {name: 'n', type: 'Double', length: 20},
            {name: 'd', type: 'LocalDateTime', length: 19}, {name: 'b', type: 'Boolean', length: 5},
            {name: 'g', fields: [{name: 'v', type: 'Integer', length: 2, occurs: 2}]}]}
          """);

  private OpenLines() {}

  static void run(byte[] input) throws IOException {
    String line = new String(input, ISO_8859_1).replaceAll("[\r\n\u001a]", "");
    if (line.startsWith("{")) {
      byte[] expected = AsMaps.write(SCHEMA, List.of(line.getBytes(ISO_8859_1)));
      assertThat(write(line, false))
          .isEqualTo(expected.length == 0 ? "!" : new String(expected, ISO_8859_1));
    } else if (!line.isEmpty()) {
      String rows = "n,d,b\n\"%1$s\",,\n,\"%1$s\",\n,,\"%1$s\"\n";
      String cell = line.replace('"', '1').replace(',', '.').replace('\0', '0');
      assertThat(write(rows.formatted(cell), true))
          .isEqualTo(write(rows.formatted(" " + cell), true));
    }
  }

  /** The records, and a mark for each problem. */
  private static String write(String text, boolean csv) throws IOException {
    var out = new ByteArrayOutputStream();
    var target = new StreamTarget(new FixedWidth().create(SCHEMA), out);
    var intake = new Intake(SCHEMA, target, Policy.controlled(problem -> out.write('!')), 1);
    Source source = Source.of("in", new ByteArrayInputStream(text.getBytes(ISO_8859_1)));
    if (csv) {
      intake.addCsv(source, CsvHabits.PLAIN);
    } else {
      intake.addJsonLines(source);
    }
    target.commit();
    return out.toString(ISO_8859_1);
  }
}
