package io.platen.internal.write.intake;

import io.platen.internal.layout.DatePattern;
import io.platen.internal.layout.DateStyle;
import io.platen.internal.layout.Field;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Quoting;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts a spreadsheet's spelling of a value into its field, and refuses what could mean two things.
 */
final class CsvValues {
  private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*,\\d+([eE][-+]?\\d+)?");
  private static final Pattern EXPONENT =
      Pattern.compile("[-+]?\\d*+[.,]?(\\d*+)[eE]([-+]?\\d{1,9})");
  private static final Pattern FIGURES = Pattern.compile("\\W*+\\d[\\W\\dEe]*+");
  private static final Pattern DAY_AND_MONTH =
      Pattern.compile("(\\d\\d?)[-/](\\d\\d?)[-/]\\d\\d.*");

  private static final Fault MARK_IN_DOUBT =
      new Fault(
          Code.BAD_NUMBER,
          "has a mark that could be for thousands or for decimals",
          "; if it is for decimals, name it with --decimal-separator");
  private static final Fault POINT =
      new Fault(
          Code.BAD_NUMBER,
          "has a point, but the decimal separator is a comma",
          "; save it with no thousands mark");
  private static final Fault SHORTENED =
      new Fault(
          Code.BAD_NUMBER,
          "has an exponent, by which a spreadsheet drops digits",
          "; save the column as plain numbers");
  private static final Fault ORDER_IN_DOUBT =
      new Fault(
          Code.BAD_DATE,
          "could have the day or the month first",
          "; say which with --date-format, such as dd/MM/yyyy");

  private static final Fault YEAR_NOT_FIRST =
      new Fault(
          Code.BAD_DATE,
          "does not start with its year",
          "; give its order with --date-format, such as dd/MM/yyyy");

  private final CsvHabits habits;
  private final char separator;
  private final @Nullable DatePattern dates;
  private final Map<DateStyle, DateTimeFormatter> formatters = new ConcurrentHashMap<>();
  private final Map<String, Boolean> shortBeginnings = new ConcurrentHashMap<>();

  CsvValues(CsvHabits habits, char separator) {
    this.habits = habits;
    this.separator = separator;
    this.dates = habits.dateFormat() == null ? null : patternOf(habits.dateFormat());
  }

  private static DatePattern patternOf(String format) {
    try {
      return DateStyle.patternOf(format, FieldType.DATE);
    } catch (IllegalArgumentException flaw) {
      throw new IllegalArgumentException(
          "the date format "
              + Quoting.quote(format)
              + " "
              + Quoting.escape(String.valueOf(flaw.getMessage())),
          flaw);
    }
  }

  /** For the spellings that leave no doubt; null where every cell must go to {@link #set}. */
  @Nullable PlainValue plain(Schema schema, Field field) {
    Character mark = habits.decimalSeparator();
    boolean mayGroup = mark == null && separator == ';';
    return dates != null && field.type().isTemporal()
        ? null
        : PlainValue.of(schema, field, mark != null ? mark : mayGroup ? ',' : '.', mayGroup);
  }

  /** False if the field is now at fault. */
  boolean set(Row row, int slot, Field field, String cell) {
    FieldType type = field.type();
    if (type == FieldType.STRING || type == FieldType.CHARACTER) {
      String text = habits.verbatim() ? cell : FormulaGuard.undo(cell);
      return row.offer(slot, field.padding().trim() ? withoutSpaces(text) : text);
    } else if (type.isNumber()) {
      return setNumber(row, slot, field, cell.strip());
    } else if (type.isTemporal() && field.date().pattern().hasDate()) {
      return setDate(row, slot, field.date(), cell.strip());
    }
    return row.offer(slot, cell);
  }

  /** Whether a cell could be meant for a field, even if it is spelt in a way that is refused. */
  boolean couldBe(Row row, Leaf leaf, String cell) {
    FieldType type = leaf.field().type();
    return ((type.isNumber() || type.isTemporal()) && FIGURES.matcher(cell).matches())
        || set(row, leaf.slot(), leaf.field(), cell);
  }

  /** Tabs and other white space are text, to a reader too. */
  private static String withoutSpaces(String text) {
    return text.startsWith(" ") ? text.replaceFirst("^ +", "") : text;
  }

  private boolean setNumber(Row row, int slot, Field field, String text) {
    Character mark = habits.decimalSeparator();
    boolean comma = text.indexOf(',') >= 0;
    if (mark == null && (comma || separator == ';') && THOUSANDS.matcher(text).matches()) {
      return refuse(row, slot, MARK_IN_DOUBT, text);
    } else if (mark != null && mark == ',' && text.indexOf('.') >= 0) {
      return refuse(row, slot, POINT, text);
    } else if (!field.type().isFloating() && isShortened(field, text)) {
      return refuse(row, slot, SHORTENED, text);
    }
    boolean decimals =
        comma && (mark == null || mark == ',') && DECIMAL_COMMA.matcher(text).matches();
    return row.offer(slot, decimals ? text.replace(',', '.') : text);
  }

  /** Whether a number has an exponent, and its digits stop short of the field's last place. */
  private static boolean isShortened(Field field, String text) {
    Matcher parts = text.indexOf('E') > 0 || text.indexOf('e') > 0 ? EXPONENT.matcher(text) : null;
    if (parts == null || !parts.matches()) {
      return false;
    }
    int scale = field.number().scale();
    boolean anyDecimals = field.type() == FieldType.DECIMAL && scale == 0;
    return anyDecimals || parts.group(1).length() - Integer.parseInt(parts.group(2)) < scale;
  }

  private boolean setDate(Row row, int slot, DateStyle own, String text) {
    if (dates != null) {
      DatePattern given = dates;
      DateTimeFormatter formatter =
          formatters.computeIfAbsent(
              own, o -> new DateStyle(given, false, null, o.locale(), o.baseYear()).formatter());
      try {
        return row.offer(
            slot,
            formatter.parseBest(text, ZonedDateTime::from, LocalDateTime::from, LocalDate::from));
      } catch (DateTimeException e) {
        if (DAY_AND_MONTH.matcher(text).matches()) {
          String what = "does not fit the date format " + Quoting.quote(given.text());
          return refuse(row, slot, new Fault(Code.BAD_DATE, what), text);
        }
      }
    }
    // Even the field's own format is no guide: a spreadsheet respells dates in its user's order.
    boolean yearFirst =
        text.length() > 2 && Character.isDigit(text.charAt(1)) && Character.isDigit(text.charAt(2));
    Matcher parts = yearFirst ? null : DAY_AND_MONTH.matcher(text);
    if (parts != null && parts.matches()) {
      int first = Integer.parseInt(parts.group(1));
      int second = Integer.parseInt(parts.group(2));
      if (first != second && Math.max(first, second) <= 12) {
        return refuse(row, slot, ORDER_IN_DOUBT, text);
      } else if (!beginsShort(own)) {
        return refuse(row, slot, YEAR_NOT_FIRST, text);
      }
    }
    return row.offer(slot, text);
  }

  /** Whether a field's format begins with one or two letters and a separator, as dd/MM/yy does. */
  private boolean beginsShort(DateStyle own) {
    return shortBeginnings.computeIfAbsent(
        own.pattern().text(), format -> format.matches("\\w{1,2}[-/].*"));
  }

  private static boolean refuse(Row row, int slot, Fault fault, String text) {
    row.cells().fail(slot, fault, text, -1);
    return false;
  }
}
