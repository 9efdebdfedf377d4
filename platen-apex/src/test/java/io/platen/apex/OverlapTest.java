package io.platen.apex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.datatorrent.api.Attribute.AttributeMap.DefaultAttributeMap;
import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.Operator;
import com.datatorrent.common.util.FSStorageAgent;
import io.platen.apex.custom.CustomReader;
import io.platen.apex.custom.ReaderContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator is restored after window 4, and the one before it in its thread after window 2. */
class OverlapTest {
  @TempDir Path root;

  @Test
  void aWriterWritesEachRecordOnce() throws IOException {
    var first = new FlatFileWriter();
    first.setFilePath(root.resolve("out").toString());
    first.setup(restoredAfter(-1));
    feed(first, 1, 4, first.in::process);
    first.beforeCheckpoint(4);
    FlatFileWriter second = copy(first);
    feed(first, 5, 5, first.in::process);
    first.teardown();

    second.setup(restoredAfter(4));
    second.in.setConnected(true);
    feed(second, 3, 4, second.in::process);
    second.beforeCheckpoint(4);
    feed(second, 5, 6, second.in::process);
    second.in.setConnected(false);
    second.teardown();

    assertThat(linesIn("out")).containsExactly("w1", "w2", "w3", "w4", "w5", "w6");
  }

  @Test
  void aParserKeepsAndCountsEachRejectOnce() throws IOException {
    var first = new FixedWidthParser();
    first.setJsonSchema("{fields: [{name: 'n', type: 'Integer', length: 2}]}");
    first.setMaxErrors(6);
    first.setup(restoredAfter(-1));
    feed(first, 1, 4, text -> first.in.process(text.getBytes(UTF_8)));
    FixedWidthParser second = copy(first);
    first.teardown();

    second.setup(restoredAfter(4));
    feed(second, 3, 6, text -> second.in.process(text.getBytes(UTF_8)));
    second.teardown();

    assertThat(linesIn("rejects")).hasSize(6).doesNotHaveDuplicates();
  }

  public static class Collector implements CustomReader {
    static final List<Object> RECEIVED = new ArrayList<>();

    @Override
    public void receive(int port, Object tuple, ReaderContext context) {
      RECEIVED.add(tuple);
    }

    @Override
    public boolean step(ReaderContext context) {
      return false;
    }
  }

  @Test
  void customCodeGetsEachTupleOnceEvenBeforeAnyWindowBegins() {
    var reader = new CustomJavaReader();
    reader.setAlgorithmClass(Collector.class.getName());
    reader.setup(restoredAfter(4));
    reader.in1.setConnected(true);
    reader.activate(restoredAfter(4));
    reader.in1.process("rest");
    feed(reader, 3, 5, reader.in1::process);

    assertThat(Collector.RECEIVED).containsExactly("rest", "w5");
  }

  private static void feed(Operator operator, long from, long to, Consumer<String> port) {
    for (long window = from; window <= to; window++) {
      operator.beginWindow(window);
      port.accept("w" + window);
      operator.endWindow();
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> T copy(T operator) {
    var bytes = new ByteArrayOutputStream();
    FSStorageAgent.store(bytes, operator);
    return (T) FSStorageAgent.retrieve(new ByteArrayInputStream(bytes.toByteArray()));
  }

  private OperatorContext restoredAfter(long window) {
    var attributes = new DefaultAttributeMap();
    attributes.put(DAGContext.APPLICATION_PATH, root.toUri().toString());
    attributes.put(OperatorContext.ACTIVATION_WINDOW_ID, window);
    return new com.datatorrent.stram.engine.OperatorContext(7, "operator", attributes, null);
  }

  private List<String> linesIn(String folder) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(root.resolve(folder))) {
      for (Path file : files.sorted().toList()) {
        if (!file.getFileName().toString().startsWith(".")) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    return lines;
  }
}
