package io.platen.internal.read;

import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.decode.Decoder;
import io.platen.internal.read.select.Selector;
import io.platen.internal.row.Origin;
import io.platen.internal.text.Encoding;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills rows from framed records: gives each its place, and the decoder of its source's byte order.
 * Whoever frames records in one place and decodes them in another goes through this. One thread at
 * a time may use it.
 */
public final class RecordDecoder {
  /** HotSpot inlines no method whose signature names a class that is not loaded yet. */
  @SuppressWarnings("UnusedVariable")
  private static final List<Class<?>> LOADED_EARLY = List.of(Origin.class, Problem.class);

  private final Schema schema;
  private final ChosenFields fields;
  private Decoder decoder;
  private @Nullable Selector selector;
  private String source = "";

  public RecordDecoder(Schema schema, ChosenFields fields) {
    this.schema = schema;
    this.fields = fields;
    this.decoder = new Decoder(schema, schema.layout().encoding(), fields);
  }

  /** Says where the next records come from. */
  public void source(String name, Encoding encoding) {
    source = name;
    if (!decoder.encoding().equals(encoding)) {
      decoder = new Decoder(schema, encoding, fields);
      selector = null;
    }
  }

  /** Gives the row the place of the record that is decoded next. */
  public void locate(Row row, long offset, long line, @Nullable Origin origin) {
    row.locate(source, offset, line);
    if (origin != null) {
      row.cells().origin(origin);
    }
  }

  /** The record's problem; null if it is good, and in the row. */
  public @Nullable Problem decode(
      RecordType type, byte[] bytes, int from, int to, boolean knownAscii, Row row) {
    return decoder.decode(type, bytes, from, to, knownAscii, row) ? null : row.problem();
  }

  /** The same for a record that stands alone, and whose type is yet to be found. */
  public @Nullable Problem selectAndDecode(byte[] bytes, int from, int to, Row row) {
    if (selector == null) {
      selector = new Selector(schema, decoder.encoding());
    }
    RecordType type = selector.select(bytes, from, to);
    return type == null
        ? Problem.of(
            source, row.offset(), row.line(), null, Code.UNKNOWN_TYPE, selector.reason(), bytes)
        : decode(type, bytes, from, to, false, row);
  }
}
