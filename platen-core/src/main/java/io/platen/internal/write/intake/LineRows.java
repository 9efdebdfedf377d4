package io.platen.internal.write.intake;

import io.platen.internal.row.Filling;
import io.platen.internal.text.Columns;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;

/** Starts records whose texts may lie in the columns of a line. */
final class LineRows {
  private final Columns line;
  private final Filling[] fillings;

  LineRows(Schema schema, Columns line) {
    this.line = line;
    this.fillings =
        schema.types().stream()
            .map(
                type ->
                    schema
                        .layout()
                        .compiled(List.of(Filling.class, type), () -> new Filling(schema, type)))
            .toArray(Filling[]::new);
  }

  /** As {@link Row#start}, which would empty the columns. */
  Filling start(Row row, RecordType type) {
    row.begin(type);
    row.cells().use(line);
    Filling filling = fillings[type.index()];
    filling.clear(row.cells(), 0, type.layout().fields().slots());
    return filling;
  }
}
