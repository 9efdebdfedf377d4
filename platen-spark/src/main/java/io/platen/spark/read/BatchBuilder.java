package io.platen.spark.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.format.Tables;
import io.platen.read.ColumnFiller.Texts;
import io.platen.row.Row;
import io.platen.schema.Part;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.spark.table.Columns;
import io.platen.spark.table.Metadata;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Fills one batch again and again with the chosen columns of some records. */
final class BatchBuilder {
  // A batch should still be in the processor's cache when Spark reads it.
  private static final int VALUES = 1 << 12;
  private static final int FEWEST_ROWS = 16;
  private static final int MOST_TEXT = 1 << 20;

  /** What a record of one layout does: it fills its own columns, and the other structs are null. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Layout(Copier copier, Vector[] absent, byte[] name) {}

  private final Texts texts = new Texts();
  private final int capacity;
  private final Vector[] vectors;
  private final ColumnarBatch batch;
  private final @Nullable Layout[] layoutsByType;
  private final @Nullable Vector typeNames;
  private final @Nullable Vector sources;
  private final @Nullable Vector offsets;

  BatchBuilder(Columns columns, StructType chosen, Choice choice) {
    Tables tables = Tables.of(columns.schema());
    int values = 1 + tables.layouts().stream().mapToInt(t -> choice.leaves(t).size()).sum();
    capacity = Math.max(FEWEST_ROWS, VALUES / values);
    vectors = new Vector[chosen.size()];
    Map<String, Vector> added = new HashMap<>();
    for (int i = 0; i < vectors.length; i++) {
      StructField field = chosen.fields()[i];
      Choice.Column column = choice.columns().get(field.name());
      vectors[i] = vector(column == null ? null : column.part(), field.dataType(), capacity);
      if (column == null) {
        added.put(field.name(), vectors[i]);
      }
    }
    batch = new ColumnarBatch(vectors);
    typeNames = added.get(Schema.TYPE_KEY);
    sources = added.get(Metadata.SOURCE);
    offsets = added.get(Metadata.OFFSET);
    layoutsByType = new Layout[columns.schema().types().size()];
    for (RecordType type : columns.schema().types()) {
      RecordType table = tables.layouts().get(tables.indexOf(type));
      if (columns.flat() == null || table.equals(columns.flat())) {
        layoutsByType[type.index()] = layout(columns.schema(), table, chosen.fieldNames(), choice);
      }
    }
  }

  private Vector vector(@Nullable Part part, DataType type, int places) {
    List<Vector> children = new ArrayList<>();
    int room = 1;
    if (part instanceof Part.Repeat repeat) {
      room = repeat.items().size();
      children.add(vector(repeat.items().get(0), ((ArrayType) type).elementType(), places * room));
    } else if (part instanceof Part.Group group) {
      for (StructField member : ((StructType) type).fields()) {
        children.add(vector(group.parts().get(children.size()), member.dataType(), places));
      }
    }
    return new Vector(type, places, texts, children, room);
  }

  private Layout layout(Schema schema, RecordType table, String[] names, Choice choice) {
    List<Part> parts = new ArrayList<>();
    List<Vector> own = new ArrayList<>();
    List<Vector> absent = new ArrayList<>();
    for (int i = 0; i < names.length; i++) {
      Choice.Column column = choice.columns().get(names[i]);
      if (column != null && column.table().equals(table)) {
        parts.add(column.part());
        own.add(vectors[i]);
      } else if (column != null) {
        absent.add(vectors[i]);
      }
    }
    return new Layout(
        new Copier(schema, parts, own, texts),
        absent.toArray(Vector[]::new),
        table.name().getBytes(UTF_8));
  }

  /** Fills the batch from one source; false if that has no more rows. */
  boolean fill(GoodRecords records) throws IOException {
    for (Vector vector : vectors) {
      vector.clear(batch.numRows());
    }
    texts.clear();
    Row row = records.row();
    int size = 0;
    while (size < capacity && texts.size() < MOST_TEXT && records.next()) {
      Layout layout = layoutsByType[row.type().index()];
      if (layout != null) {
        add(layout, row, size++);
      }
    }
    if (sources != null) {
      long name = texts.add(row.source().getBytes(UTF_8));
      for (int i = 0; i < size; i++) {
        sources.put(i, name);
      }
    }
    batch.setNumRows(size);
    return size > 0;
  }

  private void add(Layout layout, Row row, int index) {
    layout.copier().copy(row, index);
    for (Vector other : layout.absent()) {
      other.putNull(index);
    }
    if (typeNames != null) {
      typeNames.put(index, texts.add(layout.name()));
    }
    if (offsets != null) {
      offsets.put(index, row.offset());
    }
  }

  ColumnarBatch batch() {
    return batch;
  }
}
