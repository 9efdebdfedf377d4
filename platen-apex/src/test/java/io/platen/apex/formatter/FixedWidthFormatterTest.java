package io.platen.apex.formatter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.api.DAG.Locality;
import com.datatorrent.common.util.FSStorageAgent;
import com.datatorrent.lib.util.KeyValPair;
import io.platen.apex.FixedWidthFormatter;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import io.platen.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FixedWidthFormatterTest {
  record Stock(int qty) {}

  private static FixedWidthFormatter formatter() {
    var formatter = new FixedWidthFormatter();
    formatter.setJsonSchema(
        "{\"fields\": [{\"name\": \"qty\", \"type\": \"Integer\", \"length\": 2}]}");
    return formatter;
  }

  @Test
  void givesEachTupleAsARecordOrAnError() {
    var records = new Collector<byte[]>();
    var errors = new Collector<KeyValPair<Object, String>>();
    List<Object> tuples = List.of(new Stock(12), new Stock(123), new HashMap<>(Map.of("qty", 7)));
    EmbeddedApex.of(
            (dag, conf) -> {
              Feed<Object> feed = dag.addOperator("feed", Feed.of(tuples));
              FixedWidthFormatter formatter = dag.addOperator("formatter", formatter());
              dag.addStream("tuples", feed.out, formatter.in).setLocality(Locality.CONTAINER_LOCAL);
              dag.addStream("records", formatter.out, dag.addOperator("records", records).in);
              dag.addStream("errors", formatter.err, dag.addOperator("errors", errors).in);
            })
        .timeout(Duration.ofMinutes(2))
        .run();
    assertThat(records.all()).map(bytes -> new String(bytes, UTF_8)).containsExactly("12", "7 ");
    assertThat(errors.all()).map(KeyValPair::getKey).containsExactly(new Stock(123));
    assertThat(errors.all().get(0).getValue()).contains("qty", "does not fit");
  }

  /**
   * The fixture had "maxErrors" of 2, and has seen one. Never regenerate it: add one for each
   * version.
   */
  @Test
  void aCheckpointOfVersionOneOpens() throws IOException {
    try (InputStream fixture =
        getClass().getResourceAsStream("/checkpoints/FixedWidthFormatter.1")) {
      var restored = (FixedWidthFormatter) FSStorageAgent.retrieve(fixture);
      restored.setup(null);
      restored.in.process(new Stock(100));
      assertThatThrownBy(() -> restored.in.process(new Stock(101)))
          .isInstanceOfSatisfying(
              ProblemException.class,
              e -> assertThat(e.problem().raw()).asString(UTF_8).isEqualTo("{\"qty\":101}"));
    }
  }
}
