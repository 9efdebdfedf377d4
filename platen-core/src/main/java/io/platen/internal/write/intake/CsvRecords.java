package io.platen.internal.write.intake;

import io.platen.format.Csv;
import io.platen.internal.layout.Delimiting;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.decode.DelimitedFields;
import io.platen.internal.text.Encoding;
import io.platen.internal.write.format.CsvColumns;
import io.platen.read.Split;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** CSV with the columns that {@link Csv} writes, in any order. */
final class CsvRecords implements TextRecords {
  private static final int HEAD = 1 << 22;

  private final Schema schema;
  private final Source source;
  private final Heading heading;
  private final Schema lines;
  private final CsvValues values;
  private final @Nullable TotalRows totals;

  /** By type and column; null where the type has no such field. */
  private final @Nullable Leaf[][] leaves;

  CsvRecords(Schema schema, Source original, CsvHabits habits, Consumer<String> notices)
      throws IOException {
    this.schema = schema;
    Charset charset = habits.charset();
    InputStream in = original.open(0);
    try {
      byte[] head = in.readNBytes(HEAD);
      String text = new String(head, charset).replaceFirst("^\ufeff", "");
      heading = heading(schema, original.name(), text, charset);
      values = new CsvValues(habits, heading.separator());
      leaves = schema.types().stream().map(this::leavesOf).toArray(Leaf[][]::new);
      new Titles(schema, heading, leaves, values).check(original.name(), text, notices);
      source =
          Source.of(original.name(), new SequenceInputStream(new ByteArrayInputStream(head), in));
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
    var style = new Delimiting(heading.separator(), '"');
    lines = TextRecords.lines(schema, charset, heading.line(), style, heading.cells().size());
    // Where each row names its type, a row of totals is refused for naming none.
    totals = habits.verbatim() || heading.typeColumn(schema) >= 0 ? null : new TotalRows(leaves[0]);
  }

  private static Heading heading(Schema schema, String name, String head, Charset charset) {
    List<String> known = CsvColumns.names(schema);
    Heading found = Heading.find(head, known);
    String flaw =
        head.lines().findFirst().orElse("").indexOf('\0') >= 0
            ? "this is not " + charset + " text; save it as CSV in UTF-8, or add --charset UTF-16"
            : found == null ? null : found.flaw(known);
    if (flaw != null) {
      Heading.refuse(name, found == null ? 1 : found.line(), flaw);
    }
    return Objects.requireNonNullElse(found, new Heading(0, ',', List.of(""), List.of("")));
  }

  private @Nullable Leaf[] leavesOf(RecordType type) {
    Map<String, Leaf> byPath = CsvColumns.fields(type);
    return heading.columns().stream().map(byPath::get).toArray(Leaf[]::new);
  }

  @Override
  public RecordScanner scanner() throws IOException {
    return RecordScanner.open(lines, source, Split.WHOLE);
  }

  @Override
  public Filler newFiller(Encoding encoding) {
    var cells = new DelimitedFields(lines.types().get(0).layout(), lines.layout().file(), encoding);
    return new CsvFiller(schema, heading, leaves, values, cells);
  }

  @Override
  public @Nullable TotalRows totals() {
    return totals;
  }
}
