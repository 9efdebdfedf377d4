package io.platen.table;

import static io.platen.table.RangeColumn.RANGE;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.platen.draft.DraftException;
import io.platen.internal.layout.draft.SchemaText;
import io.platen.internal.layout.draft.UniqueNames;
import io.platen.internal.text.CsvRow;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * Makes a schema of a CSV table that has a row for each field: its name, start, length and type.
 * Mistakes are thrown as {@link DraftException}.
 */
public final class LayoutTable {
  private static final String TOTAL = "(?i)(total|sum)( length)?:?|record (length|size):?";

  private final Map<Role, Integer> columns;
  private final List<String> headings;
  private final List<CsvRow> rows;
  private final ObjectNode settings = JsonNodeFactory.instance.objectNode();

  private LayoutTable(Headings found, List<CsvRow> all) {
    columns = found.columns();
    headings = found.row() < 0 ? List.of() : all.get(found.row()).cells();
    rows = all.subList(found.row() + 1, all.size());
    all.subList(0, Math.max(0, found.row())).forEach(this::checkIsTitle);
  }

  /** Takes a table whose cells are separated by commas, semicolons, tabs or vertical bars. */
  public static LayoutTable of(String csv) {
    String plain = csv.replace("\ufeff", "").replace('\u00a0', ' ');
    for (boolean named : new boolean[] {true, false}) {
      for (char delimiter : ",;\t|".toCharArray()) {
        List<CsvRow> rows = CsvRow.allOf(plain, delimiter, '"');
        Headings found = named ? Headings.named(rows) : Headings.unnamed(rows);
        if (found != null) {
          return new LayoutTable(found, rows);
        }
      }
    }
    throw new DraftException(
        "no row names the columns; a layout table is CSV in UTF-8, with the headings name, start, length and type");
  }

  /** Sets the charset of the data. The default is UTF-8. */
  public LayoutTable charset(Charset charset) {
    settings.put("charset", charset.name());
    return this;
  }

  /** Sets the schema's {@code framing}: a name, or a header's JSON. The default is lines. */
  public LayoutTable framing(String framing) {
    settings.set("framing", SchemaText.framing(framing));
    return this;
  }

  /** Returns the schema as JSON, one field a line. */
  public String toSchemaJson() {
    ObjectNode schema = settings.deepCopy();
    List<CsvRow> fieldRows = withoutTotal(rows.stream().filter(this::isField).toList());
    boolean fromZero =
        fieldRows.stream()
            .anyMatch(row -> cell(row, Role.START).matches("[(\\[]?0+(\\.0+|[^\\d.].*)?"));
    if (fromZero) {
      schema.put("description", "The table counts from 0; these starts count from 1");
    }
    ArrayNode fields = schema.putArray("fields");
    var names = new UniqueNames();
    List<String> mistakes = new ArrayList<>();
    int next = 1;
    for (int i = 0; i < fieldRows.size(); i++) {
      CsvRow row = fieldRows.get(i);
      try {
        ObjectNode field = fields.addObject().put("name", "");
        int start = startOf(row) < 0 ? next : startOf(row) + (fromZero ? 1 : 0);
        if (start == 1 && i > 1) {
          throw new DraftException("the positions start again; make a table for each record type");
        }
        field.put("start", start);
        describe(row, field, lengthOf(row, fieldRows, i));
        name(row, field, names);
        // A mistake in the next row's start is reported with that row.
        boolean known =
            i + 1 < fieldRows.size()
                && cell(fieldRows.get(i + 1), Role.START).matches("\\d{1,8}(-\\d+)?");
        next =
            repeat(
                row, field, start, known ? startOf(fieldRows.get(i + 1)) + (fromZero ? 1 : 0) : 0);
      } catch (DraftException e) {
        mistakes.add("line " + row.line() + ": " + e.getMessage());
      }
    }
    if (!mistakes.isEmpty() || fields.isEmpty()) {
      throw new DraftException(mistakes.isEmpty() ? List.of("the table has no field") : mistakes);
    }
    return SchemaText.of(schema);
  }

  /** A field that sorting has moved above the headings would be lost. */
  private void checkIsTitle(CsvRow row) {
    boolean placed =
        Stream.of(Role.START, Role.LENGTH)
            .filter(columns::containsKey)
            .map(role -> cell(row, role))
            .allMatch(cell -> cell.matches("\\d+([.,]0+)?") || RANGE.matcher(cell).matches());
    if (placed && !cell(row, Role.NAME).matches(TOTAL)) {
      throw new DraftException(
          "line "
              + row.line()
              + ": the row could be a field, but stands above the headings; put them first");
    }
  }

  /** Leaves out section titles, notes, totals and repeated headings. */
  private boolean isField(CsvRow row) {
    long filled = row.cells().stream().filter(cell -> !cell.isEmpty()).count();
    boolean placed = !cell(row, Role.START).isEmpty();
    String first = row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    if (!placed && cell(row, Role.TYPE).isEmpty() && first.matches(TOTAL)) {
      return false;
    }
    if (filled == 1 && !columns.containsKey(Role.START)) {
      // Without starts, a field that was skipped would move all the later ones.
      return cell(row, Role.NAME).matches("\\S+") || FormatCell.isFormat(first);
    }
    boolean rule = String.join("", row.cells()).matches("[-:]+");
    return filled > 1 && !rule && !isHeadings(row);
  }

  /** A spreadsheet's total may stand under every column of numbers, the starts too. */
  private List<CsvRow> withoutTotal(List<CsvRow> all) {
    int last = all.size() - 1;
    if (last < 1
        || !cell(all.get(last), Role.NAME).matches(TOTAL)
        || !cell(all.get(last), Role.TYPE).isEmpty()) {
      return all;
    }
    long[] lengths =
        all.stream()
            .map(row -> Normalizer.normalize(cell(row, Role.LENGTH), Normalizer.Form.NFKC))
            .mapToLong(cell -> cell.matches("\\d{1,8}") ? Long.parseLong(cell) : 0)
            .toArray();
    return lengths[last] > 0 && Arrays.stream(lengths).sum() == 2 * lengths[last]
        ? all.subList(0, last)
        : all;
  }

  private boolean isHeadings(CsvRow row) {
    Role placing = columns.containsKey(Role.START) ? Role.START : Role.LENGTH;
    return row.cells().equals(headings)
        || Role.in(List.of(cell(row, placing))).containsKey(placing);
  }

  private int startOf(CsvRow row) {
    String start = cell(row, Role.START);
    Matcher range = RANGE.matcher(start);
    return start.isEmpty() ? -1 : number(range.matches() ? range.group(1) : start, "start");
  }

  private int endOf(CsvRow row) {
    Matcher range = RANGE.matcher(cell(row, Role.START));
    String end = range.matches() ? range.group(2) : cell(row, Role.END);
    return end.isEmpty() ? -1 : number(end, "end");
  }

  private int lengthOf(CsvRow row, List<CsvRow> all, int index) {
    String written = cell(row, Role.LENGTH);
    int length = written.isEmpty() ? 0 : number(written, "length");
    int start = startOf(row);
    if (start >= 0 && endOf(row) >= 0) {
      int spanned = endOf(row) - start + (endsAreExclusive(all) ? 0 : 1);
      if (spanned <= 0 || (length > 0 && length != spanned)) {
        throw new DraftException(
            "from "
                + start
                + " to "
                + endOf(row)
                + " is not a length of "
                + (length > 0 ? length : "1 or more"));
      }
      return spanned;
    }
    boolean ranges =
        all.stream().limit(50).anyMatch(other -> RANGE.matcher(cell(other, Role.START)).matches());
    if (written.isEmpty() && start >= 0 && ranges) {
      return 1;
    }
    if (!columns.containsKey(Role.LENGTH)
        && !columns.containsKey(Role.END)
        && index + 1 < all.size()
        && !cell(row, Role.TYPE).contains("(")
        && !FormatCell.isFormat(
            cell(row, columns.containsKey(Role.TYPE) ? Role.TYPE : Role.FORMAT))) {
      return Math.max(0, startOf(all.get(index + 1)) - start);
    }
    return length;
  }

  /** Programmers give an end as the next field's start. */
  private boolean endsAreExclusive(List<CsvRow> all) {
    for (int i = 1; i < Math.min(all.size(), 5); i++) {
      if (endOf(all.get(i - 1)) != startOf(all.get(i))) {
        return false;
      }
    }
    return all.size() > 1;
  }

  private void describe(CsvRow row, ObjectNode field, int length) {
    String type = cell(row, Role.TYPE);
    String format = cell(row, Role.FORMAT);
    boolean formatIsType = !columns.containsKey(Role.TYPE);
    if (!FormatCell.describe(field, type, format, length)) {
      TypeCell.describe(field, formatIsType ? format : type, formatIsType ? "" : format, length);
    }
    if (field.get("length").asInt() == 0) {
      throw new DraftException("the field has no length");
    }
    String scale = cell(row, Role.SCALE);
    ImpliedDecimals.put(
        field,
        scale.matches("-?") ? -1 : number(scale, "number of decimals"),
        type,
        format,
        cell(row, Role.DESCRIPTION));
  }

  /** Makes a list of a field that occurs several times, and returns the position after it. */
  private int repeat(CsvRow row, ObjectNode field, int start, int startOfNext) {
    String occurs = cell(row, Role.OCCURS);
    int count =
        occurs.matches("-?")
            ? field.path("occurs").asInt(1)
            : Math.max(1, number(occurs, "number of occurrences"));
    long end = start + (long) count * field.get("length").asInt();
    if (count > 1 && startOfNext > start && startOfNext < end) {
      throw new DraftException(
          count + " items of this length reach into the next field; give the length of one");
    } else if (count > 1) {
      field.put("occurs", count);
    }
    return (int) Math.min(end, Integer.MAX_VALUE);
  }

  private void name(CsvRow row, ObjectNode field, UniqueNames names) {
    String name = cell(row, Role.NAME);
    String description = cell(row, Role.DESCRIPTION);
    if (name.toLowerCase(Locale.ROOT).matches("filler")
        || field.get("type").asText().equals("Filler")) {
      field.retain("start", "type", "length", "occurs").put("type", "Filler");
    } else if (name.indexOf('\ufffd') >= 0) {
      throw new DraftException("the name is not UTF-8 text; save the table as CSV UTF-8");
    } else if (name.isEmpty()) {
      throw new DraftException("the field has no name");
    } else {
      field.put("name", names.take(UniqueNames.identifier(name)));
    }
    if (!description.isEmpty() && !description.equals(name)) {
      field.put("description", description);
    }
  }

  private String cell(CsvRow row, Role role) {
    int column = columns.getOrDefault(role, Integer.MAX_VALUE);
    return column < row.cells().size() ? row.cells().get(column) : "";
  }

  /** Spreadsheets write 10 as {@code 10.0}, and 1024 as {@code 1,024}. */
  private static int number(String cell, String what) {
    String digits =
        Normalizer.normalize(cell, Normalizer.Form.NFKC)
            .replaceAll("(?<=\\d)[,. '](?=\\d{3}$)", "")
            .replaceAll("[.,]00?$", "");
    if (!digits.matches("\\d{1,8}")) {
      throw new DraftException("the " + what + " is not a whole number: \"" + cell + "\"");
    }
    return Integer.parseInt(digits);
  }
}
