package io.platen.internal.row;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.layout.CheckDigit;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Rule;
import io.platen.internal.layout.ValueKind;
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

  /** A rule, with all that each record needs of it at hand. */
  private record Check(
      Rule rule,
      int slot,
      boolean needsValue,
      @Nullable CheckDigit kind,
      Part own,
      @Nullable Part checked) {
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
  }

  private final Check[][] byType;

  /** The text whose check digit is tested, from {@link #FIRST} on. Zeros stand before it. */
  private byte[] digits = "0".repeat(FIRST).getBytes(ISO_8859_1);

  private RuleChecker(Schema schema, ChosenFields chosen) {
    byType = new Check[schema.types().size()][];
    for (RecordType type : schema.types()) {
      BitSet read = chosen.isAll() ? null : chosen.slots(type);
      byType[type.index()] =
          type.layout().rules().stream()
              .filter(rule -> read == null || read.get(rule.leaf().slot()))
              .map(Check::of)
              .toArray(Check[]::new);
    }
  }

  /** Null if no field of the schema has a rule. */
  public static @Nullable RuleChecker of(Schema schema, ChosenFields chosen) {
    boolean none = schema.types().stream().allMatch(type -> type.layout().rules().isEmpty());
    return none ? null : new RuleChecker(schema, chosen);
  }

  /** Puts each field at fault whose value breaks a rule. The value stays. */
  public void check(Row row) {
    Cells cells = row.cells();
    Check[] checks = byType[row.type().index()];
    if (checks.length == 0 || Cell.mayBeStale(row)) {
      return;
    }
    for (Check check : checks) {
      Fault fault = cells.isNull(check.slot()) ? null : breach(check, cells);
      if (fault != null) {
        cells.reject(
            check.slot(), fault, Values.spell(check.rule().leaf().field(), cells, check.slot()));
      }
    }
  }

  private @Nullable Fault breach(Check check, Cells cells) {
    Fault fault =
        check.needsValue() ? breach(check.rule().limits(), value(check.rule(), cells)) : null;
    CheckDigit kind = check.kind();
    return fault != null || kind == null ? fault : wrongDigit(kind, check, cells);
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

  private @Nullable Fault wrongDigit(CheckDigit kind, Check check, Cells cells) {
    Part checked = check.checked();
    if (checked != null && cells.isNull(checked.slot())) {
      return null;
    }
    int before = checked == null ? FIRST : append(checked, cells, FIRST);
    int end = append(check.own(), cells, before);
    int own = end - before;
    // A number has lost its leading zeros.
    boolean number = (checked == null ? check.own() : checked).number();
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
