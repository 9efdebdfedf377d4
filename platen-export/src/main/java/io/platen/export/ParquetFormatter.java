package io.platen.export;

import io.platen.format.Formatter;
import io.platen.format.Tables;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Starts a Parquet file when its first record shows which table it is to hold. */
final class ParquetFormatter implements Formatter {
  /** What all of a schema's files together may hold in memory before they write a row group. */
  private static final long BUFFERED_BYTES = 32 << 20;

  private static final long SMALLEST_ROW_GROUP = 2 << 20;

  private final Tables tables;
  private final RecordType ifEmpty;
  private OutputStream target = OutputStream.nullOutputStream();
  private @Nullable ParquetFile file;
  private int table;

  ParquetFormatter(Tables tables, RecordType ifEmpty) {
    this.tables = tables;
    this.ifEmpty = ifEmpty;
  }

  @Override
  public void reset(OutputStream next) {
    target = next;
    file = null;
  }

  @Override
  public boolean write(Row row) throws IOException {
    ParquetFile open = open(row.type());
    if (tables.indexOf(row.type()) != table) {
      throw new IllegalArgumentException(
          "a Parquet file holds one record type, and this one holds "
              + tables.layouts().get(table)
              + "; give "
              + row.type()
              + " a file of its own");
    }
    return open.write(row.cells());
  }

  private ParquetFile open(RecordType type) throws IOException {
    if (file == null) {
      table = tables.indexOf(type);
      long share = Math.max(SMALLEST_ROW_GROUP, BUFFERED_BYTES / tables.layouts().size());
      file = new ParquetFile(new ParquetLayout(type), target, share);
    }
    return file;
  }

  /** Does nothing, since no part of a Parquet file can be read before its end. */
  @Override
  public void flush() {}

  @Override
  public void finish() throws IOException {
    open(ifEmpty).finish();
  }
}
