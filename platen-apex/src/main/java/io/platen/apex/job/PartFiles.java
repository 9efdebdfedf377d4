package io.platen.apex.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.apex.block.Finished;
import io.platen.apex.write.FileKeys;
import io.platen.format.Formatter;
import io.platen.format.FormatterProvider;
import io.platen.format.JsonLines;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.stage.Folder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The temporary files of the block that is being written. Each is opened by its first record. */
final class PartFiles implements Closeable {
  private final Folder folder;
  private final FileKeys directories;
  private final Supplier<Formatter> newFormatter;
  private final Map<String, Formatter> formatters = new HashMap<>();
  private final Map<String, RecordFile> open = new HashMap<>();

  private @Nullable RecordFile current;
  private @Nullable String problemFile;
  private OutputStream problemStream = OutputStream.nullOutputStream();
  private long records;
  private long problems;
  private boolean failsFile;

  private record RecordFile(String directory, String name, OutputStream out, Formatter formatter) {}

  PartFiles(Folder folder, Schema schema, FormatterProvider format) {
    this.folder = folder;
    this.directories = new FileKeys(schema, format, List.of());
    this.newFormatter = () -> format.create(schema);
  }

  void write(Row row) throws IOException {
    String directory = directories.of(row);
    RecordFile file =
        current != null && current.directory().equals(directory) ? current : select(directory);
    if (file.formatter().write(row)) {
      records++;
    } else {
      write(row.problem());
    }
  }

  void write(Problem problem) throws IOException {

    if (problemFile == null) {
      problemFile = newName();
      problemStream = new BufferedOutputStream(folder.create(problemFile));
    }
    problemStream.write(JsonLines.of(problem).getBytes(UTF_8));
    problems++;
    failsFile |= problem.code().failsFile();
  }

  /** Completes the files, and is then ready for the next block. */
  Part finish(Finished origin) throws IOException {
    Map<String, String> names = new HashMap<>();
    for (RecordFile file : open.values()) {
      file.formatter().footer();
      file.formatter().finish();
      names.put(file.directory(), file.name());
    }
    var part = new Part(origin, records, problems, names, problemFile, failsFile);
    close();
    return part;
  }

  @Override
  public void close() throws IOException {
    for (RecordFile file : open.values()) {
      file.out().close();
    }
    problemStream.close();
    open.clear();
    current = null;
    problemFile = null;
    records = 0;
    problems = 0;
    failsFile = false;
  }

  private RecordFile select(String directory) throws IOException {
    RecordFile file = open.get(directory);
    if (file == null) {
      String name = newName();
      Formatter formatter = formatters.computeIfAbsent(directory, unused -> newFormatter.get());
      file =
          new RecordFile(directory, name, new BufferedOutputStream(folder.create(name)), formatter);
      open.put(directory, file);
      formatter.reset(file.out());
      formatter.header();
    }
    current = file;
    return file;
  }

  private static String newName() {
    return "parts/" + UUID.randomUUID();
  }
}
