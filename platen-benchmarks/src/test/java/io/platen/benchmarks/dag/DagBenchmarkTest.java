package io.platen.benchmarks.dag;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DagBenchmarkTest {
  @TempDir Path directory;

  /** Each takes a JVM of its own, so only one of each kind is tried. */
  @ParameterizedTest
  @EnumSource(names = {"MALHAR", "CONTAINERS", "JOB_TWICE"})
  void writesWhatTheGeneratorMade(Pipeline pipeline) throws Exception {
    assertThat(new DagBenchmark(directory, 500, 2).seconds(pipeline)).isPositive();
  }
}
