package io.platen.benchmarks.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.Platen;
import io.platen.RecordReader;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.read.Cursor;
import io.platen.read.Records;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reading through the library, and through the operator from port to port. */
public final class ReadContests {
  /** For records that are read into objects. */
  public static final Target NEAR_FLOOR = new Target.NearFloor(1.5);

  private static final int RECORDS = Contest.RECORDS;

  private ReadContests() {}

  public static List<Contest> all() {
    List<Contest> all = new ArrayList<>();
    all.add(headline(Workloads.ad(), NEAR_FLOOR));
    all.add(headline(Workloads.shipment(), null));
    all.add(headline(Workloads.wide(), NEAR_FLOOR));
    all.add(headline(Workloads.names(), NEAR_FLOOR));
    for (Workload workload :
        List.of(
            Workloads.ad().small(),
            Workloads.monthNames(),
            Workloads.namedZone(),
            Workloads.utf16(),
            Workloads.shiftJis(),
            Workloads.manyNulls(),
            Workloads.thousandFields(),
            Workloads.random(1),
            Workloads.random(2),
            Workloads.random(3))) {
      all.add(library(workload, null));
    }
    all.add(allBad(Workloads.ad()));
    all.add(severalSchemas());
    return all;
  }

  private static Contest library(Workload workload, @Nullable Target target) {
    Consumer<List<Object>> check = results -> workload.check(results, workload.records());
    return new Contest("read " + workload.name(), workload.records())
        .add("Platen", Role.PLATEN, () -> platen(workload, workload.pojo()), check)
        .target(target)
        .add("univocity", Role.PEER, () -> Univocity.reader(workload), check);
  }

  private static Contest headline(Workload workload, @Nullable Target target) {
    Consumer<List<Object>> check = results -> workload.check(results, RECORDS);
    return library(workload, target)
        .add("BeanIO", Role.PEER, () -> BeanIo.reader(workload), check)
        .add("Platen, maps", Role.PLATEN, () -> platen(workload, Map.class), check)
        .add(
            "Platen, cursor",
            Role.PLATEN,
            () -> cursor(workload),
            sums -> Contest.expect("sum", sums, List.of(sum(workload))))
        .target(Target.NO_OBJECTS)
        .add("tuned JDK", Role.YARDSTICK, () -> ByHand.tuned(workload), check)
        .add("floor", Role.YARDSTICK, () -> ByHand.floor(workload), check);
  }

  private static Contender platen(Workload workload, Class<?> target) {
    byte[] file = workload.file(workload.records());
    RecordReader<?> maps = Platen.reader(workload.schema());
    return reading(target == Map.class ? maps : maps.as(target), file);
  }

  /** Platen, reading a file from memory. */
  public static Contender reading(RecordReader<?> reader, byte[] file) {
    return sink -> {
      try (Records<?> records = reader.open(new ByteArrayInputStream(file))) {
        records.forEach(sink);
      }
    };
  }

  /** Decodes every field, and adds up the whole numbers. */
  private static Contender cursor(Workload workload) {
    byte[] file = workload.file(RECORDS);
    Schema schema = workload.schema();
    int[] slots =
        schema.types().get(0).leaves().stream()
            .filter(leaf -> leaf.field().type().isWholeNumber())
            .mapToInt(Leaf::slot)
            .toArray();
    return sink -> {
      long sum = 0;
      try (Cursor cursor =
          Platen.reader(schema).cursor(Source.of("file", new ByteArrayInputStream(file)))) {
        while (cursor.next()) {
          for (int slot : slots) {
            sum += cursor.row().getLong(slot);
          }
        }
      }
      sink.accept(sum);
    };
  }

  private static long sum(Workload workload) {
    return workload.sample(RECORDS).values().stream()
        .flatMap(List::stream)
        .mapToLong(
            value ->
                value instanceof Integer || value instanceof Long
                    ? ((Number) value).longValue()
                    : 0)
        .sum();
  }

  /** Ad records that each have one bad number or date, or a wrong length. */
  static List<String> spoiltAds() {
    var random = new Random(1);
    List<String> lines = new ArrayList<>();
    for (String line : Workloads.ad().sample(RECORDS).lines()) {
      int at = List.of(1, 17, 25, 40, 48, line.length()).get(random.nextInt(6));
      lines.add(line.substring(0, at) + 'x' + line.substring(Math.min(at + 1, line.length())));
    }
    return lines;
  }

  private static Contest allBad(Workload workload) {
    Callable<Contender> create =
        () -> {
          byte[] bytes = String.join("\n", spoiltAds()).getBytes(UTF_8);
          RecordReader<?> reader = Platen.reader(workload.schema()).as(workload.pojo());
          return sink -> {
            try (Records<?> records =
                reader
                    .policy(Policy.controlled(sink::accept))
                    .open(new ByteArrayInputStream(bytes))) {
              records.forEach(sink);
            }
          };
        };
    return new Contest("read " + workload.name() + ", all bad")
        .add(
            "Platen",
            Role.PLATEN,
            create,
            results ->
                Contest.expect(
                    "problems",
                    results.stream().filter(Problem.class::isInstance).count(),
                    (long) RECORDS))
        .target(new Target.Faster(0.5, "read ad: Platen"));
  }

  /** The ad record, in a JVM whose shared code has first been run hot on other schemas. */
  private static Contest severalSchemas() {
    Workload ad = Workloads.ad();
    Consumer<List<Object>> check = results -> ad.check(results, RECORDS);
    return new Contest("read ad, after five other schemas")
        .add("Platen", Role.PLATEN, () -> afterOthers(w -> platen(w, w.pojo()), ad), check)
        .add("univocity", Role.PEER, () -> afterOthers(Univocity::reader, ad), check);
  }

  private static Contender afterOthers(Function<Workload, Contender> library, Workload last)
      throws Exception {
    for (Workload other :
        List.of(
            Workloads.wide(),
            Workloads.names(),
            Workloads.monthNames(),
            Workloads.random(1),
            Workloads.utf16())) {
      Contender contender = library.apply(other);
      for (int i = 0; i < 20; i++) {
        contender.run(result -> {});
      }
    }
    return library.apply(last);
  }
}
