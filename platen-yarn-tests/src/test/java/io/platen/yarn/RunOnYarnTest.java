package io.platen.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code platen run --yarn}, as a user calls it. */
class RunOnYarnTest {
  private static final int RECORDS_A_BLOCK = 100;
  private static final Path SCHEMA = MiniCluster.HOME.resolve("ads.json");
  private static MiniCluster cluster;

  private String name;
  private Ads ads;
  private Process platen;

  @BeforeAll
  static void startCluster() throws Exception {
    cluster = new MiniCluster();
    Files.writeString(SCHEMA, Ads.SCHEMA);
    // Four blocks a second, so that there is a mid-run to strike in.
    Files.writeString(
        MiniCluster.CONFIGURATION.resolve("dt-site.xml"),
        """
        <configuration><property>
          <name>dt.operator.cutter.prop.blocksThreshold</name><value>1</value>
        </property></configuration>
        """);
  }

  @AfterEach
  void killLeftovers() throws Exception {
    cluster.killAll();
  }

  @AfterAll
  static void stopCluster() {
    cluster.close();
  }

  private Deployment start(String name, int blocks, String... options) throws Exception {
    this.name = name;
    ads = new Ads(cluster.files(), blocks * RECORDS_A_BLOCK);
    ads.write("/" + name + "/ads.txt");
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-jar",
                "../platen-cli/target/platen.jar",
                "run",
                "--yarn"));
    command.addAll(List.of("--schema", SCHEMA.toString(), "--output", "/" + name + "/out"));
    command.addAll(List.of("--partitions", "2"));
    command.addAll(List.of("--block-size", String.valueOf(RECORDS_A_BLOCK * Ads.LINE_BYTES)));
    command.addAll(List.of(options));
    command.add("/" + name + "/ads.txt");
    platen = MiniCluster.client(name, command);
    return Deployment.next(cluster, platen);
  }

  private int blocksDone() throws IOException {
    return list("out/.platen-work/records/*").size() + list("out/records/*").size();
  }

  private List<String> list(String glob) throws IOException {
    FileStatus[] found =
        cluster.files().globStatus(new org.apache.hadoop.fs.Path("/" + name, glob));
    return List.of(found).stream().map(file -> file.getPath().getName()).toList();
  }

  private String awaitOutput(int status) throws Exception {
    Deployment.await("the command to end", () -> !platen.isAlive());
    String output = Files.readString(MiniCluster.HOME.resolve(name + ".log"));
    assertThat(platen.exitValue()).as(output).isEqualTo(status);
    return output;
  }

  private void assertComplete() throws Exception {
    assertThat(awaitOutput(1)).contains("running", "records from 1 file", "problems are in");
    assertThat(list("out/*")).containsExactly("errors", "manifest.json", "records");
    ads.assertEachOnce("/" + name + "/out/records", "/" + name + "/out/errors");
    assertThat(cluster.unfinished()).isEmpty();
  }

  @Test
  void readsAndWritesHdfsAndLeavesNothingElse() throws Exception {
    Deployment job = start("plain", 10);
    assertComplete();
    assertThat(job.status()).isEqualTo(FinalApplicationStatus.SUCCEEDED);
    assertThat(list("/user/*/datatorrent/apps/*")).doesNotContain(job.id().toString());
  }

  @Test
  void writesParquet() throws Exception {
    start("parquet", 2, "--to", "parquet");
    assertThat(awaitOutput(1)).contains("171 records from 1 file");
    assertThat(list("out/records/*.parquet")).hasSize(2);
  }

  @Test
  void survivesTheLossOfEachContainerInMidRun() throws Exception {
    Deployment job = start("mid-run", 800);
    for (String victim : List.of("reader", "committer", "cutter", Deployment.MASTER, "writer")) {
      Deployment.await("all to run", () -> job.isHealthy() || !platen.isAlive());
      int done = blocksDone();
      Deployment.await("progress", () -> blocksDone() > done + 4 || !platen.isAlive());
      assertThat(job.processes("reader")).hasSize(2);
      job.kill(victim);
      assertThat(blocksDone()).isLessThan(800);
    }
    assertComplete();
  }

  @ParameterizedTest
  @ValueSource(strings = {"writer", "committer", Deployment.MASTER})
  void survivesALossJustAsTheInputEnds(String victim) throws Exception {
    Deployment job = start("end-" + victim.replace(' ', '-'), 160);
    Deployment.await("the last blocks", () -> blocksDone() >= 159 || !platen.isAlive());
    assertThat(job.tryToKill(victim)).isTrue();
    assertComplete();
  }

  @Test
  void aJobThatCannotGoOnEndsWithItsCause() throws Exception {
    Deployment job = start("doomed", 2);
    cluster.files().delete(new org.apache.hadoop.fs.Path("/doomed/out/.platen-work/inputs"), false);
    assertThat(awaitOutput(1))
        .contains("operator \"cutter\" failed", "inputs")
        .doesNotContain("\tat ");
    assertThat(job.status()).isEqualTo(FinalApplicationStatus.FAILED);
    assertThat(list("out/*")).isEmpty();
  }

  @Test
  void stoppingTheCommandStopsTheJob() throws Exception {
    Deployment job = start("stopped", 400);
    Deployment.await("progress", () -> blocksDone() > 0 || !platen.isAlive());
    platen.destroy();
    Deployment.await("the command to end", () -> !platen.isAlive());
    assertThat(job.status()).isEqualTo(FinalApplicationStatus.KILLED);
    assertThat(list("out/*")).isEmpty();
  }
}
