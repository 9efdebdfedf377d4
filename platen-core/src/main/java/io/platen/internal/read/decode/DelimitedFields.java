package io.platen.internal.read.decode;

import io.platen.internal.layout.Delimiting;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.RecordLayout;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Quotes;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields of one delimited record after another, where they lie. */
public final class DelimitedFields {
  private static final String OTHER_DELIMITERS = ",;\t|";

  private final RecordLayout layout;
  private final Delimiting style;
  private final FileStyle file;
  private final Columns columns;
  private final Quotes quotes;

  public DelimitedFields(RecordLayout layout, FileStyle file, Encoding encoding) {
    this.layout = layout;
    this.style = Objects.requireNonNull(layout.delimiting());
    this.file = file;
    this.columns = new Columns(encoding, false);
    this.quotes = new Quotes(style.delimiter(), style.quote(), layout.length());
  }

  /** Moves to a record, and says why its fields cannot be read; null if they can. */
  public @Nullable Fault load(byte[] bytes, int from, int to, boolean knownAscii) {
    return columns.load(bytes, from, to, knownAscii, null) == Columns.Form.INVALID
        ? new RecordFaults(file).charset(columns)
        : check();
  }

  private @Nullable Fault check() {
    Quotes.End end = quotes.follow(columns, columns.start(), columns.used(), false);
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
    } else if (count > layout.length() && !file.ignoresExcess()) {
      return miscount(
          Code.LONG_RECORD,
          "; if no value holds the delimiter and the last fields are of no use, set \"longRecords\": \"ignore\"");
    } else if (count < layout.length()) {
      return checkShort(count);
    }
    return null;
  }

  private @Nullable Fault checkShort(int count) {
    // Padding would hide a wrong delimiter, and put the whole line in the first field.
    boolean suspect = count == 1 || !file.padsShortRecords();
    String text = suspect ? columns.text(columns.start(), columns.used()) : "";
    for (int i = 0; suspect && i < OTHER_DELIMITERS.length(); i++) {
      String other = OTHER_DELIMITERS.substring(i, i + 1);
      if (other.charAt(0) != style.delimiter()
          && text.split(Pattern.quote(other), -1).length == layout.length()) {
        return miscount(Code.SHORT_RECORD, "; it would fit \"delimiter\": " + Quoting.quote(other));
      }
    }
    if (!file.padsShortRecords()) {
      return miscount(
          Code.SHORT_RECORD,
          (text.isBlank() ? "; it holds only blanks" : "")
              + "; to take the rest as null, set \"shortRecords\": \"pad\"");
    }
    return count < layout.minLength()
        ? miscount(
            Code.SHORT_RECORD,
            "; it is too short to pad, as \"minLength\" is " + layout.minLength())
        : null;
  }

  private Fault miscount(Code code, String advice) {
    int count = quotes.fields();
    String fields = count == 1 ? "1 field" : count + " fields";
    return new Fault(code, "record has " + fields + ", expected " + layout.length(), advice);
  }

  public Columns columns() {
    return columns;
  }

  /** How many of the layout's fields the record has. */
  int count() {
    return Math.min(quotes.fields(), layout.length());
  }

  /** A field's first index in the {@link #columns}. */
  public int from(int field) {
    return columns.start() + quotes.start(field);
  }

  public int to(int field) {
    return columns.start() + quotes.end(field);
  }

  /** Whether its columns are not yet its text. */
  public boolean hasDoubledQuotes(int field) {
    return quotes.hasDoubledQuotes(field);
  }

  public String text(int field) {
    String text = columns.text(from(field), to(field));
    if (!hasDoubledQuotes(field)) {
      return text;
    }
    String quote = String.valueOf(style.quote());
    return text.replace(quote + quote, quote);
  }
}
