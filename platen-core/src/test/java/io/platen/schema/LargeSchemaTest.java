package io.platen.schema;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.read.Inspection;
import io.platen.problem.Problem;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Schemas on which work for each pair of fields would take minutes, or gigabytes. */
class LargeSchemaTest {
  @Test
  void eachItemOfALongRepeatFindsItsOwnSign() {
    Schema schema =
        Schema.parse(
            """
            {fields: [{name: 'g', occurs: 20000, fields: [{name: 's', type: 'String', length: 1},
              {name: 'n', type: 'Short', length: 1, negativeWhen: {field: 's', is: 'D'}}]}]}
            """);
    assertThat(
            schema
                .types()
                .get(0)
                .layout()
                .negations()
                .get(19_999)
                .when()
                .get(0)
                .field()
                .leaf()
                .path())
        .isEqualTo("g[19999].s");
  }

  @Test
  void theFaultsOfAWideRecordShareItsBytes() throws IOException {
    Schema schema = Schema.parse("{fields: [{name: 'n', type: 'Short', length: 1, occurs: 5000}]}");
    byte[] record = "x".repeat(5000).getBytes(StandardCharsets.UTF_8);
    List<Problem> further = new ArrayList<>();
    Inspection.of(
        schema,
        Source.of("wide", new ByteArrayInputStream(record)),
        new Inspection.Listener() {
          @Override
          public void furtherFault(Problem fault) {
            further.add(fault);
          }
        });
    assertThat(further).hasSize(4999);
    assertThat(further.get(4998).raw()).isEqualTo(record).isSameAs(further.get(0).raw());
  }
}
