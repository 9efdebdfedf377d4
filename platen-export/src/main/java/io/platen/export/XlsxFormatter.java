package io.platen.export;

import io.platen.format.Formatter;
import io.platen.format.Tables;
import io.platen.row.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dhatim.fastexcel.Workbook;

/** Collects each table's rows, since a workbook holds its sheets one after another. */
final class XlsxFormatter implements Formatter {
  private final Tables tables;
  private List<XlsxTable> collected = List.of();
  private OutputStream target = OutputStream.nullOutputStream();

  XlsxFormatter(Tables tables) {
    this.tables = tables;
  }

  @Override
  public void reset(OutputStream next) throws IOException {
    release();
    target = next;
    collected = tables.layouts().stream().map(t -> new XlsxTable(t, tables.nameOf(t))).toList();
  }

  @Override
  public boolean write(Row row) throws IOException {
    return collected.get(tables.indexOf(row.type())).add(row.cells());
  }

  /** Does nothing, since no part of a workbook can be read before its end. */
  @Override
  public void flush() {}

  @Override
  public void finish() throws IOException {
    try (ScratchFile draft = ScratchFile.open()) {
      var workbook = new Workbook(draft.out(), "Platen", null);
      workbook.setCompressionLevel(1);
      Set<String> sheetNames = new HashSet<>();
      List<String> spans = new ArrayList<>();
      for (XlsxTable table : collected) {
        spans.addAll(table.writeTo(workbook, sheetNames));
      }
      workbook.finish();
      XlsxRepair.copy(draft.rewind(), spans, target);
    } finally {
      release();
    }
  }

  private void release() throws IOException {
    for (XlsxTable table : collected) {
      table.close();
    }
  }
}
