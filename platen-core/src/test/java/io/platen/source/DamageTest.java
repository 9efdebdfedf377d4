package io.platen.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.Platen;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Random;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to a file, a read gives all of its records and no others, or it fails. */
class DamageTest {
  private static final Schema SCHEMA =
      Schema.parse("{\"fields\": [{\"name\": \"n\", \"type\": \"Long\", \"length\": 9}]}");

  @TempDir private Path directory;

  private static byte[] numbers(int count) {
    var text = new StringBuilder();
    for (int n = 0; n < count; n++) {
      text.append(100_000_000 + n).append('\n');
    }
    return text.toString().getBytes(UTF_8);
  }

  private static void readAll(Path file, int count, Callable<?> afterFirst) throws Exception {
    long next = 100_000_000;
    boolean right = true;
    try (var records = Platen.reader(SCHEMA).policy(Policy.lenient()).open(file)) {
      for (var record = records.read(); record != null; record = records.read()) {
        right &= Long.valueOf(next).equals(record.get("n"));
        if (next++ == 100_000_000) {
          afterFirst.call();
        }
      }
    }
    assertThat(right).as("the values are right").isTrue();
    assertThat(next - 100_000_000).isEqualTo(count);
  }

  /** A plain tar file has no checksum of its content, and so is not among these. */
  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2", "zip", "tgz"})
  void aChangedByteInAPackedFile(String kind) throws Exception {
    byte[] whole = Packing.pack(kind, numbers(40));
    var random = new Random(9);
    int refused = 0;
    for (int at = 0; at < whole.length; at++) {
      byte[] damaged = whole.clone();
      damaged[at] = (byte) (damaged[at] ^ (1 + random.nextInt(255)));
      try {
        readAll(Files.write(directory.resolve("a." + kind), damaged), 40, () -> 0);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("a." + kind);
        refused++;
      } catch (AssertionError e) {
        throw new AssertionError("byte " + at + " of " + whole.length, e);
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grows", "shrinks", "is edited", "is replaced"})
  void aFileThatChangesInMidRead(String how) throws IOException {
    Path file = Files.write(directory.resolve("a"), numbers(50_000));
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    Callable<?> change =
        () ->
            switch (how) {
              case "grows" -> Files.write(file, numbers(1), StandardOpenOption.APPEND);
              case "shrinks" -> Files.write(file, numbers(20_000));
              case "is edited" -> Files.writeString(file, "2", StandardOpenOption.WRITE);
              default ->
                  Files.move(
                      Files.write(directory.resolve("b"), numbers(50_000)),
                      file,
                      StandardCopyOption.REPLACE_EXISTING);
            };
    assertThatThrownBy(() -> readAll(file, 50_000, change))
        .hasMessageEndingWith("it changed while it was read");
  }

  @Test
  void aFileThatVanishesInMidReadIsReadToItsEnd() throws Exception {
    Path file = Files.write(directory.resolve("a"), numbers(50_000));
    readAll(file, 50_000, () -> Files.deleteIfExists(file));
  }
}
