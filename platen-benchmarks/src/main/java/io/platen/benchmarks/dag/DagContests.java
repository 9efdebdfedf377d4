package io.platen.benchmarks.dag;

import io.platen.apex.embedded.EmbeddedApex;
import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Figures;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.benchmarks.process.Fingerprint;
import io.platen.benchmarks.process.Processes;
import io.platen.source.Folder;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times each {@link Pipeline} once, from the start of its JVM to the end. */
public final class DagContests {
  private final Workload ads;
  private final int copies;
  private final Contest contest;

  DagContests(String name, Workload ads, int copies) {
    this.ads = ads;
    this.copies = copies;
    contest = new Contest("DAG " + name, copies * ads.records());
  }

  public static List<Contest> all() {
    var small = new DagContests("100 ads", Workloads.ad().small(), 1);
    small.add(Pipeline.ROWS);
    small.add(Pipeline.MALHAR);

    var large = new DagContests("15 million ads", Workloads.ad(), 750);
    large.add(Pipeline.ROWS).target(Target.times(20));
    large.add(Pipeline.OBJECTS);
    large.add(Pipeline.CONTAINERS);
    large.add(Pipeline.MALHAR);

    var divided = new DagContests("40 million ads", Workloads.ad(), 2000);
    divided.add(Pipeline.ROWS);
    divided.add(Pipeline.ROWS_TWICE).target(new Target.Faster(1.7, Pipeline.ROWS.title()));
    divided.add(Pipeline.JOB);
    divided.add(Pipeline.JOB_TWICE).target(new Target.Faster(1.7, Pipeline.JOB.title()));
    return List.of(small.contest, large.contest, divided.contest);
  }

  private Contest add(Pipeline pipeline) {
    Role role = pipeline == Pipeline.MALHAR ? Role.PEER : Role.PLATEN;
    return contest.add(pipeline.title(), role, folder -> measure(pipeline, folder));
  }

  /** Throws unless the output holds every value. */
  Figures measure(Pipeline pipeline, Path folder) throws IOException, InterruptedException {
    Path input =
        Processes.repeat(folder.resolve("in"), "", ads.sample(ads.records()).lines(), copies);
    Path output = folder.resolve("out");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(EmbeddedApex.JVM_OPTIONS.split(" ", -1)));
    command.addAll(List.of("-Xmx2g", "-XX:+UseSerialGC", "-Duser.timezone=UTC"));
    command.addAll(
        List.of(Processes.heapLog(folder), "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Pipeline.class.getName(), pipeline.name()));
    command.addAll(List.of("" + input, "" + output, "" + contest.records()));
    try {
      Figures figures = Processes.run(new ProcessBuilder(command), folder, contest.records());
      Contest.expect("output", fingerprint(output), Fingerprint.of(ads.csv(), copies));
      return figures;
    } finally {
      Folder.of(folder).delete("out");
    }
  }

  private Fingerprint fingerprint(Path output) throws IOException {
    String header = ads.csvHeader();
    var found = new Fingerprint(0, 0);
    for (Source file : Sources.matching(output + "/**/*.csv")) {
      try (Stream<String> lines = Files.lines(Path.of(file.name()))) {
        found = found.plus(Fingerprint.of(lines.filter(line -> !line.equals(header))));
      }
    }
    return found;
  }
}
