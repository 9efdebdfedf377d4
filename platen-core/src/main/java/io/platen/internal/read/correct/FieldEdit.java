package io.platen.internal.read.correct;

import io.platen.internal.layout.Delimiting;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Framing;
import io.platen.internal.layout.Match;
import io.platen.internal.layout.Negation;
import io.platen.internal.read.decode.Decoder;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Values;
import io.platen.internal.text.Characters;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Quoting;
import io.platen.internal.write.encode.Encoder;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives some fields of one record new values, and keeps all others as they are. */
final class FieldEdit {
  private static final String UNDECODED = "\ufffd";

  private final Schema schema;
  private final Encoding encoding;
  private final RecordType type;
  private final boolean sameType;
  private final Row row;
  private final Cells cells;
  private final byte[] record;
  private final boolean mended;

  /** Of the field that frames the record; -1 if none does. */
  private final int lengthSlot;

  /** The fields that the fix names. */
  private final BitSet named = new BitSet();

  /** For each start of a named field, the furthest end of those that start no later. */
  private final NavigableMap<Integer, Integer> namedEnds = new TreeMap<>();

  /** The values of the fields that it leaves. */
  private final Map<Leaf, String> kept = new LinkedHashMap<>();

  FieldEdit(Schema schema, Encoding encoding, RecordType type, byte[] raw, boolean sameType) {
    this.schema = schema;
    this.encoding = encoding;
    this.type = type;
    this.sameType = sameType;
    this.row = new Row(schema);
    this.cells = row.cells();
    // Bytes that the charset lacks would keep all fields from being read, and not only their own.
    this.record =
        schema.layout().file().countsBytes() || encoding.isSingleByte()
            ? raw
            : encoding.encodeValue(new String(raw, encoding.charset()));
    this.mended = !Arrays.equals(raw, record);
    this.lengthSlot =
        schema.layout().file().framing() instanceof Framing.LengthField framing
            ? Objects.requireNonNull(framing.in(type)).slot()
            : -1;
    cells.keepAllFaults();
  }

  byte[] apply(Map<String, @Nullable Object> values) throws UnfitFix {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(values);
    if (schema.namesTypes()) {
      fields.remove(Schema.TYPE_KEY);
    }
    var given = new FixValues(type, fields);
    given.fields().stream().sorted(Comparator.comparingInt(Leaf::start)).forEach(this::noteNamed);
    var encoder = new Encoder(schema, (bytes, from, to) -> type);
    // Under its old length, a shorter last field would gain blanks.
    boolean resized = given.fields().stream().anyMatch(leaf -> leaf.field().isRest());
    boolean whole = fill(given, resized ? needless(false) : new BitSet());
    boolean splices = whole && sameType && canSplice();
    if (!encoder.encode(row)) {
      fill(given, needless(splices));
      if (!encoder.encode(row)) {
        refuseFaults(row, "");
      }
    }
    byte[] written = encoder.toByteArray();
    Encoding writers = schema.layout().encoding();
    if (!writers.equals(encoding)) {
      written = encoding.encodeValue(new String(written, writers.charset()));
    }
    return splices ? spliced(written) : written;
  }

  /**
   * Puts the record's values and the fix's in the row, but for some; says what {@link #read} does.
   */
  private boolean fill(FixValues given, BitSet leftOut) throws UnfitFix {
    boolean whole = read();
    BitSet unknown = unknown(whole);
    boolean staysInPlace = whole && !(given.hasCounts() && type.layout().hasVariableRepeats());
    for (Leaf leaf : type.leaves()) {
      Field field = leaf.field();
      boolean keeps = !unknown.get(leaf.slot()) && !named.get(leaf.slot()) && !isCovered(leaf);
      if (keeps && staysInPlace && field.autofill() == null && leaf.slot() != lengthSlot) {
        kept.put(leaf, Values.spell(field, cells, leaf.slot()));
      }
      if (!keeps || field.view() || leftOut.get(leaf.slot())) {
        cells.put(leaf.slot(), 0, Cells.BLANK);
      }
    }
    cells.clearFault();
    given.putIn(row);
    requireKnown(unknown, whole, given);
    return whole;
  }

  /**
   * Of a row that could not be written, the fields that need not be: the record's length, which is
   * then filled in, and those at fault whose bytes stay, such as a label that several codes share.
   */
  private BitSet needless(boolean splices) {
    var slots = new BitSet();
    if (splices) {
      problems(row)
          .map(Problem::field)
          .filter(Objects::nonNull)
          .forEach(path -> slots.set(type.slot(path)));
    }
    if (lengthSlot >= 0) {
      slots.set(lengthSlot);
    }
    return slots;
  }

  /** Reads what can be read; false if the record's length or a count leaves its fields in doubt. */
  private boolean read() {
    var decoder = new Decoder(schema, encoding);
    decoder.decode(type, record, 0, record.length, row.start(type));
    if (!cells.failedAsAWhole()) {
      return !cells.failed() || problems(row).noneMatch(p -> p.code() == Code.BAD_COUNT);
    } else if (hasColumns()) {
      decoder.measure(type, record, 0, record.length, row.start(type));
    }
    return false;
  }

  /**
   * The fields that have no sure value. In a record of the wrong length, anything from the first
   * field that the fix names may have moved.
   */
  private BitSet unknown(boolean whole) {
    var unknown = new BitSet();
    int sure = hasColumns() ? cells.columns().length() : 0;
    int firstNamed = named.stream().map(slot -> type.leaf(slot).start()).min().orElse(0);
    for (Leaf leaf : type.leaves()) {
      Field field = leaf.field();
      int slot = leaf.slot();
      boolean moved = !whole && end(leaf) > Math.min(sure, firstNamed);
      boolean garbled =
          mended
              && field.type() != FieldType.BYTES
              && Values.spell(field, cells, slot).contains(UNDECODED);
      unknown.set(slot, moved || garbled || cells.tag(slot) == Cells.FAILED);
    }
    return unknown;
  }

  private void noteNamed(Leaf leaf) {
    named.set(leaf.slot());
    Map.Entry<Integer, Integer> before = namedEnds.floorEntry(leaf.start());
    namedEnds.put(leaf.start(), Math.max(end(leaf), before == null ? 0 : before.getValue()));
  }

  /** Whether it gets its value from a field that the fix names, or from the new type's keys. */
  private boolean isCovered(Leaf leaf) {
    // A view need only overlap such a field; any other must lie in one.
    boolean view = leaf.field().view();
    Map.Entry<Integer, Integer> before = namedEnds.floorEntry(view ? end(leaf) - 1 : leaf.start());
    if (before != null
        && leaf.start() < before.getValue()
        && (view || end(leaf) <= before.getValue())) {
      return true;
    }
    return !sameType
        && type.layout().matches().stream()
            .anyMatch(match -> match instanceof Match.Text key && liesIn(leaf, key));
  }

  /** A key counts characters from the record's start, which not every field's start does. */
  private boolean liesIn(Leaf leaf, Match.Text key) {
    String text = key.anyOf().get(0);
    Delimiting style = type.layout().delimiting();
    if (style != null) {
      return key.start() == 0 && leaf.start() == 0 && text.indexOf(style.delimiter()) >= 0;
    }
    return (hasColumns() || end(leaf) <= type.layout().lineLengths().get(0))
        && key.start() <= leaf.start()
        && end(leaf) <= key.start() + text.length();
  }

  private static int end(Leaf leaf) {
    return leaf.field().isRest() ? Integer.MAX_VALUE : leaf.start() + leaf.field().length();
  }

  private void requireKnown(BitSet unknown, boolean whole, FixValues given) throws UnfitFix {
    unknown.andNot(named);
    unknown.and(given.present(cells));
    List<String> missing =
        unknown.stream()
            .mapToObj(type::leaf)
            .filter(leaf -> !leaf.field().view() && leaf.field().autofill() == null)
            .filter(leaf -> !isCovered(leaf))
            .map(leaf -> Quoting.quote(leaf.path()))
            .toList();
    if (!missing.isEmpty()) {
      throw new UnfitFix(
          "it must also give "
              + String.join(", ", missing.subList(0, Math.min(10, missing.size())))
              + (missing.size() > 10 ? " and " + (missing.size() - 10) + " more" : "")
              + (whole
                  ? ", which cannot be read"
                  : ", which may have moved in a record whose length is in doubt"));
    }
  }

  /** The original with only the changed fields rewritten, so that fillers and spellings stay. */
  private byte[] spliced(byte[] written) {
    var changed = (BitSet) named.clone();
    for (Negation negation : type.layout().negations()) {
      if (named.get(negation.number().slot())) {
        negation.when().forEach(condition -> changed.set(condition.field().slot()));
      }
    }
    var columns = new BitSet();
    changed.stream().mapToObj(type::leaf).forEach(leaf -> columns.set(leaf.start(), end(leaf)));
    Characters characters = schema.layout().file().countsBytes() ? null : new Characters(encoding);
    var old = new ColumnWalk(record, characters);
    var fresh = new ColumnWalk(written, characters);
    var out = new ByteArrayOutputStream();
    for (int column = 0, next; column < columns.length(); column = next) {
      boolean anew = columns.get(column);
      next = anew ? columns.nextClearBit(column) : columns.nextSetBit(column);
      byte[] before = old.take(next - column);
      byte[] after = fresh.take(next - column);
      if (before == null || after == null) {
        return written;
      }
      out.writeBytes(anew ? after : before);
    }
    out.writeBytes(old.rest());
    return out.toByteArray();
  }

  private boolean canSplice() {
    return hasColumns()
        && !type.layout().hasVariableRepeats()
        && !type.layout().isOpenEnded()
        && !encoding.shifts();
  }

  /** Whether a field's start counts from the record's first byte. */
  private boolean hasColumns() {
    return type.layout().delimiting() == null && type.layout().lineLengths().isEmpty();
  }

  /** Checks the corrected record, as it is read, against the values that the fix did not name. */
  void requireOthersKept(Row after) throws UnfitFix {
    for (Map.Entry<Leaf, String> before : kept.entrySet()) {
      Leaf leaf = before.getKey();
      if (!Values.spell(leaf.field(), after.cells(), leaf.slot()).equals(before.getValue())) {
        throw new UnfitFix("it would also change the field " + Quoting.quote(leaf.path()));
      }
    }
  }

  /** Refuses with all of a row's faults, but for those of fields that its reader fills. */
  static void refuseFaults(Row row, String lead) throws UnfitFix {
    RecordType type = row.type();
    String reasons =
        problems(row)
            .filter(
                p ->
                    p.field() == null || type.leaf(type.slot(p.field())).field().autofill() == null)
            .map(Problem::reason)
            .collect(Collectors.joining("; "));
    if (!reasons.isEmpty()) {
      throw new UnfitFix(lead + reasons);
    }
  }

  private static Stream<Problem> problems(Row row) {
    Problem first = row.problem();
    return Stream.concat(Stream.of(first), row.cells().laterProblems(row.type(), first).stream());
  }
}
