package io.platen.internal.write.encode;

import io.platen.internal.layout.ChosenFields;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.read.select.Chooser;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Signs;
import io.platen.internal.rules.RuleChecker;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the bytes of one record, without any line end or length header. One thread at a time may
 * use it.
 */
public final class Encoder {
  private final Schema schema;
  private final @Nullable WritePlan[] plans;
  private final RecordBuffer draft = new RecordBuffer();
  private final Transcoder transcoder;
  private final Chooser chooser;
  private final @Nullable Signs signs;
  private final @Nullable RuleChecker rules;
  private final boolean asciiIsItself;
  private final boolean alwaysInDoubt;

  private @Nullable ReadBack readBack;
  private boolean transcoded;
  private int to;

  /** An encoder of records whose reader will have this chooser's opinion of their types. */
  public Encoder(Schema schema, Chooser chooser) {
    this.chooser = chooser;
    this.schema = schema;
    signs = Signs.of(schema);
    rules = RuleChecker.of(schema, ChosenFields.ALL);
    Alphabet alphabet = Alphabet.of(schema);
    plans = new WritePlan[schema.types().size()];
    transcoder = new Transcoder(schema.layout().encoding());
    asciiIsItself = alphabet.columnsAreBytes() || schema.layout().encoding().isAsciiCompatible();
    alwaysInDoubt =
        alphabet.isFaithful()
            ? alphabet.columnsAreBytes() && schema.layout().encoding().unit() > 1
            : !schema.layout().encoding().isAsciiCompatible();
  }

  /**
   * Encodes a row, whose fields take the values that are written for them: defaults, counts, and
   * what is left after cutting or rounding.
   *
   * @return false if the record would not be read back equal; {@link Row#problem} then says why
   */
  public boolean encode(Row row) {
    Cells cells = row.cells();
    if (cells.failed()) {
      return false;
    }
    WritePlan plan = plan(row.type());
    boolean parted = signs != null && signs.takeOff(row);
    plan.write(cells, draft);
    if (signs != null) {
      signs.putBack(cells);
    }
    if (rules != null && !cells.failed()) {
      rules.check(row);
    }
    if (cells.failed()) {
      return false;
    }
    transcoded = draft.hasWide || !asciiIsItself;
    to = transcoded ? transcoder.encode(draft) : draft.end;
    if (to < 0 || length() > schema.layout().file().maxRecordLength()) {
      cells.failRecord(unfit());
    } else if (draft.inDoubt || alwaysInDoubt || parted) {
      readBack = readBack == null ? new ReadBack(schema) : readBack;
      readBack.check(plan, row, bytes(), from(), to);
    }
    if (schema.namesTypes() && !cells.failed()) {
      try {
        checkType(row, chooser.choose(bytes(), from(), to));
      } catch (BoundedPattern.GaveUp e) {
        cells.failRecord(
            new Fault(Code.UNWRITABLE, "record " + e.getMessage(), BoundedPattern.GaveUp.ADVICE));
      }
    }
    return !cells.failed();
  }

  private Fault unfit() {
    return to < 0
        ? new Fault(Code.BAD_CHARSET, "record has no form in " + schema.layout().file().charset())
        : new Fault(
            Code.RECORD_TOO_LONG, "record is " + length() + " bytes, past \"maxRecordLength\"");
  }

  private static void checkType(Row row, @Nullable RecordType read) {
    if (read == null || read.index() != row.type().index()) {
      String other = read == null ? "no type" : "the type " + Quoting.quote(read.name());
      String what =
          "record of type " + Quoting.quote(row.type().name()) + " would be read back as ";
      row.cells()
          .failRecord(new Fault(Code.UNWRITABLE, what + other, "; see \"prefix\" and \"match\""));
    }
  }

  private WritePlan plan(RecordType type) {
    WritePlan plan = plans[type.index()];
    if (plan == null) {
      Schema shared = FileLayout.withoutSelector(schema);
      plan =
          shared
              .layout()
              .compiled(List.of(WritePlan.class, type), () -> new WritePlan(shared, type));
      plans[type.index()] = plan;
    }
    return plan;
  }

  /** The array that holds the last record, until the next one is encoded. */
  public byte[] bytes() {
    return transcoded ? transcoder.bytes() : draft.bytes;
  }

  public int from() {
    return RecordBuffer.START;
  }

  public int length() {
    return to - RecordBuffer.START;
  }

  /** The last record in an array of its own. */
  public byte[] toByteArray() {
    return Arrays.copyOfRange(bytes(), from(), to);
  }

  /** False if the last record's texts are sure to have no control character. */
  public boolean mayHaveControls() {
    return draft.inDoubt;
  }
}
