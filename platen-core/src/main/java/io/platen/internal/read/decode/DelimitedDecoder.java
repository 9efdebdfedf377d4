package io.platen.internal.read.decode;

import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.schema.RecordType;

/** Gives the fields of one delimited type's records to the usual field readers. */
final class DelimitedDecoder {
  private final RecordType type;
  private final ReadPlan plan;
  private final DelimitedFields fields;
  private final Columns columns;

  DelimitedDecoder(RecordType type, ReadPlan plan, FileStyle file, Encoding encoding) {
    this.type = type;
    this.plan = plan;
    this.fields = new DelimitedFields(type.layout(), file, encoding);
    this.columns = fields.columns();
  }

  void decode(byte[] bytes, int from, int to, boolean knownAscii, Cells cells) {
    cells.use(columns);
    Fault fault = fields.load(bytes, from, to, knownAscii);
    if (fault != null) {
      cells.failRecord(fault);
      return;
    }
    for (int i = 0; i < fields.count(); i++) {
      if (fields.hasDoubledQuotes(i)) {
        // The first appended text moves the record, and must do so before a span points into it.
        columns.append("");
        break;
      }
    }
    read(type.layout().fields(), 0, 0, cells);
    if (cells.failed()) {
      cells.moveFault(-1);
    }
  }

  private void read(Shape shape, int index, int slot, Cells cells) {
    if (shape.slots() == 0) {
      return;
    }
    if (shape instanceof Group group) {
      for (Member member : group.members()) {
        read(member.shape(), index + member.start(), slot + member.slot(), cells);
      }
    } else if (shape instanceof Repeat repeat) {
      cells.put(slot, repeat.max(), 0);
      for (int i = 0; i < repeat.max(); i++) {
        Shape item = repeat.item();
        read(item, index + i * item.length(), repeat.itemSlot(slot, i), cells);
      }
    } else {
      readField(index, slot, cells);
    }
  }

  private void readField(int index, int slot, Cells cells) {
    boolean present = index < fields.count();
    int from = present ? fields.from(index) : columns.start();
    int to = present ? fields.to(index) : from;
    if (present && fields.hasDoubledQuotes(index)) {
      String text = fields.text(index);
      from = columns.used();
      columns.append(text);
      to = columns.used();
    }
    plan.reader(slot).read(cells, columns.bytes(), from, to, slot);
  }
}
