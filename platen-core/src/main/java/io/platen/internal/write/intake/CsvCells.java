package io.platen.internal.write.intake;

import io.platen.internal.layout.Delimiting;
import io.platen.internal.layout.RecordLayout;
import io.platen.internal.read.decode.Decoder;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Quotes;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells of one row of CSV after another, where they lie. */
final class CsvCells {
  private final Schema lines;
  private final Columns columns;
  private final Quotes quotes;
  private final int count;
  private final Decoder decoder;

  CsvCells(Schema lines, Encoding encoding) {
    RecordLayout layout = lines.types().get(0).layout();
    Delimiting style = Objects.requireNonNull(layout.delimiting());
    this.lines = lines;
    this.count = layout.length();
    this.columns = new Columns(encoding, false);
    this.quotes = new Quotes(style.delimiter(), style.quote(), count);
    this.decoder = new Decoder(lines, encoding);
  }

  /** Moves to a row, and says why it has not a cell for each column; null if it has. */
  @Nullable String load(byte[] bytes, int from, int to, boolean knownAscii) {
    if (columns.load(bytes, from, to, knownAscii, null) == Columns.Form.WHOLE
        && quotes.follow(columns, columns.start(), columns.used(), false) == Quotes.End.CLOSED
        && quotes.fields() == count) {
      return null;
    }
    var row = new Row(lines);
    decoder.decode(lines.types().get(0), bytes, from, to, row);
    // The reader's own advice is for a schema.
    Fault fault = row.cells().fault();
    return fault.code() == Code.BAD_CHARSET
        ? fault.what() + "; save it as UTF-8, or name its --charset, such as windows-1252"
        : fault.what();
  }

  Columns columns() {
    return columns;
  }

  int from(int cell) {
    return columns.start() + quotes.start(cell);
  }

  int to(int cell) {
    return columns.start() + quotes.end(cell);
  }

  /** Whether its columns are not yet its text. */
  boolean hasDoubledQuotes(int cell) {
    return quotes.hasDoubledQuotes(cell);
  }

  String text(int cell) {
    String text = columns.text(from(cell), to(cell));
    return hasDoubledQuotes(cell) ? text.replace("\"\"", "\"") : text;
  }
}
