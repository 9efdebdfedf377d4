package io.platen.apex.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.api.Context.PortContext;
import io.platen.apex.CustomJavaReader;
import io.platen.apex.custom.CustomReader;
import io.platen.apex.custom.ReaderContext;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CustomJavaReaderTest {
  private static final Path EXAMPLES = Path.of("../examples/custom");

  @TempDir private Path directory;

  private final CustomJavaReader reader = new CustomJavaReader();
  private final Collector<Object> out = new Collector<>();

  public record Priced(String name, BigDecimal price) {}

  /** Sends what comes in on one port to the output of the same number. */
  public static final class Pricing implements CustomReader {
    @Override
    public void receive(int port, Object tuple, ReaderContext context) {
      context.emit(
          port,
          context
              .row(port)
              .set("name", tuple)
              .set("price", context.attributes().getDecimal("price")));
    }
  }

  private EmbeddedApex application(CustomJavaReader operator) {
    return EmbeddedApex.of(
            (dag, conf) ->
                dag.addStream(
                    "out",
                    dag.addOperator("reader", operator).out1,
                    dag.addOperator("out", out).in))
        .timeout(Duration.ofMinutes(2));
  }

  private List<byte[]> values(String key) {
    return out.kept().stream().map(tuple -> (byte[]) ((Map<?, ?>) tuple).get(key)).toList();
  }

  @Test
  void theFirstExampleMakesRandomValues() {
    reader.setAlgorithmUrl(
        EXAMPLES.resolve("RandomBytes.java").toAbsolutePath().toUri().toString());
    application(reader).set("apex.operator.reader.prop.attribute(count)", "5").run();
    assertThat(values("value")).hasSize(5).allMatch(value -> value.length == 32);
    assertThat(values("value")).map(ByteBuffer::wrap).doesNotHaveDuplicates();
  }

  @Test
  void theSecondExampleLosesNoRecordWhenItIsKilled() throws IOException {
    var random = new Random(2);
    var file = new ByteArrayOutputStream();
    List<byte[]> payloads = new ArrayList<>();
    for (int i = 0; i < 900; i++) {
      byte[] payload = new byte[random.nextInt(256)];
      random.nextBytes(payload);
      payloads.add(payload);
      file.write(payload.length);
      file.write(payload);
    }
    reader.setAlgorithm(Files.readString(EXAMPLES.resolve("LengthPrefixed.java")));
    reader.setAttribute(
        "file", Files.write(directory.resolve("data"), file.toByteArray()).toString());
    reader.setMaxStepsPerWindow(20);
    try (var running = application(reader).tolerateFailures(20).start()) {
      for (int count : new int[] {290, 650}) {
        running.awaitUntil(() -> out.kept().size() >= count);
        running.kill("reader");
      }
      running.await();
    }
    assertThat(values("payload")).containsExactlyElementsOf(payloads);
  }

  @Test
  void inputsDriveTheCodeAndAProviderTypesItsRows() {
    reader.setAlgorithmClass(Pricing.class.getName());
    reader.setAttribute("price", "1.50");
    reader.setMetadataProvider(
        """
        import io.platen.apex.custom.*;
        import io.platen.schema.Schema;
        class Ports implements MetadataProvider {
          public Schema schemaOf(int port, NamedValues attributes) {
            return port != 2 ? null : Schema.parse("{fields: [{name: 'name', type: 'String', length: 9},"
                + " {name: 'price', type: 'Decimal', length: 5, scale: 2}]}");
          }
        }
        """);
    assertThat(reader.outputSchema(1)).isNull();
    EmbeddedApex.of(
            (dag, conf) -> {
              dag.addOperator("reader", reader);
              dag.setOutputPortAttribute(reader.out2, PortContext.TUPLE_CLASS, Priced.class);
              dag.addStream(
                  "in", dag.addOperator("feed", Feed.of(List.of("pen", "ink"))).out, reader.in2);
              dag.addStream("out", reader.out2, dag.addOperator("out", out).in);
            })
        .timeout(Duration.ofMinutes(2))
        .run();
    BigDecimal price = new BigDecimal("1.50");
    assertThat(out.kept()).containsExactly(new Priced("pen", price), new Priced("ink", price));
  }

  @Test
  void aSourceFileIsReadInItsCharset() throws IOException {
    String source =
        """
        import io.platen.apex.custom.*;
        class Word implements CustomReader {
          public boolean step(ReaderContext context) { context.emit(1, "café"); return false; }
        }
        """;
    reader.setAlgorithmUrl(
        Files.writeString(directory.resolve("w.java"), source, ISO_8859_1).toString());
    assertThatThrownBy(() -> application(reader).start()).hasMessageContaining("set sourceCharset");
    reader.setSourceCharset("ISO-8859-1");
    application(reader).run();
    assertThat(out.kept()).containsExactly("café");
  }

  @Test
  void aCompileErrorShowsItsLineBeforeTheLaunch() {
    reader.setAlgorithm("class Broken {\n\n  int n = missing;\n}");
    assertThatThrownBy(() -> application(reader).start())
        .hasMessageContaining("the algorithm does not compile: line 3: cannot find symbol");
  }

  @Test
  void theCodeIsGivenInExactlyOneWay() {
    assertThatThrownBy(() -> application(reader).start()).hasMessageContaining("not in 0");
    reader.setAlgorithm("class A {}");
    reader.setAlgorithmClass(Pricing.class.getName());
    assertThatThrownBy(() -> application(reader).start()).hasMessageContaining("not in 2");
  }

  @Test
  void anAttributeOfAnotherTypeIsNamed() {
    reader.setAlgorithmUrl(EXAMPLES.resolve("RandomBytes.java").toString());
    reader.setAttribute("count", "five");
    assertThatThrownBy(() -> application(reader).run())
        .hasMessageContaining("the attribute \"count\" must be a long, not \"five\"");
  }

  /** The fixture holds the first example, compiled, after 3 of its 5 values. */
  @Test
  void aCheckpointOfVersionOneGoesOn() throws IOException {
    application(Fixtures.restore(CustomJavaReader.class, 1)).run();
    assertThat(values("value")).hasSize(2);
  }
}
