package io.platen.cli;

import io.platen.export.Parquet;
import io.platen.format.Formatter;
import io.platen.format.FormatterProvider;
import io.platen.format.Tables;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Parquet file for each of a schema's tables: {@code out.parquet} becomes {@code
 * out.header.parquet} and so on, and a directory gets {@code header.parquet}. A table without
 * records gets its file too, so that none is left over from an earlier run.
 */
final class TableFiles implements FormatterProvider, Closeable {
  private static final String ENDING = ".parquet";

  private final Tables tables;
  private final List<Path> paths = new ArrayList<>();
  private final List<OutputFile> files = new ArrayList<>();

  TableFiles(Schema schema, @Nullable Path output) {
    tables = Tables.of(schema);
    if (output == null || OutputFile.isStream(output)) {
      throw new IllegalArgumentException(
          "Parquet needs a file for each of the schema's record types; give --output NAME.parquet");
    }
    for (RecordType type : tables.layouts()) {
      paths.add(path(output, tables.nameOf(type)));
    }
  }

  private static Path path(Path output, String table) {
    if (Files.isDirectory(output)) {
      return output.resolve(table + ENDING);
    }
    String stem = String.valueOf(output.getFileName()).replaceFirst("(?i)\\.parquet$", "");
    return output.resolveSibling(stem + "." + table + ENDING);
  }

  List<Path> paths() {
    return paths;
  }

  /** None of the files may be one of {@code others}. */
  void open(List<Path> others) throws IOException {
    for (Path path : paths) {
      files.add(OutputFile.open(path, OutputStream.nullOutputStream(), others));
    }
  }

  /** A formatter that writes to these files, whatever target it is given. */
  @Override
  public Formatter create(Schema schema) {
    List<Formatter> formatters =
        tables.layouts().stream().map(type -> new Parquet().create(schema, type)).toList();
    return new Formatter() {
      @Override
      public void reset(OutputStream unused) throws IOException {
        for (int i = 0; i < files.size(); i++) {
          formatters.get(i).reset(files.get(i).stream());
        }
      }

      @Override
      public boolean write(Row row) throws IOException {
        return formatters.get(tables.indexOf(row.type())).write(row);
      }

      @Override
      public void flush() {}

      @Override
      public void finish() throws IOException {
        for (int i = 0; i < files.size(); i++) {
          formatters.get(i).finish();
          // A full disk must show before the first file is committed.
          files.get(i).stream().flush();
        }
      }
    };
  }

  void commit() throws IOException {
    for (OutputFile file : files) {
      file.commit();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(files.toArray(Closeable[]::new));
  }
}
