package io.platen.yarn;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** FlatFileReader on HDFS, with its ledger and its rejects there too. */
class WatchOnYarnTest {
  private MiniCluster cluster;

  @BeforeEach
  void startCluster() throws Exception {
    cluster = new MiniCluster();
  }

  @AfterEach
  void stopCluster() throws Exception {
    cluster.killAll();
    cluster.close();
  }

  private Deployment launch(String output) throws Exception {
    List<String> command =
        List.of(
            System.getProperty("java.home") + "/bin/java",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "-cp",
            "../platen-cli/target/platen.jar",
            "src/test/resources/Watching.java",
            Ads.SCHEMA,
            output);
    return Deployment.next(cluster, MiniCluster.client("watch", command));
  }

  private String rejectsOf(Deployment application) throws IOException {
    return cluster.files().getHomeDirectory()
        + "/datatorrent/apps/"
        + application.id()
        + "/rejects";
  }

  private void awaitLoaded(int files) throws Exception {
    Path entries = new Path("/ledger/v1/content/[^.]*");
    Deployment.await("the ledger", () -> cluster.files().globStatus(entries).length == files);
  }

  private void assertEachOnce(Ads ads, String output, Deployment application) throws Exception {
    Deployment.await("the records", () -> ads.linesIn(output + "/records") >= ads.count() / 7 * 6);
    ads.assertEachOnce(output + "/records", rejectsOf(application));
  }

  @Test
  void eachFileIsLoadedOnceThroughAKillAndANewLaunch() throws Exception {
    FileSystem files = cluster.files();
    var ads = new Ads(files, 4_200);
    files.mkdirs(new Path("/in"));
    Deployment first = launch("/first");
    ads.write("/in/ads.txt");
    Deployment.await("progress", () -> ads.linesIn("/first/records") > 0);
    first.kill("reader");
    awaitLoaded(1);
    assertEachOnce(ads, "/first", first);
    Deployment.await(
        "leftovers to go", () -> files.globStatus(new Path("/first/records/.*")).length == 0);
    cluster.killAll();

    var more = new Ads(files, 700);
    more.write("/more.txt");
    try (var zip = new ZipOutputStream(files.create(new Path("/in/more.zip")));
        InputStream in = files.open(new Path("/more.txt"))) {
      zip.putNextEntry(new ZipEntry("more.txt"));
      in.transferTo(zip);
    }
    Deployment second = launch("/second");
    awaitLoaded(2);
    assertEachOnce(more, "/second", second);
  }
}
