package io.platen.apex.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.FILE;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DAG.Locality;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.Operator;
import com.datatorrent.common.util.BaseOperator;
import io.platen.apex.FlatFileWriter;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddedApexTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 200).boxed().toList();
  private static final AtomicBoolean THROWN = new AtomicBoolean();

  private static final AtomicInteger CHECKPOINTS = new AtomicInteger();

  private final Feed<Integer> feed = Feed.of(NUMBERS).perWindow(10);
  private final Collector<Integer> sink = new Collector<>();

  enum Fault {
    NONE,
    SETUP,
    TEARDOWN,
    EXCEPTION,
    EXCEPTION_ONCE,
    ERROR
  }

  static final class Relay extends BaseOperator {
    Fault fault;
    public final transient DefaultOutputPort<Integer> out = new DefaultOutputPort<>();
    public final transient DefaultInputPort<Integer> in =
        new DefaultInputPort<>() {
          @Override
          public void process(Integer number) {
            if (number == 150) {
              if (fault == Fault.ERROR) {
                throw new AssertionError("not 150");
              }
              if (fault == Fault.EXCEPTION
                  || (fault == Fault.EXCEPTION_ONCE && !THROWN.getAndSet(true))) {
                throw new IllegalStateException("outer", new ArithmeticException("not 150"));
              }
            }
            out.emit(number);
          }
        };

    @Override
    public void teardown() {
      if (fault == Fault.TEARDOWN) {
        throw new IllegalStateException("cannot close");
      }
    }

    @Override
    public void setup(OperatorContext context) {
      if (fault == Fault.SETUP) {
        throw new IllegalArgumentException("bad setting");
      }
    }
  }

  private EmbeddedApex application(Fault fault) {
    return EmbeddedApex.of(
            (dag, conf) -> {
              Relay relay = dag.addOperator("relay", new Relay());
              relay.fault = fault;
              dag.addStream("a", dag.addOperator("feed", feed).out, relay.in);
              dag.addStream("b", relay.out, dag.addOperator("sink", sink).in);
            })
        .timeout(Duration.ofMinutes(1));
  }

  @Test
  void runsToTheEndAndLeavesNoFiles() {
    try (RunningApplication running = application(Fault.NONE).start()) {
      Path directory = Path.of(URI.create(running.directory()));
      assertThat(directory).isDirectory();
      running.await();
      assertThat(directory).doesNotExist();
    }
    assertThat(sink.all()).isEqualTo(NUMBERS);
  }

  @Test
  void namesTheOperatorAndTheInnermostCause() {
    assertThatThrownBy(application(Fault.EXCEPTION)::run)
        .isInstanceOf(ApplicationFailedException.class)
        .hasMessage("operator \"relay\" failed: java.lang.ArithmeticException: not 150");
  }

  @Test
  void reportsAFailureInSetup() {
    assertThatThrownBy(application(Fault.SETUP)::run)
        .hasMessage("operator \"relay\" failed: java.lang.IllegalArgumentException: bad setting");
  }

  @Test
  void reportsAFailureInTeardown() {
    assertThatThrownBy(application(Fault.TEARDOWN)::run)
        .hasMessageStartingWith("operator \"relay\" failed in deactivate or teardown");
  }

  @Test
  void anErrorEndsTheRunAndNotTheJvm() {
    assertThatThrownBy(application(Fault.ERROR)::run)
        .hasMessage("operator \"relay\" failed: java.lang.AssertionError: not 150");
  }

  @Test
  void recoversFromAToleratedFailure() {
    feed.endless();
    try (RunningApplication running =
        application(Fault.EXCEPTION_ONCE).tolerateFailures(1).start()) {
      running.awaitUntil(() -> sink.kept().size() == NUMBERS.size());
      assertThat(running.failures()).isEqualTo(1);
    }
    assertThat(sink.kept()).isEqualTo(NUMBERS);
  }

  @Test
  void recoversFromAKilledContainer() {
    feed.endless();
    try (RunningApplication running = application(Fault.NONE).start()) {
      running.awaitUntil(() -> sink.count() > 50);
      assertThat(running.kill("relay")).isTrue();
      assertThat(running.kill("feed")).isTrue();
      feed.end();
      running.await();
    }
    assertThat(sink.kept()).isEqualTo(NUMBERS);
  }

  /** The source goes back to its start, and then ends long before the others' checkpoints. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSourceThatEndsSoonerOnceRestoredStillEndsTheRest(boolean inThread, @TempDir Path out) {
    Feed<String> source = Feed.of(List.of("a")).endless();
    var application =
        EmbeddedApex.of(
                (dag, conf) -> {
                  var relay = dag.addOperator("relay", new Checkpointed());
                  var writer = dag.addOperator("writer", new FlatFileWriter());
                  writer.setFilePath(out.toString());
                  dag.addStream("a", dag.addOperator("feed", source).out, relay.in);
                  dag.addStream("b", relay.out, writer.in)
                      .setLocality(inThread ? Locality.THREAD_LOCAL : null);
                })
            .set("dt.attr.CHECKPOINT_WINDOW_COUNT", "2")
            .set("dt.operator.feed.attr.CHECKPOINT_WINDOW_COUNT", "100000")
            .timeout(Duration.ofMinutes(1));
    CHECKPOINTS.set(0);
    try (RunningApplication running = application.start()) {
      running.awaitUntil(() -> CHECKPOINTS.get() > 5);
      assertThat(running.kill("feed")).isTrue();
      source.end();
      running.await();
    }
    assertThat(out.toFile().listFiles())
        .singleElement(FILE)
        .hasName("part-0-00000.txt")
        .hasContent("a");
  }

  static final class Checkpointed extends BaseOperator
      implements Operator.CheckpointNotificationListener {
    public final transient DefaultOutputPort<String> out = new DefaultOutputPort<>();
    public final transient DefaultInputPort<String> in =
        new DefaultInputPort<>() {
          @Override
          public void process(String text) {
            out.emit(text);
          }
        };

    @Override
    public void beforeCheckpoint(long windowId) {}

    @Override
    public void checkpointed(long windowId) {
      CHECKPOINTS.incrementAndGet();
    }

    @Override
    public void committed(long windowId) {}
  }

  static final class NoDefaultConstructor {
    NoDefaultConstructor(int unused) {}
  }

  @Test
  void aTupleThatTheEngineCannotReadIsAFailureAndNotAHang() {
    Feed<Object> source = Feed.of(List.of(new NoDefaultConstructor(1)));
    var application =
        EmbeddedApex.of(
            (dag, conf) ->
                dag.addStream(
                    "s",
                    dag.addOperator("feed", source).out,
                    dag.addOperator("sink", new Collector<>()).in));
    assertThatThrownBy(application.timeout(Duration.ofMinutes(1))::run)
        .hasMessageContaining("\"sink\" was sent a tuple that the engine's codec cannot read");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void listensOnLoopbackOnly() throws IOException {
    feed.endless();
    Set<String> before = listeningAddresses();
    try (RunningApplication running = application(Fault.NONE).start()) {
      running.awaitUntil(() -> sink.count() > 0);
      Set<String> opened = listeningAddresses();
      opened.removeAll(before);
      assertThat(opened).hasSize(3).allMatch(address -> address.contains("0100007F:"));
    }
  }

  /** This process's listening sockets, as the kernel spells them: 127.0.0.1 is 0100007F. */
  private static Set<String> listeningAddresses() throws IOException {
    Set<String> sockets = new HashSet<>();
    for (File descriptor : new File("/proc/self/fd").listFiles()) {
      try {
        sockets.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      } catch (IOException closedMeanwhile) {
        // Then it is not one of the servers.
      }
    }
    Set<String> addresses = new HashSet<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] columns = line.strip().split("\\s+", -1);
        if (columns[3].equals("0A") && sockets.contains("socket:[" + columns[9] + "]")) {
          addresses.add(columns[1]);
        }
      }
    }
    return addresses;
  }

  public static void main(String[] arguments) {
    EmbeddedApex.of((dag, conf) -> {}).run();
  }

  @Test
  void withoutTheJvmOptionsItSaysWhichAreNeeded() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .redirectErrorStream(true)
            .start();
    assertThat(java.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .contains(EmbeddedApex.JVM_OPTIONS);
    assertThat(java.waitFor()).isEqualTo(1);
  }

  @Test
  void timesOut() {
    feed.endless();
    assertThatThrownBy(application(Fault.NONE).timeout(Duration.ofMillis(100))::run)
        .hasMessage("the application was still running after 100 ms");
  }

  @Test
  void refusesAnInvalidDag() {
    assertThatThrownBy(EmbeddedApex.of((dag, conf) -> dag.addOperator("sink", sink))::run)
        .isInstanceOf(ApplicationFailedException.class)
        .hasMessageContaining("cannot start")
        .hasMessageContaining("sink.in");
  }
}
