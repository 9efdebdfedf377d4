package io.platen.internal.write.intake;

import io.platen.internal.convert.Batch;
import io.platen.internal.write.Target;
import io.platen.internal.write.record.RecordFormatter;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.write.FixedWidth;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Formats one batch of lines after another, on any thread. It judges none: a line that is bad, or
 * may be a total, is left to be taken in its turn.
 */
final class Piece extends ByteArrayOutputStream {
  /** What takes a line that is left. */
  interface Judge {
    void take(Batch lines, int index) throws IOException;
  }

  private final TextRecords.Filler filler;
  private final RecordFormatter formatter;
  private final Row row;

  /** For each line, where its record ends in the output. */
  private final int[] ends = new int[Batch.RECORDS];

  private final BitSet left = new BitSet();
  private double[] notes = new double[0];
  private @Nullable Batch lines;
  private @Nullable TotalRows totals;

  Piece(Schema schema, TextRecords.Filler filler) {
    this.filler = filler;
    this.row = new Row(schema);
    this.formatter = (RecordFormatter) new FixedWidth().create(schema);
    formatter.follow(this);
  }

  Piece format(Batch batch, @Nullable TotalRows sums) throws IOException {
    lines = batch;
    totals = sums;
    reset();
    left.clear();
    if (sums != null && notes.length < batch.size() * sums.noteSize()) {
      notes = new double[2 * batch.size() * sums.noteSize()];
    }
    for (int i = 0; i < batch.size(); i++) {
      if (!format(batch, i)) {
        left.set(i);
      }
      ends[i] = count + (int) formatter.buffered();
    }
    formatter.flush();
    return this;
  }

  private boolean format(Batch batch, int index) throws IOException {
    if (batch.problem(index) != null
        || filler.isBlank(batch.bytes(), batch.from(index), batch.to(index))
        || !filler.fill(batch, index, row)) {
      return false;
    } else if (totals != null) {
      totals.note(row, notes, index * totals.noteSize());
    }
    return formatter.write(row);
  }

  /** The batch that it last formatted. */
  Batch lines() {
    return Objects.requireNonNull(lines);
  }

  /** Adds its records to a table, with those of the judge between them, and counts its own. */
  int appendTo(Target.Table table, Judge judge) throws IOException {
    Batch batch = lines();
    int records = 0;
    int start = 0;
    table.formatter().flush();
    for (int i = 0; i < batch.size(); i++) {
      if (!left.get(i) && (totals == null || totals.add(notes, i * totals.noteSize()))) {
        records++;
      } else {
        table.out().write(buf, start, (i == 0 ? 0 : ends[i - 1]) - start);
        start = ends[i];
        judge.take(batch, i);
        table.formatter().flush();
      }
    }
    table.out().write(buf, start, count - start);
    return records;
  }
}
