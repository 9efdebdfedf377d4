package io.platen.copybook;

import io.platen.draft.DraftException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A COBOL copybook, and what it does not say about its files.
 *
 * <pre>{@code
 * Schema schema = Schema.parse(
 *     Copybook.of(text).framing("rdw").select("KIND: C=CUSTOMER, A=ACCOUNT").toSchemaJson());
 * }</pre>
 *
 * <p>Each setting can also stand in the copybook, on a comment line such as {@code * platen:
 * framing rdw}. A call overrides such a line. Mistakes are thrown as {@link DraftException}.
 */
public final class Copybook {
  /** The format of COMP-1 and COMP-2 items. */
  public enum Floats {
    /** Hexadecimal, as on z/OS. */
    IBM,
    /** IEEE 754. */
    IEEE
  }

  /** Which byte of a COMP-5 item or an IEEE float comes first. */
  public enum Endian {
    /** The high one, as on z/OS, AIX and SPARC. */
    BIG,
    /** The low one, as on x86 and ARM. */
    LITTLE
  }

  /** How the items of OCCURS DEPENDING ON are stored. */
  public enum Repeats {
    /** Only those present, with the next field right after them. */
    PACKED,
    /** Packed, and the record padded at its end to full size. */
    PADDED,
    /** Always with room for the most. */
    FULL
  }

  /**
   * A compiler with its default options. It decides the sizes of binary items, slack bytes, the
   * letters of signs, and whatever {@link #endian}, {@link #floats} and {@link #repeats} do not.
   */
  public enum Dialect {
    /** IBM Enterprise COBOL. */
    IBM,
    /** GnuCOBOL on a 64-bit x86 or ARM machine. */
    GNUCOBOL,
    /** Micro Focus COBOL on x86 or ARM. */
    MICROFOCUS
  }

  private static final Pattern SETTING =
      Pattern.compile("(?i)\\*>? *platen: *(\\S*) *(.*?)(?: +\\d{8})? *$");

  private final String text;
  private @Nullable Charset charset;
  private @Nullable String framing;
  private @Nullable Dialect dialect;
  private @Nullable Floats floats;
  private @Nullable Repeats repeats;
  private @Nullable Boolean decimalComma;
  private @Nullable Endian endian;
  private final List<String> declaredSelections = new ArrayList<>();
  private final List<String> selections = new ArrayList<>();
  private @Nullable Charset national;
  private @Nullable Charset dbcs;
  private @Nullable String optional;
  private final Map<String, Integer> skipped = new LinkedHashMap<>();
  private final List<String> counts = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();

  private Copybook(String text) {
    this.text = text;
  }

  /** Takes a copybook's source, in fixed or free format. */
  public static Copybook of(String text) {
    if (text.startsWith("\ufffd")) {
      throw new DraftException("it is not UTF-8 text; save it as UTF-8");
    }
    var copybook = new Copybook(text);
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher setting = SETTING.matcher(lines.get(i));
      if (setting.find()) {
        copybook.set(setting.group(1), setting.group(2), i + 1);
      }
    }
    return copybook;
  }

  /**
   * Sets the compiler of the program that reads or writes the files. In another charset than
   * EBCDIC, a copybook is refused without it if compilers would lay it out differently.
   */
  public Copybook dialect(Dialect dialect) {
    this.dialect = dialect;
    return this;
  }

  /** Sets the charset of the data. The default is IBM037, under which an ASCII file is refused. */
  public Copybook charset(Charset charset) {
    if (!charset.canEncode() || "0".getBytes(charset).length != 1) {
      throw new DraftException(charset + " does not store a digit in one byte, as COBOL does");
    }
    this.charset = charset;
    return this;
  }

  /**
   * Sets the schema's {@code framing}: a name, or a header's JSON. The default is fixed, under
   * which a file with descriptor words or line ends is refused.
   */
  public Copybook framing(String framing) {
    this.framing = framing.strip();
    return this;
  }

  /** Sets the format of floats. A copybook that has any needs this or a dialect. */
  public Copybook floats(Floats floats) {
    this.floats = floats;
    return this;
  }

  /**
   * Sets how variable repeats are stored. Fixed records with a field after such a repeat need this
   * or a dialect.
   */
  public Copybook repeats(Repeats repeats) {
    this.repeats = repeats;
    return this;
  }

  /** Reads edited pictures as DECIMAL-POINT IS COMMA does. */
  public Copybook decimalComma() {
    this.decimalComma = true;
    return this;
  }

  /** Says that a comma in a picture only separates digits, even in one such as {@code 99,99}. */
  public Copybook decimalPoint() {
    this.decimalComma = false;
    return this;
  }

  /**
   * Sets the byte order of COMP-5 items and IEEE floats. EBCDIC data is big-endian by default; with
   * any other charset, a copybook that has such items needs this or a dialect.
   */
  public Copybook endian(Endian endian) {
    this.endian = endian;
    return this;
  }

  /**
   * Says which value selects which alternative of a REDEFINES, or which 01 level. Each call adds to
   * the earlier ones.
   *
   * @param selection {@code FIELD: A=ITEM, B|C=ITEM, *=ITEM}; or {@code CONDITION=ITEM, ...} with
   *     level 88 names; or just {@code ITEM}, for the one that always applies
   */
  public Copybook select(String selection) {
    selections.add(selection);
    return this;
  }

  /** Adds a folder in which COPY finds its members. Folders are searched in the order given. */
  public Copybook copyFrom(Path folder) {
    folders.add(folder);
    return this;
  }

  /**
   * Sets the charset of PIC N. On IBM's machines the default is UTF-16BE; where there is no
   * default, such items are Bytes.
   */
  public Copybook national(Charset charset) {
    this.national = charset;
    return this;
  }

  /**
   * Sets the charset of PIC G. The default is the double-byte part of the data's charset; where it
   * has none, such items are Bytes.
   */
  public Copybook dbcs(Charset charset) {
    this.dbcs = charset;
    return this;
  }

  /** Says that a record may end before this item. What it lacks is then null, or an empty list. */
  public Copybook optional(String item) {
    this.optional = item;
    return this;
  }

  /**
   * Says which count each value stands for, where a table depends on a text.
   *
   * @param table {@code TABLE: A=0, B=1}
   */
  public Copybook counts(String table) {
    counts.add(table);
    return this;
  }

  /** Sets the bytes before the first record and after the last. */
  public Copybook skipBytes(int first, int last) {
    return skip("Bytes", first, last);
  }

  /** Sets how many records or lines at the top and at the end are skipped. */
  public Copybook skipLines(int first, int last) {
    return skip("Lines", first, last);
  }

  private Copybook skip(String unit, int first, int last) {
    skipped.put("skip" + unit, first);
    skipped.put("skipLast" + unit, last);
    skipped.values().removeIf(count -> count == 0);
    return this;
  }

  /** Returns the schema as JSON, one field a line. */
  public String toSchemaJson() {
    var settings =
        new Settings(
            charset,
            framing,
            dialect,
            floats,
            repeats,
            endian,
            decimalComma,
            national,
            dbcs,
            skipped,
            optional);
    ItemTree tree = ItemTree.parse(CopyStatements.expand(text, folders));
    counts.forEach(tree::setCounts);
    return new SchemaDraft(tree, settings)
        .toJson(selections.isEmpty() ? declaredSelections : selections);
  }

  /** One of two numbers, of which the second may be left out. */
  private static int number(String pair, int index) {
    String[] both = pair.split(" *, *| +", 2);
    return index < both.length ? Integer.parseInt(both[index]) : 0;
  }

  private void set(String setting, String value, int line) {
    try {
      switch (setting.toLowerCase(Locale.ROOT)) {
        case "charset" -> charset(Charset.forName(value));
        case "dialect" -> dialect(Dialect.valueOf(value.toUpperCase(Locale.ROOT)));
        case "framing" -> framing(value);
        case "floats" -> floats(Floats.valueOf(value.toUpperCase(Locale.ROOT)));
        case "repeats" -> repeats(Repeats.valueOf(value.toUpperCase(Locale.ROOT)));
        case "decimal-comma" -> decimalComma();
        case "decimal-point" -> decimalPoint();
        case "endian" -> endian(Endian.valueOf(value.toUpperCase(Locale.ROOT)));
        case "national" -> national(Charset.forName(value));
        case "dbcs" -> dbcs(Charset.forName(value));
        case "optional" -> optional(value);
        case "counts" -> counts(value);
        case "skip-bytes" -> skipBytes(number(value, 0), number(value, 1));
        case "skip-lines" -> skipLines(number(value, 0), number(value, 1));
        case "select" -> declaredSelections.add(value);
        default -> throw new IllegalArgumentException(setting);
      }
    } catch (IllegalArgumentException e) {
      throw DraftException.at(
          line,
          "\""
              + setting
              + " "
              + value
              + "\" is not one of: charset NAME, framing NAME, dialect ibm|gnucobol|microfocus,"
              + " floats ibm|ieee, repeats packed|padded|full, decimal-comma, decimal-point,"
              + " endian big|little, select SELECTION, national NAME, dbcs NAME, optional ITEM,"
              + " counts TABLE: A=0, skip-bytes FIRST,LAST, skip-lines FIRST,LAST");
    }
  }
}
