package io.platen.internal.read.decode;

import io.platen.internal.layout.ChosenFields;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Signs;
import io.platen.internal.rules.RuleChecker;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.row.Row;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a row from the bytes of one record. One thread at a time may use it. */
public final class Decoder {
  private final Schema schema;
  private final ChosenFields chosen;
  private final FileStyle file;
  private final Columns columns;
  private final RecordFaults faults;
  private final @Nullable Signs signs;
  private final @Nullable RuleChecker rules;
  private final boolean fixedText;
  private final OwnCharsets charsets;
  private final @Nullable LinesReader lines;
  private final @Nullable ReadPlan[] plans;
  private final @Nullable DelimitedDecoder[] delimited;

  /** That of a schema with one type, which then need not wait for the type to be loaded. */
  private @Nullable ReadPlan onlyPlan;

  /** A decoder of records in the schema's charset. */
  public Decoder(Schema schema) {
    this(schema, schema.layout().encoding());
  }

  /** A decoder of a source whose byte-order mark has settled the encoding. */
  public Decoder(Schema schema, Encoding encoding) {
    this(schema, encoding, ChosenFields.ALL);
  }

  /** The same for some fields. The others are null, and are not checked. */
  public Decoder(Schema schema, Encoding encoding, ChosenFields chosen) {
    this.chosen = chosen;
    this.schema = schema;
    this.file = schema.layout().file();
    this.columns = new Columns(encoding, file.countsBytes());
    this.faults = new RecordFaults(file);
    this.charsets = new OwnCharsets(schema.layout());
    this.lines =
        file.framing() instanceof Framing.Lines style && style.perRecord() > 1
            ? new LinesReader(file, style, encoding, faults)
            : null;
    this.signs = Signs.of(schema);
    this.rules = RuleChecker.of(schema, chosen);
    this.fixedText =
        file.framing() instanceof Framing.Fixed
            && schema.layout().firstBinaryColumn() < 0
            && !encoding.isEbcdic();
    this.plans = new ReadPlan[schema.types().size()];
    this.delimited = new DelimitedDecoder[plans.length];
  }

  public Encoding encoding() {
    return columns.encoding();
  }

  /**
   * Decodes the bytes {@code from} to {@code to}, which must stay as they are while the row is
   * used. A bad field does not keep the others from being read.
   *
   * @return false if the record is bad; {@link Row#problem} then says why
   */
  public boolean decode(RecordType type, byte[] bytes, int from, int to, Row row) {
    return decode(type, bytes, from, to, false, row);
  }

  /** The same, spared one pass over the bytes if none of them is above 127. */
  public boolean decode(
      RecordType type, byte[] bytes, int from, int to, boolean knownAscii, Row row) {
    Cells cells = row.cells();
    row.begin(type);
    ReadPlan plan = plan(type);
    if (plan.isDelimited()) {
      delimited(type).decode(bytes, from, to, knownAscii, cells);
      return finish(row);
    }
    Columns view = columns;
    cells.use(view);
    Columns.Form form = view.load(bytes, from, to, knownAscii, plan.textWords(to - from));
    if (form == Columns.Form.WHOLE && view.length() == plan.plainLength()) {
      plan.readInPlace(cells, view);
    } else {
      fitAndRead(type, plan, cells, form);
    }
    if (fixedText && isShiftedByLineEnd(type)) {
      cells.failRecord(RecordFaults.STRAY_LINE_END);
    }
    return finish(row);
  }

  private boolean finish(Row row) {
    if (signs != null) {
      signs.apply(row);
    }
    if (rules != null) {
      rules.check(row);
    }
    return !row.cells().failed();
  }

  /**
   * Line ends in a file that should have none shift every later field, which no text would show.
   */
  private boolean isShiftedByLineEnd(RecordType type) {
    byte[] view = columns.bytes();
    int first = view[columns.start()];
    return (first == '\n' || first == '\r')
        && columns.length() > 1
        && (view[columns.start() + columns.length() - 1] & 0xFF) >= ' '
        && !type.leaves().isEmpty()
        && type.leaves().get(0).start() == 0;
  }

  private void fitAndRead(RecordType type, ReadPlan plan, Cells cells, Columns.Form form) {
    int length = columns.length();
    if (form == Columns.Form.INVALID
        && !(file.ignoresExcess()
            && lines == null
            && length >= type.length()
            && !type.layout().isOpenEnded())) {
      cells.failRecord(faults.charset(columns));
      return;
    } else if (lines != null) {
      lines.read(type, plan, cells, form);
      return;
    }
    if (!type.layout().shrinks() && !checkLength(type, cells, type.length())) {
      return;
    }
    if (length < type.length()) {
      columns.padTo(type.length());
    }
    if (form != Columns.Form.BY_FIELD && plan.isInPlace(length)) {
      plan.readInPlace(cells, columns);
      return;
    }
    int expected = VariableReader.read(type, plan, cells, form, charsets);
    if (type.layout().shrinks() && expected != VariableReader.LOST) {
      checkLength(type, cells, expected);
    }
  }

  private boolean checkLength(RecordType type, Cells cells, int expected) {
    int length = columns.length();
    boolean fits =
        length < expected
            ? file.padsShortRecords() && length >= type.layout().minLength()
            : length == expected || type.layout().isOpenEnded() || file.ignoresExcess();
    if (!fits) {
      cells.failRecord(faults.length(columns, type, expected));
    }
    return fits;
  }

  /**
   * The columns that a record with variable repeats takes, given bytes that begin with it and may
   * go on past it; -1 if a count is bad, and then the row has the problem.
   */
  public int measure(RecordType type, byte[] bytes, int from, int limit, Row row) {
    row.begin(type);
    row.cells().use(columns);
    Columns.Form form = columns.load(bytes, from, limit);
    if (columns.length() < type.length()) {
      columns.padTo(type.length());
    }
    return VariableReader.read(type, plan(type), row.cells(), form, charsets);
  }

  /** Reads just one field, which has a constant place, from bytes that begin a record. */
  public void decodeField(RecordType type, Leaf leaf, byte[] bytes, int from, int to, Row row) {
    row.begin(type);
    row.cells().use(columns);
    VariableReader.readField(type, plan(type), row.cells(), columns.load(bytes, from, to), leaf);
  }

  /** Fills the autofilled fields of a record that other code has read; false if that fails. */
  public boolean autofill(Row row) {
    for (Leaf leaf : row.type().leaves()) {
      if (leaf.field().autofill() != null) {
        plan(row.type()).reader(leaf.slot()).read(row.cells(), columns.bytes(), 0, 0, leaf.slot());
      }
    }
    return !row.cells().failed();
  }

  private DelimitedDecoder delimited(RecordType type) {
    DelimitedDecoder decoder = delimited[type.index()];
    if (decoder == null) {
      decoder = new DelimitedDecoder(type, plan(type), file, encoding());
      delimited[type.index()] = decoder;
    }
    return decoder;
  }

  private ReadPlan plan(RecordType type) {
    ReadPlan plan = onlyPlan != null ? onlyPlan : plans[type.index()];
    if (plan == null) {
      plan = compile(type);
      plans[type.index()] = plan;
      onlyPlan = plans.length == 1 ? plan : null;
    }
    return plan;
  }

  private ReadPlan compile(RecordType type) {
    FileLayout shared = FileLayout.withoutSelector(schema).layout();
    FieldReaders readers =
        shared.compiled(FieldReaders.class, () -> new FieldReaders(shared.encoding()));
    synchronized (readers) {
      return shared.compiled(
          List.of(ReadPlan.class, type, chosen),
          () -> new ReadPlan(type, readers, chosen.slots(type), schema.types().size() > 1));
    }
  }
}
