package io.platen.encode;

import io.platen.problem.Code;
import io.platen.problem.Fault;
import io.platen.problem.Quoting;
import io.platen.row.Cells;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.select.Chooser;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the bytes of one record, without any line end or length header. One thread at a time may
 * use it.
 */
public final class Encoder {
  private final Schema schema;
  private final @Nullable Plan[] plans;
  private final Draft draft = new Draft();
  private final Transcoder transcoder;
  private final Chooser chooser;
  private final boolean asciiIsItself;
  private final boolean alwaysInDoubt;

  private @Nullable ReadBack readBack;
  private boolean transcoded;
  private int to;

  /** An encoder of records whose reader will have this chooser's opinion of their types. */
  public Encoder(Schema schema, Chooser chooser) {
    this.chooser = chooser;
    this.schema = schema;
    Alphabet alphabet = Alphabet.of(schema);
    plans = new Plan[schema.types().size()];
    transcoder = new Transcoder(schema.encoding());
    asciiIsItself = alphabet.columnsAreBytes() || schema.encoding().isAsciiCompatible();
    alwaysInDoubt =
        alphabet.isFaithful()
            ? alphabet.columnsAreBytes() && schema.encoding().unit() > 1
            : !schema.encoding().isAsciiCompatible();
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
    Plan plan = plan(row.type());
    plan.write(cells, draft);
    if (cells.failed()) {
      return false;
    }
    transcoded = draft.hasWide || !asciiIsItself;
    to = transcoded ? transcoder.encode(draft) : draft.end;
    if (to < 0 || length() > schema.file().maxRecordLength()) {
      cells.failRecord(unfit());
    } else if (draft.inDoubt || alwaysInDoubt) {
      readBack = readBack == null ? new ReadBack(schema) : readBack;
      readBack.check(plan, row, bytes(), from(), to);
    }
    if (schema.namesTypes() && !cells.failed()) {
      checkType(row, chooser.choose(bytes(), from(), to));
    }
    return !cells.failed();
  }

  private Fault unfit() {
    return to < 0
        ? new Fault(Code.BAD_CHARSET, "record has no form in " + schema.file().charset())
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

  private Plan plan(RecordType type) {
    Plan plan = plans[type.index()];
    if (plan == null) {
      plan = schema.compiled(List.of(Plan.class, type), () -> new Plan(schema, type));
      plans[type.index()] = plan;
    }
    return plan;
  }

  /** The array that holds the last record, until the next one is encoded. */
  public byte[] bytes() {
    return transcoded ? transcoder.bytes() : draft.bytes;
  }

  public int from() {
    return Draft.START;
  }

  public int length() {
    return to - Draft.START;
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
