package io.platen.table;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import io.platen.draft.DraftException;
import io.platen.draft.SchemaText;
import io.platen.draft.UniqueNames;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a schema of a CSV table that has a row for each field: its name, start, length and type.
 * Mistakes are thrown as {@link DraftException}.
 */
public final class LayoutTable {
  private static final Pattern RANGE = Pattern.compile("(\\d+) *(?:[-–—:]|\\.\\.|to) *(\\d+)");
  private static final Map<Role, Integer> USUAL_ORDER =
      Map.of(Role.NAME, 0, Role.START, 1, Role.LENGTH, 2, Role.TYPE, 3);

  private static final String TOTAL = "(?i)(total|sum)( length)?:?|record (length|size):?";

  private record Row(int line, List<String> cells) {}

  private final Map<Role, Integer> columns;
  private final List<Row> rows;
  private final ObjectNode settings = JsonNodeFactory.instance.objectNode();

  private LayoutTable(Map<Role, Integer> columns, List<Row> rows) {
    this.columns = columns;
    this.rows = rows;
  }

  /** Takes a table whose cells are parted by commas, semicolons, tabs or bars. */
  public static LayoutTable of(String csv) {
    LayoutTable headless = null;
    for (char delimiter : ",;\t|".toCharArray()) {
      List<Row> rows = rowsOf(csv, delimiter);
      for (int i = 0; i < Math.min(rows.size(), 50); i++) {
        Map<Role, Integer> columns = Role.in(rows.get(i).cells);
        if (columns.containsKey(Role.DESCRIPTION)) {
          columns.putIfAbsent(Role.NAME, columns.get(Role.DESCRIPTION));
        }
        if (columns.containsKey(Role.NAME)
            && (columns.containsKey(Role.START) || columns.containsKey(Role.LENGTH))) {
          return new LayoutTable(columns, rows.subList(i + 1, rows.size()));
        }
      }
      if (!rows.isEmpty()
          && String.join("\n", rows.get(0).cells).matches("\\D.*\n[01]\n\\d+(\n\\D.*)?\n*")) {
        headless = new LayoutTable(USUAL_ORDER, rows);
      }
    }
    if (headless == null) {
      throw new DraftException(
          "no row names the columns; a layout table is CSV in UTF-8, with the headings name, start, length and type");
    }
    return headless;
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
    List<Row> fieldRows = withoutTotal(rows.stream().filter(this::isField).toList());
    boolean fromZero =
        fieldRows.stream().anyMatch(row -> cell(row, Role.START).matches("0+(\\.0+|[^\\d.].*)?"));
    if (fromZero) {
      schema.put("description", "The table counts from 0; these starts count from 1");
    }
    ArrayNode fields = schema.putArray("fields");
    var names = new UniqueNames();
    List<String> mistakes = new ArrayList<>();
    int next = 1;
    for (int i = 0; i < fieldRows.size(); i++) {
      Row row = fieldRows.get(i);
      try {
        ObjectNode field = fields.addObject().put("name", "");
        int start = startOf(row) < 0 ? next : startOf(row) + (fromZero ? 1 : 0);
        if (start == 1 && i > 1) {
          throw new DraftException("the positions start again; make a table for each record type");
        }
        field.put("start", start);
        describe(row, field, lengthOf(row, fieldRows, i));
        name(row, field, names);
        next = start + field.get("length").asInt();
      } catch (DraftException e) {
        mistakes.add("line " + row.line + ": " + e.getMessage());
      }
    }
    if (!mistakes.isEmpty() || fields.isEmpty()) {
      throw new DraftException(mistakes.isEmpty() ? List.of("the table has no field") : mistakes);
    }
    return SchemaText.of(schema);
  }

  /** Leaves out section titles, notes, totals and repeated headings. */
  private boolean isField(Row row) {
    long filled = row.cells.stream().filter(cell -> !cell.isEmpty()).count();
    boolean placed = !cell(row, Role.START).isEmpty();
    String first = row.cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    if (!placed && cell(row, Role.TYPE).isEmpty() && first.matches(TOTAL)) {
      return false;
    }
    if (filled == 1 && !columns.containsKey(Role.START)) {
      // Without starts, a field that was skipped would move all the later ones.
      return cell(row, Role.NAME).matches("\\S+");
    }
    boolean rule = String.join("", row.cells).matches("[-:]+");
    return filled > 1 && !rule && !isHeadings(row);
  }

  /** A spreadsheet's total may stand under every column of numbers, the starts too. */
  private List<Row> withoutTotal(List<Row> all) {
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

  private boolean isHeadings(Row row) {
    Role placing = columns.containsKey(Role.START) ? Role.START : Role.LENGTH;
    return Role.in(List.of(cell(row, placing))).containsKey(placing);
  }

  private int startOf(Row row) {
    String start = cell(row, Role.START);
    Matcher range = RANGE.matcher(start);
    return start.isEmpty() ? -1 : number(range.matches() ? range.group(1) : start, "start");
  }

  private int endOf(Row row) {
    Matcher range = RANGE.matcher(cell(row, Role.START));
    String end = range.matches() ? range.group(2) : cell(row, Role.END);
    return end.isEmpty() ? -1 : number(end, "end");
  }

  private int lengthOf(Row row, List<Row> all, int index) {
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
        && !cell(row, Role.TYPE).contains("(")) {
      return Math.max(0, startOf(all.get(index + 1)) - start);
    }
    return length;
  }

  /** Programmers give an end as the next field's start. */
  private boolean endsAreExclusive(List<Row> all) {
    for (int i = 1; i < Math.min(all.size(), 5); i++) {
      if (endOf(all.get(i - 1)) != startOf(all.get(i))) {
        return false;
      }
    }
    return all.size() > 1;
  }

  private void describe(Row row, ObjectNode field, int length) {
    String type = cell(row, Role.TYPE);
    String format = cell(row, Role.FORMAT);
    boolean formatIsType = !columns.containsKey(Role.TYPE);
    TypeCell.describe(field, formatIsType ? format : type, formatIsType ? "" : format, length);
    if (field.get("length").asInt() == 0) {
      throw new DraftException("the field has no length");
    }
    String scale = cell(row, Role.SCALE);
    if (!scale.matches("-?") && number(scale, "number of decimals") > 0) {
      field.put("scale", number(scale, "number of decimals"));
    }
    if (field.has("scale") && field.get("type").asText().matches("Integer|Long")) {
      field.put("type", "Decimal");
    }
  }

  private void name(Row row, ObjectNode field, UniqueNames names) {
    String name = cell(row, Role.NAME);
    String description = cell(row, Role.DESCRIPTION);
    if (name.toLowerCase(Locale.ROOT).matches("filler")
        || field.get("type").asText().equals("Filler")) {
      field.retain("start", "type", "length").put("type", "Filler");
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

  private String cell(Row row, Role role) {
    int column = columns.getOrDefault(role, Integer.MAX_VALUE);
    return column < row.cells.size() ? row.cells.get(column) : "";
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

  private static List<Row> rowsOf(String csv, char delimiter) {
    var settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(delimiter);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setMaxCharsPerColumn(-1);
    settings.setMaxColumns(16_385);
    settings.setReadInputOnSeparateThread(false);
    var parser = new CsvParser(settings);
    List<Row> rows = new ArrayList<>();
    String plain = csv.replace("\ufeff", "").replaceAll("\r\n?", "\n").replace('\u00a0', ' ');
    try {
      parser.beginParsing(new StringReader(plain + "\n"));
      for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
        List<String> trimmed =
            Arrays.stream(cells).map(cell -> cell == null ? "" : cell.strip()).toList();
        rows.add(new Row((int) parser.getContext().currentLine(), trimmed));
      }
    } catch (TextParsingException e) {
      return List.of();
    }
    return rows;
  }
}
