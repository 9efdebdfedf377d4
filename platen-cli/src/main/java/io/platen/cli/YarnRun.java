package io.platen.cli;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Context.PortContext;
import com.datatorrent.api.DAG;
import io.platen.apex.embedded.ApplicationFailedException;
import io.platen.apex.fs.Locations;
import io.platen.apex.job.Job;
import io.platen.apex.job.JobSettings;
import io.platen.apex.job.Manifest;
import io.platen.apex.yarn.YarnApplication;
import io.platen.apex.yarn.YarnCluster;
import io.platen.schema.Schema;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.apex.common.util.JarHelper;
import org.jspecify.annotations.Nullable;

/** Runs the job of {@code platen run} on the cluster that {@code HADOOP_CONF_DIR} names. */
final class YarnRun {
  private static final long POLL_MILLIS = 1_000;
  private static final int POLLS_FOR_CLEAN_END = 30;
  private static final int POLLS_FOR_CONTAINERS = 4;

  private final Streams streams;
  private final YarnCluster cluster;
  private volatile @Nullable YarnApplication running;

  YarnRun(Streams streams) {
    String directory = System.getenv("HADOOP_CONF_DIR");
    if (directory == null || directory.isBlank()) {
      throw new IllegalArgumentException(
          "--yarn needs HADOOP_CONF_DIR, the directory of the cluster's core-site.xml and yarn-site.xml");
    }
    this.streams = streams;
    this.cluster = YarnCluster.describedIn(Path.of(directory));
    // Hadoop's own shutdown hook would close the file system before ours has cleaned up.
    cluster.configuration().setBoolean("fs.automatic.close", false);
  }

  /** Names with no scheme are on the cluster's default file system. */
  Locations locations() {
    return new Locations(cluster.configuration());
  }

  /** Returns once the results are in place. Whatever happens, the application does not live on. */
  Manifest run(Job job, JobSettings settings) throws IOException {
    // The name goes onto a command line on the nodes, so the user's text stays out of it.
    String name = "platen-run-" + Integer.toHexString(settings.output().hashCode());
    try (YarnApplication application =
        cluster.submit(
            (dag, configuration) -> {
              job.populateDAG(dag, configuration);
              setDefaults(dag);
            },
            name,
            Stream.concat(jarsOfFormat(settings).stream(), addedJars().stream()).toList())) {
      running = application;
      try {
        follow(application, job);
      } finally {
        stop();
      }
      application.deleteDirectory();
      return job.manifest();
    }
  }

  /** Ends the application, if one runs. Any thread may call this, and must before it cleans up. */
  synchronized void stop() throws IOException {
    YarnApplication application = running;
    running = null;
    if (application == null) {
      return;
    }
    boolean endedWell = false;
    try {
      endedWell = application.state().equals("finished");
    } finally {
      application.kill();
      // A node learns of the end at its next heartbeat, and until then its containers write on.
      for (int i = 0; !endedWell && i < POLLS_FOR_CONTAINERS; i++) {
        pause();
      }
    }
    if (Failures.isShuttingDown()) {
      application.deleteDirectory();
    }
  }

  private void follow(YarnApplication application, Job job) throws IOException {
    String shown = "";
    for (boolean ended = false; !job.isDone(); ended = application.hasEnded()) {
      if (ended) {
        throw new ApplicationFailedException(application.id() + " ended with no results", null);
      }
      String status = application.id() + ": " + application.state() + ", " + job.progress();
      if (!status.equals(shown) && !job.isDone()) {
        streams.complain(status);
        shown = status;
      }
      pause();
    }
    // Left to itself it ends at its next commit, and YARN records a success. If a container dies
    // just then, Apex waits for ever, but the results are safe.
    for (int i = 0; i < POLLS_FOR_CLEAN_END && application.state().equals("running"); i++) {
      pause();
    }
  }

  /** Apex's own are made for endless streams. Those in {@code dt-site.xml} replace these. */
  private static void setDefaults(DAG dag) {
    dag.setAttribute(DAGContext.STREAMING_WINDOW_SIZE_MILLIS, 250);
    dag.setAttribute(DAGContext.CHECKPOINT_WINDOW_COUNT, 8);
    dag.setAttribute(OperatorContext.MEMORY_MB, 512);
    dag.setAttribute(OperatorContext.RECOVERY_ATTEMPTS, 3);
    for (DAG.OperatorMeta operator : dag.getAllOperatorsMeta()) {
      for (DAG.OutputPortMeta port : operator.getOutputStreams().keySet()) {
        port.getAttributes().put(PortContext.BUFFER_MEMORY_MB, 32);
      }
    }
  }

  /** A format from outside the core brings libraries, which lie beside its jar. */
  private static List<Path> jarsOfFormat(JobSettings settings) throws IOException {
    var finder = new JarHelper();
    String jar = finder.getJar(settings.format().getClass());
    if (jar.equals(finder.getJar(Schema.class))) {
      return List.of();
    }
    try (Stream<Path> siblings = Files.list(Path.of(jar).getParent())) {
      return siblings
          .filter(file -> file.getFileName().toString().matches("(?!hadoop-).*\\.jar"))
          .toList();
    }
  }

  /** Those of PLATEN_CLASSPATH, such as a store's connector, which the containers need too. */
  private static List<Path> addedJars() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .skip(1)
        .filter(entry -> System.getenv("PLATEN_CLASSPATH") != null && entry.endsWith(".jar"))
        .map(Path::of)
        .toList();
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(POLL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while the job ran");
    }
  }
}
