package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.intake.CsvHabits;
import io.platen.internal.write.intake.Intake;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.write.FixedWidth;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The input of {@code write}. What is written must read back, and blanks before a line of JSON or a
 * cell, which take it off the fast path, must change nothing. The first byte chooses the form.
 */
final class Writing {
  private static final Schema SCHEMA =
      Schema.parse(
          """
          {fields: [{name: 's', type: 'String', length: 6}, {name: 'n', type: 'Short', length: 6, default: 7},
           {name: 'big_amount', type: 'Decimal', length: 22, scale: 3}, {name: 'f', type: 'Double', length: 9},
           {name: 'd', type: 'LocalDateTime', length: 19}, {name: 'b', type: 'Boolean', length: 5},
           {name: 'k', type: 'Short', length: 1},
           {name: 'g', occurs: {dependsOn: 'k', max: 2}, fields: [{name: 'c', type: 'Character', length: 1}]}]}
          """);
  private static final String NAMES = "s,n,big_amount,f,d,b,k,g[0].c,g[1].c\n";
  private static final String ROWS =
      "abc,-12,1234567890123.125,0.5,2024-02-29T10:15:30,true,1,x,\nd,0,-0.5,1e3,2024-03-01,false,,y,z\n";

  static final List<String> SEEDS =
      List.of(
          """
          \0{"s":"a\\"\\u00e9","n":-12,"big_amount":1234567890123.125,"f":1e3,"d":"2024-02-29T10:15:30","b":true,"k":1,"g":[{"c":"x"}]}
          {"g": [{"c": null}, {"c": "y"}], "n": "30", "f": -0.0, "s": 5, "big_amount": null, "b": false}
          """,
          "\1" + ROWS,
          "\2Stock\r\n\r\n"
              + NAMES.replace(',', ';')
              + "\"a;\"\"\";1;1,5;;2024/02/29;TRUE;;;\r\n"
              + ROWS.replace(',', ';'));

  private Writing() {}

  static void run(byte[] input) throws IOException {
    if (input.length == 0) {
      return;
    }
    String text = new String(input, 1, input.length - 1, ISO_8859_1);
    switch ((input[0] & 0xFF) % 3) {
      case 0 ->
          assertThat(written(text, false))
              .isEqualTo(written(text.replaceAll("(?md)^\\{", " {"), false));
      case 1 -> {
        String rows = text.replaceAll("[\"']", "");
        assertThat(written(NAMES + rows, true))
            .isEqualTo(written(NAMES + rows.replaceAll(",(?=[-0-9a-z])", ", "), true));
      }
      default -> written(text, true);
    }
  }

  /** The line of each problem, and then the output. */
  private static List<String> written(String text, boolean csv) throws IOException {
    List<String> found = new ArrayList<>();
    var out = new ByteArrayOutputStream();
    var target = new StreamTarget(new FixedWidth().create(SCHEMA), out);
    var intake =
        new Intake(
            SCHEMA, target, Policy.controlled(problem -> found.add("line " + problem.line())), 1);
    var source = new Bytes(text.getBytes(ISO_8859_1));
    try {
      if (csv) {
        intake.addCsv(source, CsvHabits.PLAIN);
      } else {
        intake.addJsonLines(source);
      }
    } catch (ProblemException wholeFile) {
      return List.of(wholeFile.problem().code().name());
    }
    target.commit();
    assertThat(Reading.all(SCHEMA, new Bytes(out.toByteArray()), Split.WHOLE))
        .hasSize((int) intake.recordCount())
        .allMatch(Reading::isRecord);
    found.add(out.toString(ISO_8859_1));
    return found;
  }
}
