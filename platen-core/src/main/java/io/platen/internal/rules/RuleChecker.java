package io.platen.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.compile.Fused;
import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.layout.CheckDigit;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.Rule;
import io.platen.internal.layout.ValueKind;
import io.platen.internal.row.Cell;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Values;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.DigitText;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds the values of rows to their fields' rules. One thread at a time may use it. */
public final class RuleChecker {
  private static final int MOST_LISTED = 12;
  private static final int FIRST = CheckDigit.ABA_DIGITS;

  /** For the digits of a long, which are stored in whole words. */
  private static final int NUMBER_ROOM = 32;

  /** A field that goes into the test of a check digit. */
  private record Part(Leaf leaf, int slot, boolean number, boolean trims) {
    static Part of(Leaf leaf) {
      return new Part(leaf, leaf.slot(), leaf.type().isNumber(), leaf.field().padding().trim());
    }
  }

  /** A rule as a step, for which all of this is constant. */
  private record Check(
      Rule rule,
      int slot,
      boolean needsValue,
      @Nullable CheckDigit kind,
      Part own,
      @Nullable Part checked)
      implements Step<RuleChecker> {
    static Check of(Rule rule) {
      Leaf checked = rule.checked();
      return new Check(
          rule,
          rule.leaf().slot(),
          rule.limits().needsValue(),
          rule.limits().checkDigit(),
          Part.of(rule.leaf()),
          checked == null ? null : Part.of(checked));
    }

    @Override
    public void run(Cells cells, RuleChecker checker, int at, int unused) {
      if (cells.isNull(slot)) {
        return;
      }
      Fault fault = needsValue ? breach(rule.limits(), value(rule, cells)) : null;
      fault = fault != null || kind == null ? fault : checker.wrongDigit(kind, own, checked, cells);
      if (fault != null) {
        cells.reject(slot, fault, Values.spell(rule.leaf().field(), cells, slot));
      }
    }
  }

  private final Schema schema;
  private final ChosenFields chosen;

  /** Each is compiled when its type is first met. */
  private final @Nullable Fused<RuleChecker>[] byType;

  /** The text whose check digit is tested, from {@link #FIRST} on. Zeros stand before it. */
  private byte[] digits = "0".repeat(FIRST).getBytes(ISO_8859_1);

  @SuppressWarnings("unchecked") // It starts empty.
  private RuleChecker(Schema schema, ChosenFields chosen) {
    this.schema = schema;
    this.chosen = chosen;
    byType = (Fused<RuleChecker>[]) new Fused<?>[schema.types().size()];
  }

  /** Null if no field of the schema has a rule. */
  public static @Nullable RuleChecker of(Schema schema, ChosenFields chosen) {
    boolean none = schema.types().stream().allMatch(type -> type.layout().rules().isEmpty());
    return none ? null : new RuleChecker(schema, chosen);
  }

  /** Puts each field at fault whose value breaks a rule. The value stays. */
  public void check(Row row) {
    RecordType type = row.type();
    if (!type.layout().rules().isEmpty() && !Cell.mayBeStale(type, row.cells())) {
      Fused<RuleChecker> checks = byType[type.index()];
      (checks == null ? compile(type) : checks).run(row.cells(), this, 0, 0);
    }
  }

  private Fused<RuleChecker> compile(RecordType type) {
    Fused<RuleChecker> fused =
        FileLayout.withoutSelector(schema)
            .layout()
            .compiled(
                List.of(RuleChecker.class, type, chosen), () -> Steps.fuse(checksOf(type), false));
    byType[type.index()] = fused;
    return fused;
  }

  private List<Check> checksOf(RecordType type) {
    BitSet read = chosen.slots(type);
    return type.layout().rules().stream()
        .filter(rule -> read.get(rule.leaf().slot()))
        .map(Check::of)
        .toList();
  }

  /** As the limits hold it, or a Double that is not finite. */
  private static @Nullable Object value(Rule rule, Cells cells) {
    Field field = rule.leaf().field();
    int slot = rule.leaf().slot();
    ValueKind kind = rule.limits().kind();
    if (kind == ValueKind.TEXT || field.labelling() != null) {
      // What is given for writing may have the blanks that a reader would take off.
      String given = Objects.requireNonNull(Values.toText(cells, slot));
      String text = field.padding().trim() ? given.trim() : given;
      return text.isEmpty() ? null : kind.parse(rule.limits().codes().getOrDefault(text, text));
    } else if (kind == ValueKind.NUMBER && cells.tag(slot) == Cells.BITS) {
      double number = Values.toDouble(cells, slot);
      return Double.isFinite(number)
          ? Values.shortest(number, field.type() == FieldType.FLOAT)
          : (Object) number;
    }
    return switch (kind) {
      case DATE -> Values.toLocalDate(cells, slot);
      case TIME -> Values.toLocalTime(cells, slot);
      case DATE_TIME -> Values.toLocalDateTime(cells, slot);
      default -> Values.toDecimal(cells, slot);
    };
  }

  private static @Nullable Fault breach(Rule.Limits limits, @Nullable Object value) {
    Object min = limits.min();
    Object max = limits.max();
    if (value == null) {
      return null;
    } else if (value instanceof Double) {
      return invalid("is not the finite number that its rules need");
    } else if (min != null && limits.kind().compare(value, min) < 0) {
      return invalid("is below its \"min\" of " + spell(min));
    } else if (max != null && limits.kind().compare(value, max) > 0) {
      return invalid("is above its \"max\" of " + spell(max));
    } else if (!limits.values().isEmpty() && !limits.values().contains(value)) {
      String listed =
          limits.values().size() > MOST_LISTED
              ? ""
              : limits.values().stream()
                  .map(RuleChecker::spell)
                  .collect(Collectors.joining(", ", " (", ")"));
      return invalid("is none of its \"values\"" + listed);
    }
    BoundedPattern pattern = limits.pattern();
    try {
      return pattern == null || pattern.matches((String) value)
          ? null
          : invalid("does not match its \"pattern\" " + Quoting.escape(pattern.toString()));
    } catch (BoundedPattern.GaveUp e) {
      return new Fault(
          Code.INVALID_VALUE, String.valueOf(e.getMessage()), BoundedPattern.GaveUp.ADVICE);
    }
  }

  private @Nullable Fault wrongDigit(
      CheckDigit kind, Part field, @Nullable Part checked, Cells cells) {
    if (checked != null && cells.isNull(checked.slot())) {
      return null;
    }
    int before = checked == null ? FIRST : append(checked, cells, FIRST);
    int end = append(field, cells, before);
    int own = end - before;
    // A number has lost its leading zeros.
    boolean number = (checked == null ? field : checked).number();
    int least = !number ? 0 : kind == CheckDigit.ABA ? CheckDigit.ABA_DIGITS : 2;
    int start = Math.min(FIRST, end - least);
    if (own == 0 || ((checked == null || own == 1) && kind.holds(digits, start, end))) {
      return null;
    } else if (checked == null) {
      return invalid("fails the check of " + kind.wording());
    }
    String text = Values.spell(checked.leaf().field(), cells, checked.slot());
    return invalid(
        "is not the check digit of field \""
            + checked.leaf().path()
            + "\", "
            + Quoting.brief(text));
  }

  /**
   * Adds a value to the digits, and returns the index after it. The usual value makes no object,
   * since every payment in a file may have a check digit.
   */
  private int append(Part part, Cells cells, int at) {
    int slot = part.slot();
    if (cells.tag(slot) != 0 || cells.value(slot) < 0) {
      return appendUnusual(part.leaf(), cells, at);
    } else if (part.number()) {
      return DigitText.put(room(at + NUMBER_ROOM), at, cells.value(slot));
    }
    byte[] view = cells.columns().bytes();
    int to = cells.spanTo(slot);
    byte[] out = room(at + to - cells.spanFrom(slot));
    int end = at;
    for (int i = cells.spanFrom(slot); i < to; i++) {
      if (view[i] != ' ' || part.trims()) {
        out[end++] = view[i];
      }
    }
    return end;
  }

  private int appendUnusual(Leaf leaf, Cells cells, int at) {
    String text =
        leaf.type().isNumber()
            ? Objects.requireNonNull(Values.toDecimal(cells, leaf.slot()))
                .stripTrailingZeros()
                .toPlainString()
            : Objects.requireNonNull(Values.toText(cells, leaf.slot()));
    byte[] bytes = text.trim().getBytes(ISO_8859_1);
    System.arraycopy(bytes, 0, room(at + bytes.length), at, bytes.length);
    return at + bytes.length;
  }

  private byte[] room(int size) {
    if (digits.length < size) {
      digits = Arrays.copyOf(digits, size);
    }
    return digits;
  }

  private static String spell(Object limit) {
    return limit instanceof BigDecimal number
        ? number.toPlainString()
        : Quoting.escape(limit.toString());
  }

  private static Fault invalid(String what) {
    return new Fault(Code.INVALID_VALUE, what);
  }
}
