package io.platen.internal.write.intake;

import io.platen.internal.convert.Batch;
import io.platen.internal.layout.Delimiting;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Margins;
import io.platen.internal.layout.RecordLayout;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One source in an open format, whose lines are found by Platen's own reader. */
interface TextRecords {
  /** Makes records of lines. One thread at a time may use it. */
  interface Filler {
    /** Whether a line is no record. */
    boolean isBlank(byte[] bytes, int from, int to);

    /** False if a line is no good record; {@link Row#problem} then says why. */
    boolean fill(Batch lines, int index, Row row) throws IOException;
  }

  RecordScanner scanner() throws IOException;

  /** The encoding is the scanner's. */
  Filler newFiller(Encoding encoding);

  /** Null where no row can be a total of others. */
  default @Nullable TotalRows totals() {
    return null;
  }

  /** The longest line: with its names and escapes, a record is much longer than at fixed width. */
  static int longestLine(Schema schema) {
    return (int)
        Math.min(1 << 28, 16L * Math.max(1 << 20, schema.layout().file().maxRecordLength()));
  }

  /** The layout of the lines from which a schema's records come, with no field of its own. */
  static Schema lines(
      Schema schema, Charset charset, int titles, @Nullable Delimiting style, int cells) {
    var file =
        new FileStyle(
            charset,
            false,
            new Framing.Lines(null, "\n", 1, null, false),
            new Margins(0, titles, 0, 0),
            false,
            false,
            longestLine(schema),
            new FileStyle.Assumed(false, false));
    var record =
        new RecordLayout(List.of(), new Group(List.of(), cells, 0), cells, 0, style, List.of());
    return schema.layout().assembler().of(file, record);
  }

  /** Always false, for {@link Filler#fill} to return. */
  static boolean refuse(Row row, Code code, String reason) {
    row.cells().failRecord(new Fault(code, reason));
    return false;
  }
}
