package io.platen.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WriteBackTest {
  @TempDir Path directory;
  @TempDir Path aside;

  /** As with a failing disk, the error comes once, and the commit's own sync would succeed. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSyncThatFailsInTheBackgroundFailsTheCommit() throws IOException, InterruptedException {
    Schema schema = Schema.parse("{fields: [{name: 't', type: 'String', length: 100000}]}");
    Row row = new Row(schema).start("record").set("t", "x".repeat(100_000));
    try (var writer =
        new MultiFileWriter(schema, new FixedWidth(), directory.resolve("out"), IfExists.FAIL)) {
      writer.write(row);
      Path hidden;
      try (Stream<Path> files = Files.list(directory)) {
        hidden = files.findFirst().orElseThrow();
      }
      // The writer keeps its open file, while a sync by name meets a link to itself.
      Path moved = Files.move(hidden, aside.resolve("moved"));
      Files.createSymbolicLink(hidden, hidden);
      while (Files.size(moved) < 16 << 20) {
        writer.write(row);
      }
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (thread.getName().equals("platen-write-back")) {
          thread.join();
        }
      }
      Files.delete(hidden);
      Files.move(moved, hidden);
      assertThatThrownBy(writer::commit)
          .isInstanceOf(FileSystemException.class)
          .hasMessageContaining("symbolic link");
    }
    assertThat(directory).isEmptyDirectory();
  }
}
