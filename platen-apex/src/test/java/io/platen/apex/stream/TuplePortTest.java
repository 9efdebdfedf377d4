package io.platen.apex.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.DAG;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.common.partitioner.StatelessPartitioner;
import com.datatorrent.common.util.BaseOperator;
import com.datatorrent.lib.codec.JavaSerializationStreamCodec;
import com.datatorrent.lib.util.KeyValPair;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

// Users bind to records with arrays and to Date, so the tests must.
@SuppressWarnings({"ArrayRecordComponent", "JavaUtilDate"})
class TuplePortTest {
  private static final AtomicBoolean BUILT = new AtomicBoolean();

  private record Line(int quantity, BigDecimal price, DayOfWeek day, byte[] code) {}

  private record Order(String id, LocalDate date, List<Line> lines, Long absent) {}

  private record OnlyOnce() {
    OnlyOnce {
      if (BUILT.getAndSet(true)) {
        throw new IllegalStateException("built twice");
      }
    }
  }

  private static final class Account {
    private final String name;
    private final LocalDateTime opened;
    private Account self;

    Account(String name, LocalDateTime opened) {
      this.name = name;
      this.opened = opened;
      this.self = this;
    }

    @Override
    public String toString() {
      return name + " " + opened + " " + (self != null);
    }
  }

  private static final List<Object> VALUES =
      List.of(
          "na\u00efve \ud83d\ude00",
          'c',
          (short) -3,
          Double.NaN,
          new BigDecimal("-12.3400"),
          new BigInteger("123456789012345678901234567890"),
          new Date(-1234),
          LocalDate.of(-44, 3, 15),
          LocalTime.of(23, 59, 59, 999_999_999),
          LocalDateTime.of(2015, 3, 8, 3, 37, 12),
          Instant.ofEpochSecond(5, 6),
          ZonedDateTime.parse("2020-10-25T02:30+01:00[Europe/Paris]"),
          new UUID(1, 2),
          Optional.of(LocalDate.of(2020, 1, 1)),
          new byte[] {0, -1, 2},
          List.of(1, 2, 3),
          List.of(),
          Set.of("a"),
          Map.of("k", List.of(LocalTime.NOON)),
          Arrays.asList(null, "x"),
          Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 1, "b", 2))),
          new EnumMap<>(Map.of(DayOfWeek.MONDAY, 1)),
          new HashMap<>(Collections.singletonMap("blank", null)),
          new KeyValPair<>("record", "reason"),
          new Problem(
              "a.txt",
              7,
              2,
              5,
              3,
              null,
              "qty",
              "1x3",
              Code.BAD_NUMBER,
              "is bad",
              new byte[] {'1', -1}),
          new Account("ann", LocalDateTime.of(2001, 2, 3, 4, 5)),
          new Order(
              "o1",
              LocalDate.of(2020, 2, 29),
              List.of(new Line(2, new BigDecimal("1.50"), DayOfWeek.FRIDAY, new byte[] {7})),
              null));

  /** Turns a number into a value that the engine's own codec could not have brought here. */
  static final class Maker extends BaseOperator {
    public final transient TuplePort<Object> out = new TuplePort<>();
    public final transient DefaultInputPort<Integer> in =
        new DefaultInputPort<>() {
          @Override
          public void process(Integer index) {
            out.emit(index < 0 ? new OnlyOnce() : VALUES.get(index % VALUES.size()));
          }
        };
  }

  private final Collector<Object> sink = new Collector<>();

  private static Maker maker(DAG dag, List<Integer> indexes) {
    Maker maker = dag.addOperator("maker", new Maker());
    dag.addStream("indexes", dag.addOperator("feed", Feed.of(indexes).perWindow(9)).out, maker.in);
    return maker;
  }

  private static List<Integer> upTo(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  private static void run(com.datatorrent.api.StreamingApplication application) {
    EmbeddedApex.of(application)
        .set("dt.attr.CHECKPOINT_WINDOW_COUNT", "2")
        .timeout(Duration.ofMinutes(1))
        .run();
  }

  private static void assertSame(Object actual, Object expected) {
    assertThat(actual)
        .usingRecursiveComparison()
        .withEqualsForType(Double::equals, Double.class)
        .isEqualTo(expected);
  }

  @Test
  void everyKindOfValueReachesAPlainPortInAnotherContainer() {
    run(
        (dag, conf) ->
            dag.addStream(
                "values", maker(dag, upTo(VALUES.size())).out, dag.addOperator("sink", sink).in));
    assertSame(sink.all(), VALUES);
    Account account = (Account) sink.all().get(VALUES.size() - 2);
    assertThat(account.self).isSameAs(account);
  }

  @Test
  void valuesCrossUnifiersAndPartitionedPorts() {
    run(
        (dag, conf) -> {
          Maker maker = maker(dag, upTo(2 * VALUES.size()));
          dag.addStream("values", maker.out, dag.addOperator("sink", sink).in);
          dag.setOperatorAttribute(
              maker, OperatorContext.PARTITIONER, new StatelessPartitioner<>(2));
          dag.setOperatorAttribute(
              sink, OperatorContext.PARTITIONER, new StatelessPartitioner<>(3));
          dag.setOutputPortAttribute(maker.out, PortContext.UNIFIER_SINGLE_FINAL, true);
        });
    assertThat(sink.all()).hasSize(2 * VALUES.size());
    assertThat(sink.all()).filteredOn(Order.class::isInstance).hasSize(2);
  }

  @Test
  void aPortWithACodecOfItsOwnKeepsIt() {
    Collector<Object> choosy = new Collector<>();
    run(
        (dag, conf) -> {
          dag.addOperator("choosy", choosy);
          dag.addStream(
              "values", maker(dag, upTo(12)).out, dag.addOperator("sink", sink).in, choosy.in);
          dag.setInputPortAttribute(
              choosy.in, PortContext.STREAM_CODEC, new JavaSerializationStreamCodec<>());
        });
    assertSame(choosy.all(), VALUES.subList(0, 12));
    assertSame(sink.all(), VALUES.subList(0, 12));
  }

  @Test
  void aTupleThatCannotBeRebuiltFailsTheReceiverInsteadOfHanging() {
    assertThatThrownBy(
            () ->
                run(
                    (dag, conf) ->
                        dag.addStream(
                            "values",
                            maker(dag, List.of(-1)).out,
                            dag.addOperator("sink", sink).in)))
        .hasMessageStartingWith("operator \"sink\"");
  }

  @Test
  void equalContentGoesToTheSamePartitionAndCountersSpreadEvenly() {
    var codec = new BytesCodec();
    int[] counts = new int[8];
    for (int i = 0; i < 8000; i++) {
      byte[] tuple = "%08d".formatted(i).getBytes(StandardCharsets.US_ASCII);
      assertThat(codec.getPartition(tuple)).isEqualTo(codec.getPartition(tuple.clone()));
      counts[codec.getPartition(tuple) & 7]++;
    }
    assertThat(Arrays.stream(counts)).allMatch(count -> count > 850 && count < 1150);
  }
}
