package io.platen.format;

import io.platen.internal.compile.Step;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Values;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Words;
import io.platen.internal.write.format.CsvColumns;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.internal.write.format.Output;
import io.platen.internal.write.format.PlainText;
import io.platen.internal.write.format.Script;
import io.platen.internal.write.format.StepFormatter;
import io.platen.internal.write.format.ValueText;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Separated values in UTF-8, quoted as RFC 4180 has it, under a line of names. Repeats and groups
 * are unrolled into columns such as {@code days[0].value}. With several record types, the first
 * column holds the type, and fields with the same name share a column. Null is an empty cell.
 *
 * @param guardsFormulas whether a text that a spreadsheet would run gets an apostrophe before it;
 *     {@link Formatter#guardedCells} counts them
 */
public record Csv(char separator, boolean guardsFormulas) implements FormatterProvider {
  /** With commas, and safe to open in a spreadsheet. */
  public Csv() {
    this(',', true);
  }

  public Csv {
    if (separator >= 0x7F
        || Character.isLetterOrDigit(separator)
        || "\"\r\n+-.:/=".indexOf(separator) >= 0) {
      throw new IllegalArgumentException(
          "the separator cannot be " + Quoting.quote(String.valueOf(separator)));
    }
  }

  @Override
  public Formatter create(Schema schema) {
    Schema shared = FileLayout.withoutSelector(schema);
    Compiled compiled = shared.layout().compiled(this, () -> compile(shared));
    return new StepFormatter(compiled.header(), compiled.guardedNames(), compiled.steps());
  }

  @Override
  public boolean formatsRecordsAlone() {
    return true;
  }

  private record Compiled(String header, long guardedNames, List<Step<Output>> steps) {}

  private Compiled compile(Schema schema) {
    List<String> columns = CsvColumns.names(schema);
    return new Compiled(
        columns.stream()
            .map(name -> cell(name, guards(name)))
            .collect(Collectors.joining(String.valueOf(separator), "", "\n")),
        columns.stream().filter(this::guards).count(),
        schema.types().stream().map(type -> compile(schema, type, columns)).toList());
  }

  private Step<Output> compile(Schema schema, RecordType type, List<String> columns) {
    Map<String, Leaf> leaves = CsvColumns.fields(type);

    var script = new Script();
    String before = "";
    for (String column : columns) {
      script.text(before);
      before = String.valueOf(separator);
      Leaf leaf = leaves.get(column);
      if (leaf != null) {
        script.value(leaf.slot(), speller(leaf.field()), "");
      } else if (schema.namesTypes() && column.equals(Schema.TYPE_KEY)) {
        boolean guarded = guards(type.name());
        script.text(cell(type.name(), guarded));
        if (guarded) {
          script.step((cells, out, at, slot) -> out.countGuarded(1));
        }
      }
    }
    script.text("\n");
    return new Line(script.compile(false), columns.size(), separator);
  }

  /** A row of nothing would be no record to most readers, so its first cell gets quotes. */
  private record Line(Step<Output> cells, int columns, char separator) implements Step<Output> {
    @Override
    public void run(Cells values, Output out, int at, int slot) {
      int start = out.size();
      cells.run(values, out, at, slot);
      if (out.size() - start <= Math.max(1, columns)) {
        out.resize(start);
        out.put("\"\"" + String.valueOf(separator).repeat(Math.max(0, columns - 1)) + "\n");
      }
    }
  }

  private ValueText.Speller speller(Field field) {
    if (field.type() != FieldType.STRING && field.type() != FieldType.CHARACTER) {
      return ValueText.of(field);
    }
    long separators = Words.repeat(separator);
    return (cells, slot, out) -> {
      boolean suspect = guardsFormulas && isSuspect(PlainText.first(cells, slot));
      if (suspect || !PlainText.copy(cells, slot, separators, out)) {
        String text = Objects.requireNonNull(Values.toText(cells, slot));
        boolean guarded = guards(text);
        out.countGuarded(guarded ? 1 : 0);
        out.put(cell(text, guarded));
      }
    };
  }

  /** A lookup, as letters and digits come at random and a branch between them would be missed. */
  private static boolean isSuspect(byte first) {
    long marks = 1L << ' ' | 1L << '\'' | 1L << '+' | 1L << '-' | 1L << '=';
    return ((marks >>> first & ~(first >> 6) & 1) | (first == '@' ? 1 : 0)) != 0;
  }

  private boolean guards(String text) {
    return guardsFormulas && FormulaGuard.isNeeded(text);
  }

  private String cell(String value, boolean guarded) {
    String text = guarded ? "'" + value : value;
    boolean quoted = text.isEmpty();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted |= c == separator || c == '"' || c < ' ';
    }
    return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
