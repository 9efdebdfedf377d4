package io.platen.benchmarks.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.Operator.ActivationListener;
import com.datatorrent.api.Sink;
import com.datatorrent.lib.parser.Parser;
import io.platen.apex.FixedWidthParser;
import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** FixedWidthParser beside Malhar's, from the input port to a sink on an output port. */
public final class OperatorContests {
  private OperatorContests() {}

  public static List<Contest> all() {
    List<Contest> all = new ArrayList<>();
    for (Workload workload :
        List.of(
            Workloads.ad(),
            Workloads.shipment(),
            Workloads.wide(),
            Workloads.names(),
            Workloads.monthNames(),
            Workloads.namedZone())) {
      all.add(contest(workload, false));
    }
    for (Workload workload : List.of(Workloads.ad(), Workloads.wide(), Workloads.names())) {
      all.add(contest(workload, true));
    }
    all.add(
        new Contest("operator ad, all bad")
            .add(
                "Platen",
                Role.PLATEN,
                () -> {
                  FixedWidthParser parser = platen(Workloads.ad());
                  parser.out.setSink(new Outlet());
                  return feed(parser, parser, parser.err, ReadContests.spoiltAds());
                },
                errors -> Contest.expect("errors", errors.size(), Contest.RECORDS)));
    return all;
  }

  private static Contest contest(Workload workload, boolean maps) {
    Consumer<List<Object>> check = results -> workload.check(results, workload.records());
    return new Contest("operator " + workload.name() + (maps ? ", maps" : ""), workload.records())
        .add(
            "Platen",
            Role.PLATEN,
            () -> {
              FixedWidthParser parser = platen(workload);
              return feed(
                  parser,
                  parser,
                  maps ? parser.parsedOutput : parser.out,
                  workload.sample(workload.records()).lines());
            },
            check)
        .add(
            "Malhar",
            Role.PEER,
            () -> {
              var parser = new com.datatorrent.contrib.parser.FixedWidthParser();
              parser.setJsonSchema(workload.schemaJson());
              // It needs a class even for maps.
              parser.setClazz(workload.pojo());
              List<String> lines = workload.sample(workload.records()).lines();
              return feed(parser, parser, maps ? parser.parsedOutput : parser.out, lines);
            },
            check);
  }

  private static FixedWidthParser platen(Workload workload) {
    var parser = new FixedWidthParser();
    parser.setJsonSchema(workload.schema().json());
    parser.setClazz(workload.pojo());
    return parser;
  }

  private static Contender feed(
      Parser<byte[], ?> parser,
      ActivationListener<?> activation,
      DefaultOutputPort<?> port,
      List<String> lines) {
    byte[][] tuples = lines.stream().map(line -> line.getBytes(UTF_8)).toArray(byte[][]::new);
    var outlet = new Outlet();
    port.setSink(outlet);
    parser.setup(null);
    activation.activate(null);
    return sink -> {
      outlet.sink = sink;
      parser.beginWindow(0);
      for (byte[] tuple : tuples) {
        parser.in.process(tuple);
      }
      parser.endWindow();
    };
  }

  private static final class Outlet implements Sink<Object> {
    private Consumer<Object> sink = tuple -> {};

    @Override
    public void put(Object tuple) {
      sink.accept(tuple);
    }

    @Override
    public int getCount(boolean reset) {
      return 0;
    }
  }
}
