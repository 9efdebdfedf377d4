package io.platen.benchmarks.dag;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.benchmarks.data.Workloads;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DagContestsTest {
  @TempDir Path directory;

  /** Each takes a JVM of its own, so only one of each kind is tried. */
  @ParameterizedTest
  @EnumSource(names = {"MALHAR", "CONTAINERS", "JOB_TWICE"})
  void writesWhatTheGeneratorMade(Pipeline pipeline) throws Exception {
    var contests = new DagContests("test", Workloads.ad().small(), 10);
    assertThat(contests.measure(pipeline, directory).bytes()).isPositive();
  }
}
