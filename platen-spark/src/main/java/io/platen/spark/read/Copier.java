package io.platen.spark.read;

import io.platen.read.ColumnFiller.Texts;
import io.platen.row.Row;
import io.platen.schema.Part;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.List;

/** Copies the chosen fields of a record, or of one item of a repeat, to their vectors. */
final class Copier {
  private record Repeat(int slot, Vector vector, List<Copier> items) {}

  private final FieldCopier fields;
  private final Repeat[] repeats;

  /** Each vector belongs to the part at the same place. */
  Copier(Schema schema, List<Part> parts, List<Vector> vectors, Texts texts) {
    List<FieldCopier.Target> allFields = new ArrayList<>();
    List<Repeat> allRepeats = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      collect(schema, parts.get(i), vectors.get(i), texts, allFields, allRepeats);
    }
    fields = new FieldCopier(schema, allFields, texts);
    repeats = allRepeats.toArray(Repeat[]::new);
  }

  private static void collect(
      Schema schema,
      Part part,
      Vector vector,
      Texts texts,
      List<FieldCopier.Target> fields,
      List<Repeat> repeats) {
    if (part instanceof Part.Value value) {
      fields.add(new FieldCopier.Target(value.leaf(), vector));
    } else if (part instanceof Part.Repeat repeat) {
      List<Copier> items =
          repeat.items().stream()
              .map(item -> new Copier(schema, List.of(item), List.of(vector.getChild(0)), texts))
              .toList();
      repeats.add(new Repeat(repeat.slot(), vector, items));
    } else {
      List<Part> members = ((Part.Group) part).parts();
      for (int i = 0; i < members.size(); i++) {
        collect(schema, members.get(i), vector.getChild(i), texts, fields, repeats);
      }
    }
  }

  void copy(Row row, int index) {
    fields.copy(row, index);
    for (Repeat repeat : repeats) {
      int count = row.count(repeat.slot());
      repeat.vector().put(index, count);
      for (int i = 0; i < count; i++) {
        repeat.items().get(i).copy(row, index * repeat.items().size() + i);
      }
    }
  }
}
