package io.platen.apex.yarn;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.stram.StramClient;
import com.datatorrent.stram.plan.logical.LogicalPlan;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.apex.embedded.ApplicationFailedException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** An application that {@link YarnCluster#submit} has started. Closing this leaves it running. */
public final class YarnApplication implements AutoCloseable {
  private static final String ERROR_EVENT = ":OperatorError:";

  private final StramClient client;
  private final String id;
  private final Path directory;
  private final Configuration configuration;

  YarnApplication(StramClient client, LogicalPlan dag, Configuration configuration) {
    this.client = client;
    this.id = dag.getValue(DAGContext.APPLICATION_ID);
    this.directory = new Path(dag.getValue(DAGContext.APPLICATION_PATH));
    this.configuration = configuration;
  }

  /** Returns YARN's name for it, such as {@code application_1700000000000_0001}. */
  public String id() {
    return id;
  }

  /** Returns YARN's state in lower case, such as {@code accepted} or {@code running}. */
  public String state() {
    return report().getYarnApplicationState().name().toLowerCase(Locale.ROOT);
  }

  /**
   * Tells whether it has ended well.
   *
   * @throws ApplicationFailedException if it has failed or been killed
   */
  public boolean hasEnded() {
    ApplicationReport report = report();
    FinalApplicationStatus status = report.getFinalApplicationStatus();
    if (status == FinalApplicationStatus.KILLED) {
      throw new ApplicationFailedException(id + " was killed", null);
    }
    if (status == FinalApplicationStatus.FAILED) {
      String diagnostics = report.getDiagnostics().strip().replaceAll("\\s+", " ");
      throw lastOperatorFailure()
          .orElseGet(() -> new ApplicationFailedException(id + " failed: " + diagnostics, null));
    }
    return status != FinalApplicationStatus.UNDEFINED;
  }

  /** Kills it, if it is still running. */
  public void kill() {
    try {
      client.killApplication();
    } catch (IOException | YarnException e) {
      throw ApplicationFailedException.because("cannot kill " + id, e);
    }
  }

  /** Deletes the jars, checkpoints and events that Apex keeps for it on the cluster. */
  public void deleteDirectory() throws IOException {
    directory.getFileSystem(configuration).delete(directory, true);
  }

  @Override
  public void close() {
    client.stop();
  }

  private ApplicationReport report() {
    try {
      return client.getApplicationReport();
    } catch (IOException | YarnException e) {
      throw ApplicationFailedException.because("lost touch with " + id, e);
    }
  }

  /** YARN knows only that the master gave up. What the operator threw is among the events. */
  private Optional<ApplicationFailedException> lastOperatorFailure() {
    try {
      FileSystem fs = directory.getFileSystem(configuration);
      JsonNode last = null;
      for (FileStatus part : fs.globStatus(new Path(directory, "events/part*.txt"))) {
        try (var events =
            new BufferedReader(
                new InputStreamReader(fs.open(part.getPath()), StandardCharsets.UTF_8))) {
          for (String event : events.lines().filter(e -> e.contains(ERROR_EVENT)).toList()) {
            last = new ObjectMapper().readTree(event.substring(event.indexOf('{')));
          }
        }
      }
      return Optional.ofNullable(last)
          .map(
              event ->
                  ApplicationFailedException.inOperator(
                      '"' + event.path("operatorName").asText() + '"',
                      event.path("errorMessage").asText()));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
