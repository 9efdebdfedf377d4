package io.platen.apex.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.DAG;
import com.datatorrent.api.StreamingApplication;
import com.datatorrent.api.annotation.ApplicationAnnotation;
import com.datatorrent.common.partitioner.StatelessPartitioner;
import com.datatorrent.lib.util.KeyValPair;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.apex.FixedWidthParser;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.apex.embedded.RunningApplication;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;

class OnTheEngineTest {
  private static final String SCHEMA =
      Rig.schema(
          """
          {name:'id',type:'Integer',length:5},
          {name:'day',type:'LocalDate',length:10},
          {name:'rates',occurs:2,fields:[{name:'price',type:'Decimal',length:3,scale:2}]}
          """);
  private static final int COUNT = 600;
  private static final AtomicBoolean FAILED = new AtomicBoolean();

  record Rate(BigDecimal price) {}

  record Quote(int id, LocalDate day, List<Rate> rates) {}

  /** Every tenth record is bad. */
  private final Feed<byte[]> feed =
      Feed.of(IntStream.range(0, COUNT).mapToObj(id -> line(id).getBytes(UTF_8)).toList())
          .perWindow(20);

  private final Collector<Object> objects = new Collector<>();
  private final Collector<HashMap<String, Object>> maps = new Collector<>();
  private final Collector<KeyValPair<String, String>> errors = new Collector<>();

  private static String line(int id) {
    return String.format(Locale.ROOT, "%5d2020-02-%d150007", id, id % 10 == 0 ? 30 : 29);
  }

  private static List<Quote> quotes() {
    List<Rate> rates = List.of(new Rate(new BigDecimal("1.50")), new Rate(new BigDecimal("0.07")));
    return IntStream.range(0, COUNT)
        .filter(id -> id % 10 != 0)
        .mapToObj(id -> new Quote(id, LocalDate.of(2020, 2, 29), rates))
        .toList();
  }

  private static List<String> badLines() {
    return IntStream.range(0, COUNT / 10).mapToObj(i -> line(10 * i)).toList();
  }

  private FixedWidthParser addParser(DAG dag, FixedWidthParser parser) {
    dag.addOperator("parser", parser).setJsonSchema(SCHEMA);
    dag.setOutputPortAttribute(parser.out, PortContext.TUPLE_CLASS, Quote.class);
    dag.addStream("lines", dag.addOperator("feed", feed).out, parser.in);
    dag.addStream("objects", parser.out, dag.addOperator("objectSink", objects).in);
    return parser;
  }

  private static EmbeddedApex embedded(StreamingApplication application) {
    return EmbeddedApex.of(application)
        .set("dt.attr.CHECKPOINT_WINDOW_COUNT", "4")
        .timeout(Duration.ofMinutes(1));
  }

  @Test
  void configuredAndPartitionedInCodeItSendsRecordsBetweenContainers() {
    var application =
        embedded(
            (dag, conf) -> {
              FixedWidthParser parser = addParser(dag, new FixedWidthParser());
              dag.setOperatorAttribute(
                  parser, OperatorContext.PARTITIONER, new StatelessPartitioner<>(2));
              dag.addStream("maps", parser.parsedOutput, dag.addOperator("mapSink", maps).in);
              dag.addStream("errors", parser.err, dag.addOperator("errorSink", errors).in);
            });
    try (RunningApplication running = application.start()) {
      assertThat(running.partitions("parser")).isEqualTo(2);
      running.await();
    }
    assertThat(objects.all()).containsExactlyInAnyOrderElementsOf(quotes());
    assertThat(errors.all())
        .extracting(KeyValPair::getKey)
        .containsExactlyInAnyOrderElementsOf(badLines());
    assertThat(maps.all()).hasSameSizeAs(quotes()).hasOnlyElementsOfType(HashMap.class);
    assertThat(maps.all().get(0))
        .containsEntry("day", LocalDate.of(2020, 2, 29))
        .containsEntry(
            "rates",
            List.of(
                Map.of("price", new BigDecimal("1.50")), Map.of("price", new BigDecimal("0.07"))));
  }

  @ApplicationAnnotation(name = "Ads")
  final class Ads implements StreamingApplication {
    @Override
    public void populateDAG(DAG dag, Configuration conf) {
      var lines =
          Stream.of(
              "ADS OF MARCH",
              "120982_____adxyz0.22015-03-08 13:37:1211/12/201212___true_yCAMP_AD123Y",
              "");
      Feed<byte[]> source = Feed.of(lines.map(line -> line.getBytes(UTF_8)).toList());
      FixedWidthParser parser = dag.addOperator("parser", FixedWidthParser.class);
      dag.addStream("lines", dag.addOperator("feed", source).out, parser.in);
      dag.addStream("ads", parser.out, dag.addOperator("adSink", objects).in);
      dag.addStream("errors", parser.err, dag.addOperator("errorSink", errors).in);
    }
  }

  @Test
  void configuredAndPartitionedInPropertiesXml() {
    try (RunningApplication running =
        embedded(new Ads()).properties("parser/properties.xml").start()) {
      assertThat(running.partitions("parser")).isEqualTo(2);
      running.await();
    }
    assertThat(objects.all())
        .singleElement()
        .extracting("adId", "adName", "bidPrice", "endDate", "active", "weatherTargeted")
        .containsExactly(120, "adxyz", 0.2, KeptFromMalharTest.day(2012, 12, 11), true, 'Y');
    assertThat(errors.all())
        .extracting(KeyValPair::getValue)
        .containsExactlyInAnyOrder(
            "Blank/header tuple: the record is the header",
            "Blank/header tuple: the record is blank");
  }

  /** Fails once, well after its first checkpoint, with some of a window's records already out. */
  public static final class FailingParser extends FixedWidthParser {
    @Override
    public void processTuple(byte[] tuple) {
      if (new String(tuple, UTF_8).startsWith("  335") && !FAILED.getAndSet(true)) {
        throw new IllegalStateException("injected");
      }
      super.processTuple(tuple);
    }
  }

  @Test
  void recoversWithEveryRecordAndEveryKeptRejectOnce() throws IOException {
    feed.endless();
    var application = embedded((dag, conf) -> addParser(dag, new FailingParser()));
    Path directory;
    try (RunningApplication running = application.tolerateFailures(1).start()) {
      directory = Path.of(URI.create(running.directory()));
      running.awaitUntil(() -> objects.kept().size() > 400);
      assertThat(running.kill("parser")).isTrue();
      feed.end();
      running.await();
      assertThat(running.failures()).isEqualTo(1);
    }
    assertThat(objects.kept()).isEqualTo(quotes());

    try (Stream<Path> left = Files.walk(directory)) {
      List<Path> files = left.filter(Files::isRegularFile).toList();
      assertThat(files).singleElement().matches(file -> file.getParent().endsWith("rejects"));
      List<JsonNode> rejects =
          new ObjectMapper()
              .readerFor(JsonNode.class)
              .<JsonNode>readValues(files.get(0).toFile())
              .readAll();
      assertThat(rejects)
          .extracting(
              reject ->
                  new String(
                      java.util.Base64.getDecoder().decode(reject.get("raw").asText()), UTF_8))
          .isEqualTo(badLines());
      assertThat(rejects.get(0).get("field").asText()).isEqualTo("day");
    } finally {
      FileUtil.fullyDelete(directory.toFile());
    }
  }

  @Test
  void aBadSchemaIsRefusedBeforeLaunchWithAllItsMistakes() {
    var application =
        embedded(
            (dag, conf) ->
                addParser(dag, new FixedWidthParser())
                    .setJsonSchema(SCHEMA.replace("LocalDate", "Day").replace("scale", "scael")));
    assertThatThrownBy(application::start).hasMessageContainingAll("Day", "scael");
  }

  @Test
  void aClassThatDoesNotFitFailsBeforeAnyRecord() {
    var application =
        embedded((dag, conf) -> addParser(dag, new FixedWidthParser()))
            .set("dt.operator.parser.prop.jsonSchema", SCHEMA.replace("'day'", "'date'"));
    assertThatThrownBy(application::run).hasMessageContainingAll("\"parser\"", "\"date\"");
  }
}
