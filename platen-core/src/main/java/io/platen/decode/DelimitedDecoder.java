package io.platen.decode;

import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import io.platen.problem.Code;
import io.platen.problem.Fault;
import io.platen.problem.Quoting;
import io.platen.row.Cells;
import io.platen.schema.Delimiting;
import io.platen.schema.FileStyle;
import io.platen.schema.Group;
import io.platen.schema.Member;
import io.platen.schema.RecordType;
import io.platen.schema.Repeat;
import io.platen.schema.Shape;
import io.platen.text.Columns;
import io.platen.text.Encoding;
import io.platen.text.Quotes;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the records of one delimited type into texts, for the usual field readers. */
final class DelimitedDecoder {
  // No text has these two. They stand in for marks that univocity must not find.
  private static final char NOTHING = '\uffff';
  private static final char NO_LINE_END = '\ufffe';

  private static final String OTHER_DELIMITERS = ",;\t|";

  private final RecordType type;
  private final Delimiting style;
  private final Plan plan;
  private final FileStyle file;
  private final Columns columns;
  private final Quotes quotes;
  private final CsvParser parser;

  DelimitedDecoder(RecordType type, Plan plan, FileStyle file, Encoding encoding) {
    this.type = type;
    this.style = Objects.requireNonNull(type.delimiting());
    this.plan = plan;
    this.file = file;
    this.columns = new Columns(encoding, false);
    this.quotes = new Quotes(style.delimiter(), style.quote());
    this.parser = new CsvParser(settings(style, type.length()));
  }

  /** The framer has dealt with line ends and comments, and the field readers deal with blanks. */
  private static CsvParserSettings settings(Delimiting style, int fields) {
    var settings = new CsvParserSettings();
    CsvFormat format = settings.getFormat();
    format.setDelimiter(style.delimiter());
    format.setQuote(Objects.requireNonNullElse(style.quote(), NOTHING));
    format.setQuoteEscape(format.getQuote());
    format.setCharToEscapeQuoteEscaping(NOTHING);
    format.setLineSeparator(String.valueOf(NO_LINE_END));
    format.setNormalizedNewline(NO_LINE_END);
    settings.setNormalizeLineEndingsWithinQuotes(false);
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.trimValues(false);
    settings.setMaxCharsPerColumn(-1);
    settings.setMaxColumns(fields + 2);
    settings.setInputBufferSize(1 << 12);
    return settings;
  }

  void decode(byte[] bytes, int from, int to, Cells cells) {
    cells.use(columns);
    if (columns.load(bytes, from, to) == Columns.Form.INVALID) {
      cells.failRecord(new RecordFaults(file).charset(columns));
      return;
    }
    String text = columns.text(columns.start(), columns.start() + columns.length());
    Fault fault = check(text);
    if (fault != null) {
      cells.failRecord(fault);
      return;
    }
    // With a field before it, the first is not searched for a byte-order mark.
    @Nullable String[] values =
        parser.parseLine(style.delimiter() + text.substring(0, quotes.cut()));
    columns.append("");
    read(type.fields(), 1, 0, values, cells);
  }

  private @Nullable Fault check(String text) {
    Quotes.End end = quotes.follow(text, false, type.length());
    int count = quotes.fields();
    if (end != Quotes.End.CLOSED) {
      return new Fault(
          Code.BAD_QUOTE,
          "field "
              + count
              + (end == Quotes.End.OPEN
                  ? " has no closing quote"
                  : " goes on after its closing quote"),
          "; if the file does not quote its fields, set \"quote\": \"\"");
    } else if (text.indexOf(NOTHING) >= 0 || text.indexOf(NO_LINE_END) >= 0) {
      return new Fault(Code.BAD_CHARSET, "record holds U+FFFE or U+FFFF, which is no character");
    } else if (count > type.length() && !file.ignoresExcess()) {
      return miscount(Code.LONG_RECORD, "; to drop the excess, set \"longRecords\": \"ignore\"");
    } else if (count < type.length()) {
      return checkShort(text, count);
    }
    return null;
  }

  private @Nullable Fault checkShort(String text, int count) {
    // Padding would hide a wrong delimiter, and put the whole line in the first field.
    for (int i = 0;
        (count == 1 || !file.padsShortRecords()) && i < OTHER_DELIMITERS.length();
        i++) {
      String other = OTHER_DELIMITERS.substring(i, i + 1);
      if (other.charAt(0) != style.delimiter()
          && text.split(Pattern.quote(other), -1).length == type.length()) {
        return miscount(Code.SHORT_RECORD, "; it would fit \"delimiter\": " + Quoting.quote(other));
      }
    }
    if (!file.padsShortRecords()) {
      return miscount(
          Code.SHORT_RECORD,
          (text.isBlank() ? "; it holds only blanks" : "")
              + "; to take the rest as null, set \"shortRecords\": \"pad\"");
    }
    return count < type.minLength()
        ? miscount(
            Code.SHORT_RECORD, "; it is too short to pad, as \"minLength\" is " + type.minLength())
        : null;
  }

  private Fault miscount(Code code, String advice) {
    int count = quotes.fields();
    String fields = count == 1 ? "1 field" : count + " fields";
    return new Fault(code, "record has " + fields + ", expected " + type.length(), advice);
  }

  private void read(Shape shape, int index, int slot, @Nullable String[] values, Cells cells) {
    if (shape.slots() == 0) {
      return;
    }
    if (shape instanceof Group group) {
      for (Member member : group.members()) {
        read(member.shape(), index + member.start(), slot + member.slot(), values, cells);
      }
    } else if (shape instanceof Repeat repeat) {
      cells.put(slot, repeat.max(), 0);
      for (int i = 0; i < repeat.max(); i++) {
        Shape item = repeat.item();
        read(item, index + i * item.length(), repeat.itemSlot(slot, i), values, cells);
      }
    } else {
      int from = columns.used();
      boolean failedBefore = cells.failed();
      columns.append(index < values.length ? Objects.requireNonNullElse(values[index], "") : "");
      plan.reader(slot).read(cells, columns.bytes(), from, columns.used(), slot);
      if (!failedBefore) {
        cells.moveFault(-1);
      }
    }
  }
}
