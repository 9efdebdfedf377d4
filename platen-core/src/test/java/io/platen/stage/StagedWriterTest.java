package io.platen.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.platen.format.Csv;
import io.platen.format.Formatter;
import io.platen.internal.files.Disk;
import io.platen.internal.write.Rolling;
import io.platen.internal.write.stage.Destination;
import io.platen.internal.write.stage.Launch;
import io.platen.internal.write.stage.StagedWriter;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagedWriterTest {
  private static final Schema SCHEMA =
      Schema.parse("{\"fields\": [{\"name\": \"n\", \"type\": \"Long\", \"length\": 9}]}");
  private static final long NO_LIMIT = Long.MAX_VALUE;
  private static final Rolling NEVER = new Rolling(NO_LIMIT, NO_LIMIT, NO_LIMIT, 100);
  private static final Rolling EVERY_TWO = new Rolling(NO_LIMIT, 2, NO_LIMIT, 100);

  @TempDir Path root;
  private Path directory;
  private Folder folder;
  private Rolling rolling = NEVER;
  private final List<String> calls = new ArrayList<>();
  private boolean gzip;
  private Launch launch = new Launch("ads", "first");
  private Supplier<Formatter> formatters = () -> new Csv().create(SCHEMA);

  @BeforeEach
  void chooseDirectory() {
    directory = root.resolve("out");
    // Thousands of files would each wait for the disk.
    folder = replacing(Folder.of(directory), "sync", () -> null);
  }

  @Test
  void aFileAppearsOnlyOnceItsWindowIsCommitted() throws IOException {
    rolling = EVERY_TWO;
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1, 2, 3);
      writer.checkpoint(1);
      writer.commit(0);
      assertThat(published()).isEmpty();
      writer.commit(1);
      assertThat(published()).containsExactly(Map.entry("a-0", "n\n1\n2\n"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRestoredFileGoesOnFromItsCheckpoint(boolean compressed) throws IOException {
    gzip = compressed;
    StagedWriter killed = writer("a", -1);
    window(killed, 1, 1, 2);
    String checkpoint = killed.checkpoint(1);
    window(killed, 2, 3, 4);
    killed.checkpoint(2);

    try (StagedWriter writer = writer("a", 1, checkpoint)) {
      // One that has not noticed its end does no harm.
      window(killed, 3, 99);
      killed.checkpoint(3);
      window(writer, 2, 3, 4);
      writer.end();
    }
    assertThat(published()).containsExactly(Map.entry("a-0", "n\n1\n2\n3\n4\n"));
    assertThat(hidden()).isEmpty();
  }

  @Test
  void aNewLaunchDoesNotPassOverWhatAnEarlierOneLeftUnpublished() throws IOException {
    killAfterOneWindow();
    launch = new Launch("another writer", "second");
    writer("b", -1).close();
    launch = new Launch("ads", "second");
    assertThatThrownBy(() -> writer("b", -1)).hasMessageContaining(hidden().get(0).toString());
  }

  @Test
  void aKeyThatNeedsEscapesComesBackFromACheckpoint() throws IOException {
    String key = "\"\\\t";
    String checkpoint;
    try (StagedWriter writer = writer("a", -1)) {
      writer.beginWindow(1);
      writer.write(key, row(1));
      writer.endWindow();
      checkpoint = writer.checkpoint(1);
    }
    try (StagedWriter writer = writer("a", 1, checkpoint)) {
      writer.end();
    }
    assertThat(published()).containsExactly(Map.entry("a" + key + "-0", "n\n1\n"));
  }

  @Test
  void aDamagedOrLaterCheckpointIsRefused() throws IOException {
    String checkpoint = killAfterOneWindow();
    assertThatThrownBy(() -> writer("a", 1, checkpoint.replace("\"length\"", "\"other\"")))
        .hasMessage("the writer's checkpoint is damaged: it has no \"length\"");
    assertThatThrownBy(() -> writer("a", 1, checkpoint.replace("\"version\":1", "\"version\":2")))
        .hasMessageContaining("version 2, which needs a later Platen");
  }

  @Test
  void aFileThatGoesToTheDiskWhileItIsWrittenIsWhole() throws IOException {
    folder = Folder.of(directory);
    int records = 2_000_000;
    try (StagedWriter writer = writer("a", -1)) {
      Row row = row(123_456_789);
      writer.beginWindow(1);
      for (int i = 0; i < records; i++) {
        writer.write("", row);
      }
      writer.end();
    }
    assertThat(directory.resolve("a-0")).hasSize(2 + 10L * records);
    assertThat(hidden()).isEmpty();
  }

  @Test
  void aShortTemporaryFileIsRefused() throws IOException {
    String checkpoint = killAfterOneWindow();
    Files.writeString(hidden().get(0), "n\n1");
    assertThatThrownBy(() -> writer("a", 1, checkpoint))
        .hasMessageContaining("has 3 bytes, but 6 were written");
    assertThat(hidden()).hasSize(1);
  }

  @Test
  void aTemporaryFileThatIsMissingAtRecoveryIsRefused() throws IOException {
    String checkpoint = killAfterOneWindow();
    Files.delete(hidden().get(0));
    assertThatThrownBy(() -> writer("a", 1, checkpoint)).hasMessageContaining("has vanished");
  }

  @Test
  void anOpenFileThatIsDeletedFailsTheCheckpoint() throws IOException {
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1);
      Files.delete(hidden().get(0));
      assertThatThrownBy(() -> writer.checkpoint(1)).hasMessageContaining("has vanished");
    }
  }

  @Test
  void aFinishedFileThatIsDeletedFailsTheCommit() throws IOException {
    rolling = EVERY_TWO;
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1, 2);
      writer.checkpoint(1);
      Files.delete(hidden().get(0));
      assertThatThrownBy(() -> writer.commit(1)).hasMessageContaining("has vanished");
    }
  }

  @Test
  void aPublishedFileMayBeTakenAwayBeforeARecovery() throws IOException {
    rolling = EVERY_TWO;
    StagedWriter killed = writer("a", -1);
    window(killed, 1, 1, 2);
    String checkpoint = killed.checkpoint(1);
    killed.commit(1);
    Files.delete(directory.resolve("a-0"));

    try (StagedWriter writer = writer("a", 1, checkpoint)) {
      window(writer, 2, 3);
      writer.end();
    }
    assertThat(published()).containsExactly(Map.entry("a-1", "n\n3\n"));
  }

  @Test
  void aReplayAfterTheEndWritesNothingTwice() throws IOException {
    StagedWriter killed = writer("a", -1);
    window(killed, 1, 1);
    String checkpoint = killed.checkpoint(1);
    window(killed, 2, 2);
    killed.end();

    try (StagedWriter writer = writer("a", 1, checkpoint)) {
      window(writer, 2, 2);
      window(writer, 3, 3);
      writer.end();
    }
    assertThat(published())
        .containsExactly(Map.entry("a-0", "n\n1\n2\n"), Map.entry("a-1", "n\n3\n"));
  }

  @Test
  void anExistingFileIsNeverReplaced() throws IOException {
    Files.writeString(Files.createDirectory(directory).resolve("a-0"), "yesterday's");
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1);
      writer.end();
    }
    assertThat(published())
        .containsExactly(Map.entry("a-0", "yesterday's"), Map.entry("a-1", "n\n1\n"));
  }

  @Test
  void filesGetThePermissionsOfAnyNewFile() throws IOException {
    assumeTrue(root.getFileSystem().supportedFileAttributeViews().contains("posix"));
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1);
      writer.end();
    }
    assertThat(Files.getPosixFilePermissions(directory.resolve("a-0")))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(root.resolve("plain"))));
  }

  @Test
  void aFullDiskIsAFailureThatNamesTheFile() throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full));
    folder =
        replacing(
            folder,
            "create",
            () -> Disk.naming("draft", Files.newOutputStream(full, StandardOpenOption.WRITE)));
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1);
      assertThatThrownBy(() -> writer.checkpoint(1)).hasMessageContaining(".tmp: cannot write: ");
    }
    assertThat(published()).isEmpty();
  }

  @Test
  void aFileIsOnTheDiskBeforeACheckpointOrANameStandsForIt() throws IOException {
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1);
      writer.checkpoint(1);
      assertThat(calls).endsWith("sync");
      calls.clear();
      window(writer, 2, 2);
      writer.end();
    }
    assertThat(calls).containsSubsequence("sync", "rename", "sync");
  }

  @Test
  void theCheckpointDoesNotGrowWithTheFiles() throws IOException {
    rolling = EVERY_TWO;
    try (StagedWriter writer = writer("a", -1)) {
      for (int window = 1; window <= 300; window++) {
        window(writer, window, 1, 2, 3);
        assertThat(writer.checkpoint(window).length()).isLessThan(1_200);
        writer.commit(window - 1);
      }
      assertThat(published().size()).isGreaterThan(400);
      assertThat(Folder.of(root.resolve("notes")).list().size()).isLessThan(8);
    }
  }

  /** Failures, late commits and changes of partitions at random, as the engine would order them. */
  @Test
  void everyRecordIsPublishedOnceWhateverHappens() throws IOException {
    Path top = root;
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed);
      root = top.resolve("seed-" + seed);
      chooseDirectory();
      gzip = random.nextBoolean();
      rolling =
          new Rolling(
              5 + random.nextInt(60),
              1 + random.nextInt(20),
              1 + random.nextInt(9),
              1 + random.nextInt(3));
      formatters = random.nextInt(4) == 0 ? Unresumable::new : () -> new Csv().create(SCHEMA);

      new Engine(random).run();

      List<Long> numbers = new ArrayList<>();
      published()
          .forEach(
              (name, text) -> {
                assertThat(text).startsWith("n\n");
                text.lines().skip(1).map(Long::valueOf).forEach(numbers::add);
              });
      assertThat(numbers.stream().sorted())
          .as("seed " + seed)
          .containsExactlyElementsOf(
              LongStream.range(0, Engine.WINDOWS * Engine.PER_WINDOW).boxed().toList());
      assertThat(hidden()).as("seed " + seed).isEmpty();
    }
  }

  /** Partitions that run at their own pace, and checkpoint after every third window. */
  private final class Engine {
    static final int WINDOWS = 20;
    static final int PER_WINDOW = 5;

    private final Random random;
    private final List<Partition> partitions = new ArrayList<>();
    private int tokens;

    private final class Partition {
      final String token = "t" + tokens++;
      List<String> saved = new ArrayList<>(List.of(StagedWriter.unstarted(token)));
      long savedAt;
      long window;
      StagedWriter writer;

      void restore() throws IOException {
        writer = writer(token, savedAt, saved.toArray(String[]::new));
        window = savedAt;
      }

      void kill() throws IOException {
        if (random.nextBoolean()) {
          writer.close();
        }
      }
    }

    Engine(Random random) {
      this.random = random;
    }

    void run() throws IOException {
      repartition(-1);
      while (partitions.stream().anyMatch(partition -> partition.window < WINDOWS - 1)) {
        Partition partition = partitions.get(random.nextInt(partitions.size()));
        long committed = partitions.stream().mapToLong(each -> each.savedAt).min().orElseThrow();
        int event = random.nextInt(30);
        if (event == 0) {
          repartition(committed);
        } else if (event < 3) {
          partition.kill();
          partition.restore();
        } else if (event < 10) {
          partition.writer.commit(committed);
        } else if (partition.window < WINDOWS - 1) {
          step(partition);
        }
      }
      for (Partition partition : partitions) {
        partition.writer.end();
        if (random.nextBoolean()) {
          partition.restore();
          while (partition.window < WINDOWS - 1) {
            step(partition);
          }
          partition.writer.end();
        }
        partition.writer.close();
      }
    }

    private void step(Partition partition) throws IOException {
      long window = ++partition.window;
      partition.writer.beginWindow(window);
      for (long n = window * PER_WINDOW; n < (window + 1) * PER_WINDOW; n++) {
        if (n % partitions.size() == partitions.indexOf(partition)) {
          partition.writer.write("k" + n % 3, row(n));
        }
      }
      partition.writer.endWindow();
      if (window % 3 == 2) {
        String checkpoint = partition.writer.checkpoint(window);
        if (random.nextInt(5) == 0) {
          // It was killed before the checkpoint was stored.
          partition.restore();
        } else {
          partition.saved = List.of(checkpoint);
          partition.savedAt = window;
        }
      }
    }

    private void repartition(long window) throws IOException {
      List<Partition> next = Stream.generate(Partition::new).limit(1 + random.nextInt(3)).toList();
      for (Partition old : partitions) {
        old.kill();
        next.get(partitions.indexOf(old) % next.size()).saved.addAll(old.saved);
      }
      partitions.clear();
      for (Partition partition : next) {
        partition.savedAt = window;
        partition.restore();
        partitions.add(partition);
      }
    }
  }

  /** Like Parquet, it writes nothing until it is finished. */
  private static final class Unresumable implements Formatter {
    private final StringBuilder text = new StringBuilder();
    private OutputStream target;

    @Override
    public void reset(OutputStream next) {
      target = next;
      text.setLength(0);
    }

    @Override
    public boolean write(Row row) {
      text.append(row.getLong(0)).append('\n');
      return true;
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
      target.write(("n\n" + text).getBytes(UTF_8));
    }
  }

  private String killAfterOneWindow() throws IOException {
    try (StagedWriter writer = writer("a", -1)) {
      window(writer, 1, 1, 2);
      return writer.checkpoint(1);
    }
  }

  private Folder replacing(Folder real, String name, Callable<@Nullable Object> standIn) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          calls.add(method.getName());
          try {
            return method.getName().equals(name) ? standIn.call() : method.invoke(real, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    return (Folder)
        Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Folder.class}, handler);
  }

  private StagedWriter writer(String token, long window, String... checkpoints) throws IOException {
    var destination =
        new Destination(
            folder,
            Folder.of(root.resolve("notes")),
            token,
            launch,
            (key, n) -> token + key + "-" + n + (gzip ? ".gz" : ""));
    return new StagedWriter(
        destination, key -> formatters.get(), rolling, List.of(checkpoints), window);
  }

  private static void window(StagedWriter writer, long id, long... numbers) throws IOException {
    writer.beginWindow(id);
    for (long number : numbers) {
      writer.write("", row(number));
    }
    writer.endWindow();
  }

  private static Row row(long number) {
    var row = new Row(SCHEMA);
    row.start(SCHEMA.types().get(0));
    row.set(0, number);
    return row;
  }

  private Map<String, String> published() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : folder.list()) {
      if (!name.startsWith(".")) {
        try (InputStream in =
            gzip ? new GZIPInputStream(folder.open(name, 0)) : folder.open(name, 0)) {
          files.put(name.replace(".gz", ""), new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    return files;
  }

  private List<Path> hidden() throws IOException {
    return folder.list().stream()
        .filter(name -> name.startsWith("."))
        .map(directory::resolve)
        .toList();
  }
}
