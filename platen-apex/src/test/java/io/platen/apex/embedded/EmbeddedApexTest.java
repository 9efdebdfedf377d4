package io.platen.apex.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.common.util.BaseOperator;
import io.platen.apex.testing.Collector;
import io.platen.apex.testing.Feed;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EmbeddedApexTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 200).boxed().toList();
  private static final AtomicBoolean THROWN = new AtomicBoolean();

  private final Feed<Integer> feed = Feed.of(NUMBERS).perWindow(10);
  private final Collector<Integer> sink = new Collector<>();

  enum Fault {
    NONE,
    SETUP,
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
