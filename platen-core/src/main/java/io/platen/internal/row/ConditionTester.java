package io.platen.internal.row;

import io.platen.internal.layout.Condition;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.FieldRef;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.Words;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.RecordType;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tests a condition on rows. Threads may share it.
 *
 * @param memo fields that decide something hold a few codes, so answers are remembered. Each entry
 *     is a value's key, with the answer in its lowest bit.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ConditionTester(
    Condition condition,
    RecordType type,
    int slot,
    boolean isText,
    @Nullable BoundedPattern pattern,
    long[] memo) {
  /** The answer where the field is unreadable. */
  public static final int UNKNOWN = -1;

  private static final int MEMO_BITS = 6;
  private static final long NO_KEY = -1;
  private static final long SCATTER = 0x9E3779B97F4A7C15L;

  /** A plain store of a long may be split in two. */
  private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(long[].class);

  private static ConditionTester of(Condition condition) {
    FieldRef field = condition.field();
    long[] memo = new long[1 << MEMO_BITS];
    Arrays.fill(memo, NO_KEY);
    return new ConditionTester(
        condition,
        field.type(),
        field.slot(),
        field.fieldType() == FieldType.STRING || field.fieldType() == FieldType.CHARACTER,
        condition.regex() == null ? null : new BoundedPattern(condition.regex(), 0),
        memo);
  }

  public static ConditionTester[] of(List<Condition> conditions) {
    return conditions.stream().map(ConditionTester::of).toArray(ConditionTester[]::new);
  }

  /** 1 if all that concern the row's type hold, 0 if not, or {@link #UNKNOWN}. */
  public static int all(ConditionTester[] testers, Row row) {
    int answer = 1;
    for (ConditionTester tester : testers) {
      if (tester.type == row.type()) {
        answer = both(answer, tester.test(row.cells()));
      }
    }
    return answer;
  }

  /** One condition that fails decides, though another be unknown. */
  public static int both(int one, int other) {
    return (one | other) * (one & other & 1);
  }

  /** The answer for the cells of a record of its type. */
  public int test(Cells cells) {
    if (!Cell.isReadable(type, cells, slot)) {
      return UNKNOWN;
    }
    long key = keyOf(cells);
    int at = (int) ((key * SCATTER) >>> -MEMO_BITS);
    long entry = (long) ENTRY.getOpaque(memo, at);
    if (entry >>> 1 == key) {
      return (int) entry & 1;
    }
    int answer = evaluateInTime(cells);
    if (key != NO_KEY && answer != UNKNOWN) {
      ENTRY.setOpaque(memo, at, key << 1 | answer);
    }
    return answer;
  }

  /** Seven bytes of a short ASCII text or of a number, under its length or its scale. */
  private long keyOf(Cells cells) {
    long value = cells.value(slot);
    int tag = cells.tag(slot);
    if (!isText || tag != 0) {
      return value >>> 56 == 0 && tag >>> 6 == 0 ? (long) tag << 56 | value : NO_KEY;
    }
    int length = cells.spanTo(slot) - cells.spanFrom(slot);
    long text = Words.get(cells.columns().bytes(), cells.spanFrom(slot)) & Words.first(length & 7);
    return length < Long.BYTES && (text & Words.HIGH_BITS) == 0
        ? (long) length << 56 | text
        : NO_KEY;
  }

  /** A value that the pattern cannot decide on is at fault, as one that cannot be read is. */
  private int evaluateInTime(Cells cells) {
    Field field = type.leaf(slot).field();
    try {
      return evaluate(Values.getter(field).get(cells, slot));
    } catch (BoundedPattern.GaveUp e) {
      var fault =
          new Fault(
              Code.INVALID_VALUE, String.valueOf(e.getMessage()), BoundedPattern.GaveUp.ADVICE);
      cells.fail(slot, fault, Values.spell(field, cells, slot), -1);
      return UNKNOWN;
    }
  }

  private int evaluate(@Nullable Object value) {
    String text =
        value instanceof BigDecimal d ? d.toPlainString() : Objects.toString(value, "").strip();
    boolean holds =
        pattern != null
            ? pattern.matches(text)
            : condition.values().stream().anyMatch(wanted -> same(wanted, value, text));
    return holds != condition.negated() ? 1 : 0;
  }

  private static boolean same(String wanted, @Nullable Object value, String text) {
    if (value instanceof Number number && !wanted.isEmpty()) {
      return Double.isFinite(number.doubleValue())
          && new BigDecimal(wanted).compareTo(new BigDecimal(text)) == 0;
    }
    return wanted.equals(text);
  }
}
