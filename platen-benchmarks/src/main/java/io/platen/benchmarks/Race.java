package io.platen.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The one JMH benchmark: times a contender, in a JVM of its own. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Race {
  @Param("read ad: Platen")
  public String id = "";

  private Contender contender = sink -> {};

  @Setup
  public void prepare() throws Exception {
    contender = Contests.prepare(id);
  }

  @Benchmark
  public void run(Blackhole blackhole) throws Exception {
    contender.run(blackhole::consume);
  }

  /** The median of five short iterations, after a warm-up. */
  static Figures measure(Contest contest, Contest.Entry entry, int forks) throws RunnerException {
    List<String> options = new ArrayList<>(List.of("-Xms1g", "-Xmx1g"));
    options.addAll(contest.jvmOptions());
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(Race.class.getName())
                    .param("id", contest.id(entry))
                    .forks(forks)
                    .operationsPerInvocation(contest.records())
                    .jvmArgsAppend(options.toArray(String[]::new))
                    .warmupIterations(4)
                    .warmupTime(TimeValue.milliseconds(600))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.milliseconds(200))
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Figures(
        result.getPrimaryResult().getStatistics().getPercentile(50),
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
            .getStatistics()
            .getPercentile(50));
  }
}
