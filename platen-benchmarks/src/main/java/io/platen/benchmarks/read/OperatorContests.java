package io.platen.benchmarks.read;

import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.Operator.ActivationListener;
import com.datatorrent.lib.parser.Parser;
import io.platen.apex.FixedWidthParser;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Outlet;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** FixedWidthParser beside Malhar's, from the input port to a sink on an output port. */
public final class OperatorContests {
  private OperatorContests() {}

  public static List<Contest> all() {
    List<Contest> all = new ArrayList<>();
    for (Workload workload :
        List.of(
            Workloads.ad(), Workloads.shipment(), Workloads.monthNames(), Workloads.namedZone())) {
      all.add(contest(workload, false, Target.times(33)));
    }
    for (Workload workload :
        List.of(
            Workloads.wide(),
            Workloads.names(),
            Workloads.shiftJis(),
            Workloads.manyNulls(),
            Workloads.random(1),
            Workloads.random(2),
            Workloads.random(3))) {
      all.add(contest(workload, false, Target.times(9)));
    }
    for (Workload workload : List.of(Workloads.ad(), Workloads.wide(), Workloads.names())) {
      all.add(
          contest(workload, true, new Target.NearFloor(1.3))
              .add(
                  "floor",
                  Role.YARDSTICK,
                  () -> ByHand.floorOfMaps(workload),
                  results -> workload.check(results, workload.records())));
    }
    all.add(allBad(Workloads.ad()));
    all.add(shortLived(Workloads.ad().small()));
    return all;
  }

  private static Contest contest(Workload workload, boolean maps, Target target) {
    Consumer<List<Object>> check = results -> workload.check(results, workload.records());
    return new Contest("operator " + workload.name() + (maps ? ", maps" : ""), workload.records())
        // Malhar's parser reads the platform's charset.
        .jvmOption("-Dfile.encoding=" + workload.charset())
        .add(
            "Platen",
            Role.PLATEN,
            () -> platen(workload.withClass(), maps, tuples(workload)),
            check)
        .target(target)
        .add(
            "Malhar", Role.PEER, () -> malhar(workload.withClass(), maps, tuples(workload)), check);
  }

  private static Contest allBad(Workload workload) {
    Callable<Contender> create =
        () -> {
          FixedWidthParser parser = platen(workload);
          parser.out.setSink(new Outlet());
          return feed(parser, parser, parser.err, bytes(workload, ReadContests.spoiltAds()));
        };
    return new Contest("operator ad, all bad")
        .add(
            "Platen",
            Role.PLATEN,
            create,
            errors -> Contest.expect("errors", errors.size(), Contest.RECORDS))
        .target(new Target.Faster(0.5, "operator ad: Platen"));
  }

  /** Each run sets up a new operator, from the text of its schema. */
  private static Contest shortLived(Workload workload) {
    byte[][] tuples = tuples(workload);
    Consumer<List<Object>> check = results -> workload.check(results, workload.records());
    String json = workload.schemaJson();
    var runs = new AtomicLong();
    // Platen keeps the code of a text that it has seen, so each run's text has other blanks.
    Supplier<String> unseen =
        () ->
            json + Long.toBinaryString(runs.incrementAndGet()).replace('0', ' ').replace('1', '\n');
    Function<Supplier<String>, Contender> platen =
        schemas ->
            sink -> {
              FixedWidthParser parser = platen(workload);
              parser.setJsonSchema(schemas.get());
              feed(parser, parser, parser.out, tuples).run(sink);
            };
    return new Contest("operator " + workload.name() + " with set-up", workload.records())
        .add("Platen", Role.PLATEN, () -> platen.apply(unseen), check)
        .target(Target.times(1))
        .add("Platen, a schema seen before", Role.PLATEN, () -> platen.apply(() -> json), check)
        .add("Malhar", Role.PEER, () -> sink -> malhar(workload, false, tuples).run(sink), check);
  }

  private static byte[][] tuples(Workload workload) {
    return bytes(workload, workload.sample(workload.records()).lines());
  }

  private static byte[][] bytes(Workload workload, List<String> lines) {
    return lines.stream().map(line -> line.getBytes(workload.charset())).toArray(byte[][]::new);
  }

  private static FixedWidthParser platen(Workload workload) {
    var parser = new FixedWidthParser();
    parser.setJsonSchema(workload.schemaJson());
    parser.setClazz(workload.pojo());
    return parser;
  }

  private static Contender platen(Workload workload, boolean maps, byte[][] tuples) {
    FixedWidthParser parser = platen(workload);
    return feed(parser, parser, maps ? parser.parsedOutput : parser.out, tuples);
  }

  private static Contender malhar(Workload workload, boolean maps, byte[][] tuples) {
    var parser = new com.datatorrent.contrib.parser.FixedWidthParser();
    parser.setJsonSchema(workload.schemaJson());
    // It needs a class even for maps.
    parser.setClazz(workload.pojo());
    return feed(parser, parser, maps ? parser.parsedOutput : parser.out, tuples);
  }

  private static Contender feed(
      Parser<byte[], ?> parser,
      ActivationListener<?> activation,
      DefaultOutputPort<?> port,
      byte[][] tuples) {
    var outlet = new Outlet();
    port.setSink(outlet);
    parser.setup(null);
    activation.activate(null);
    return sink -> {
      outlet.leadTo(sink);
      parser.beginWindow(0);
      for (byte[] tuple : tuples) {
        parser.in.process(tuple);
      }
      parser.endWindow();
    };
  }
}
