package io.platen.internal.read.decode;

import io.platen.internal.compile.Fused;
import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.row.Cells;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to read one record type. It is compiled once for a schema, and shared by all threads. */
final class ReadPlan {
  private static final FieldReader UNWANTED = new Unwanted();

  private final RecordType type;
  private final BitSet wanted;
  private final boolean sharesRow;
  private final FieldReader[] readers;
  private final Outcomes[] outcomes;
  private final Fused<Object> steps;
  private final int plainLength;
  private final boolean ownCharsets;
  private final boolean delimited;
  private final List<LinesReader.Line> lines = new ArrayList<>();
  private final @Nullable TextWords textWords;

  /** The lengths of a short record that end within a field which cannot be padded. */
  private final BitSet cuts = new BitSet();

  /** {@code sharesRow} says that records of other types leave their values in the same slots. */
  ReadPlan(RecordType type, FieldReaders factory, BitSet wanted, boolean sharesRow) {
    this.wanted = wanted;
    this.sharesRow = sharesRow;
    this.type = type;
    delimited = type.layout().delimiting() != null;
    readers = new FieldReader[type.layout().fields().slots()];
    outcomes = new Outcomes[readers.length];
    for (Leaf leaf : type.leaves()) {
      Field field = leaf.field();
      readers[leaf.slot()] =
          !wanted.get(leaf.slot()) ? UNWANTED : factory.of(delimited ? field.unbounded() : field);
      outcomes[leaf.slot()] = factory.outcomes(field);
      if (!survivesCut(field) && field.length() > 0) {
        cuts.set(leaf.start() + 1, leaf.start() + field.length());
      }
    }
    cuts.set(0, type.layout().binaryEnd());
    ownCharsets = type.leaves().stream().anyMatch(leaf -> leaf.field().charset() != null);
    compileLines();
    plainLength =
        type.layout().hasVariableRepeats() || delimited || !lines.isEmpty() || ownCharsets
            ? -1
            : type.length();
    steps = compile(type.layout().fields(), 0, 0, 0);
    textWords =
        plainLength > 0 && !type.layout().isOpenEnded() ? wordsOfText(factory.encoding()) : null;
  }

  private void compileLines() {
    Group all = type.layout().fields();
    int next = 0;
    for (int length : type.layout().lineLengths()) {
      int start = next;
      next += length;
      // What takes no room, being autofilled or carried, is read with the first line.
      List<Member> members =
          all.members().stream()
              .filter(
                  m ->
                      m.shape().length() == 0
                          ? lines.isEmpty()
                          : m.start() >= start && m.start() < start + length)
              .toList();
      var fields = new Group(members, all.length(), all.slots());
      lines.add(new LinesReader.Line(fields, start, length, compile(fields, 0, 0, 0)));
    }
  }

  /** None where a record is one line. */
  List<LinesReader.Line> lines() {
    return lines;
  }

  private @Nullable TextWords wordsOfText(Encoding encoding) {
    boolean binary = type.layout().binaryEnd() > 0;
    // In other text, a byte that no field reads must still be checked against the charset.
    if (!binary && !(encoding.isEbcdic() && encoding.isNarrow())) {
      return null;
    }
    var text = new BitSet();
    for (Leaf leaf : type.leaves()) {
      if (wanted.get(leaf.slot()) && !leaf.field().isBinary()) {
        text.set(leaf.start(), leaf.start() + leaf.field().length());
      }
    }
    var words = new TextWords(text);
    return binary || words.compiles() ? words : null;
  }

  /** Where the wanted text of a record is; null if all of it is to be translated. */
  @Nullable TextWords textWords(int size) {
    return textWords != null && size == plainLength ? textWords : null;
  }

  /** Whether the missing end of a field can be taken for blanks without risk to its value. */
  static boolean survivesCut(Field field) {
    if (field.isBinary()) {
      return false;
    }
    boolean positional = field.type().isNumber() || field.type().isTemporal();
    return !positional || (field.padding().statesLeft() && field.padding().character() == ' ');
  }

  /** The length at which a record can be read in place with no other check; -1 if there is none. */
  int plainLength() {
    return plainLength;
  }

  /** Whether a record of this length has every field where the schema puts it, once padded. */
  boolean isInPlace(int length) {
    return !type.layout().hasVariableRepeats()
        && !ownCharsets
        && (length >= type.length() || !cuts.get(length));
  }

  void readInPlace(Cells cells, Columns columns) {
    steps.run(cells, columns.bytes(), columns.start(), 0);
  }

  boolean isDelimited() {
    return delimited;
  }

  boolean hasOwnCharsets() {
    return ownCharsets;
  }

  boolean wants(int slot) {
    return wanted.get(slot);
  }

  FieldReader reader(int slot) {
    return readers[slot];
  }

  Outcomes outcomes(int slot) {
    return outcomes[slot];
  }

  /**
   * {@code start} and {@code slot} count from the enclosing item, whose first instance is at {@code
   * base}.
   */
  private Fused<Object> compile(Shape shape, int start, int slot, int base) {
    List<Step<Object>> flat = new ArrayList<>();
    flatten(shape, start, slot, base, flat);
    return Steps.fuse(flat, base > 0);
  }

  private void flatten(Shape shape, int start, int slot, int base, List<Step<Object>> flat) {
    if (!sharesRow && wanted.get(base + slot, base + slot + shape.slots()).isEmpty()) {
      return;
    } else if (shape instanceof Field field) {
      FieldReader reader = readers[base + slot];
      flat.add(
          field.isRest() ? new ReadRest(reader, start, slot) : Steps.shift(reader, start, slot));
    } else if (shape instanceof Group group) {
      for (Member member : group.valued()) {
        flatten(member.shape(), start + member.start(), slot + member.slot(), base, flat);
      }
    } else if (shape instanceof Repeat repeat) {
      Shape item = repeat.item();
      if (item.slots() > 0) {
        flat.add(
            new ReadEach(
                compile(item, 0, 0, base + slot + 1),
                start,
                slot,
                repeat.max(),
                item.length(),
                item.slots()));
      }
    }
  }

  private record Unwanted() implements FieldReader {
    @Override
    public void read(Cells cells, byte[] view, int from, int to, int slot) {
      cells.put(slot, 0, Cells.BLANK);
    }

    @Override
    public void run(Cells cells, Object view, int at, int slot) {
      cells.put(slot, 0, Cells.BLANK);
    }

    @Override
    public int weight() {
      return 1;
    }
  }

  private record ReadRest(FieldReader reader, int start, int slot) implements Step<Object> {
    @Override
    public void run(Cells cells, Object view, int at, int base) {
      int end = cells.columns().start() + cells.columns().length();
      reader.read(cells, (byte[]) view, at + start, Math.max(at + start, end), base + slot);
    }
  }

  private record ReadEach(Step<Object> item, int start, int slot, int count, int length, int slots)
      implements Step<Object> {
    @Override
    public void run(Cells cells, Object view, int at, int base) {
      cells.put(base + slot, count, 0);
      for (int i = 0; i < count; i++) {
        item.run(cells, view, at + start + i * length, base + slot + 1 + i * slots);
      }
    }
  }
}
