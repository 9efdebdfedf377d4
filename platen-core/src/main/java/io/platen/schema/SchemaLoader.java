package io.platen.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.copybook.Copybook;
import io.platen.draft.DraftException;
import io.platen.internal.layout.Carry;
import io.platen.internal.layout.Delimiting;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Margins;
import io.platen.internal.layout.Match;
import io.platen.internal.layout.ReadySchemas;
import io.platen.internal.layout.RecordLayout;
import io.platen.internal.layout.Sequence;
import io.platen.internal.layout.States;
import io.platen.internal.layout.draft.Copybooks;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import io.platen.setup.SetupFile;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a schema from the top level of its JSON, and from its record types. */
final class SchemaLoader {
  private static final int DEFAULT_MAX_RECORD_LENGTH = 1 << 20;
  private static final int GREATEST_MAX_RECORD_LENGTH = 1 << 28;
  private static final int MAX_VALUES = 2_000_000;

  /** The first brace, after any mark and comments. */
  private static final Pattern JSON_START =
      Pattern.compile("\\A\ufeff?(\\s++|//.*+|/\\*(?s:.*?)\\*/)*+\\{");

  /** A type whose fields are loaded. Its repeats are not yet spread out, which takes the memory. */
  private record Outline(
      Keys keys,
      String name,
      List<Match> matches,
      @Nullable Delimiting style,
      LayoutLoader layout,
      LinesLoader byLine,
      Group fields) {}

  private final String origin;
  private final Keys top;
  private final Charset charset;
  private final FieldDefaults defaults;
  private final Framing framing;
  private final int maxRecordLength;
  private final boolean padsShortRecords;
  private final int minLength;
  private final @Nullable Delimiting delimiting;
  private final Map<RecordType, List<Carry>> carries = new LinkedHashMap<>();
  private boolean binary;

  private SchemaLoader(String origin, Keys top) {
    this.origin = origin;
    this.top = top;
    charset = charset(top);
    defaults = FieldDefaults.load(top);
    framing = FramingLoader.load(top, charset);
    maxRecordLength =
        top.whole("maxRecordLength", 1, GREATEST_MAX_RECORD_LENGTH, DEFAULT_MAX_RECORD_LENGTH);
    padsShortRecords = top.chooses("shortRecords", "reject", "pad");
    minLength = minLength(top, 0);
    delimiting = DelimitingLoader.load(top, null, charset);
  }

  static Schema load(String origin, String json) {
    if (json.length() > Schema.MAX_BYTES) {
      throw tooLarge(origin);
    }
    SetupFile.Language language = setupLanguage("", json);
    if (language != null) {
      return drafted(origin, () -> SetupFile.of(json, language).toSchemaJson());
    } else if (isCopybook(json)) {
      return drafted(origin, () -> Copybook.of(json).toSchemaJson());
    }
    if (!JSON_START.matcher(json).find()) {
      throw new SchemaException(
          origin,
          List.of(
              "a schema is a JSON object, a COBOL copybook, a setup file (.sas, .sps, .dct, .do or .xml) or one of "
                  + String.join(", ", ReadySchemas.NAMES)
                  + ", but this is "
                  + Quoting.quote(json.strip().lines().findFirst().orElse(""))));
    }
    List<String> mistakes = new ArrayList<>();
    Schema schema = new SchemaLoader(origin, JsonTree.read(origin, json, mistakes)).schema(json);
    if (!mistakes.isEmpty()) {
      throw new SchemaException(origin, mistakes);
    }
    return schema;
  }

  /** The JSON of a schema that has loaded, with "labelled" at its top. */
  static String labelled(String json) {
    String changed = JsonTree.withTrue(json, "labelled");
    return changed != null
        ? changed
        : JSON_START.matcher(json).replaceFirst("$0\"labelled\": true, ");
  }

  /** Loads the JSON that is made of another kind of document. */
  static Schema drafted(String origin, Supplier<String> json) {
    try {
      return load(origin + ", as a schema", json.get());
    } catch (DraftException e) {
      throw new SchemaException(origin, e.mistakes());
    }
  }

  static SetupFile.@Nullable Language setupLanguage(String name, String text) {
    return JSON_START.matcher(text).find() ? null : SetupFile.Language.of(name, text);
  }

  static boolean isCopybook(String text) {
    return !JSON_START.matcher(text).find() && Copybooks.hasEntries(text);
  }

  static SchemaException tooLarge(String origin) {
    return new SchemaException(origin, List.of("a schema may not be larger than 10 MB"));
  }

  private Schema schema(String json) {
    boolean namesTypes = top.has("records");
    List<RecordType> types =
        namesTypes ? types() : List.of(type(outline(top, "record", List.of()), List.of()));
    boolean countsBytes = top.chooses("widthUnit", "characters", "bytes");
    if (binary && !countsBytes && top.has("widthUnit")) {
      top.mistake("\"widthUnit\" must be \"bytes\" where fields or keys are binary");
    }
    boolean unseparated =
        framing instanceof Framing.Fixed
            || (framing instanceof Framing.Lines lines && lines.optional());
    if (unseparated && !countsBytes && !binary && new Encoding(charset).shifts()) {
      top.mistake(
          "with no line ends, a shift of "
              + charset
              + " could belong to either record; set \"widthUnit\": \"bytes\"");
    }
    boolean ignoresExcess = top.chooses("longRecords", "reject", "ignore");
    var references = new References(types);
    States states = StatesLoader.load(top, references);
    var sequence =
        new Sequence(states, StructureLoader.load(top, references, states, carries), null);
    FileStyle.Assumed assumed = assumed();
    Margins margins = FramingLoader.margins(top);
    top.allow("$schema");
    top.refuseUnknown();
    var file =
        new FileStyle(
            charset,
            countsBytes || binary,
            framing,
            margins,
            padsShortRecords,
            ignoresExcess,
            maxRecordLength,
            assumed);
    FramingLoader.check(top, file, types);
    return new Schema(
        json, types, namesTypes, new FileLayout(file, types, sequence, SchemaLoader::assemble));
  }

  private static Schema assemble(FileStyle file, RecordLayout record) {
    List<RecordType> types = List.of(new RecordType(0, "record", record));
    var sequence = new Sequence(null, null, null);
    return new Schema(
        "", types, false, new FileLayout(file, types, sequence, SchemaLoader::assemble));
  }

  private FileStyle.Assumed assumed() {
    List<String> keys = top.texts("assumed");
    if (!List.of("charset", "framing").containsAll(keys)) {
      top.mistake("\"assumed\" may list only \"charset\" and \"framing\"");
    }
    return new FileStyle.Assumed(keys.contains("charset"), keys.contains("framing"));
  }

  private List<RecordType> types() {
    top.forbid("beside \"records\"; give it to each type", "fields", "length");
    List<Outline> outlines = new ArrayList<>();
    for (Keys keys : top.objects("records")) {
      keys.require("name");
      String name = keys.text("name", "");
      keys.describes("record type " + Quoting.quote(name));
      outlines.add(outline(keys, name, matches(keys)));
    }
    if (outlines.stream().mapToLong(each -> LayoutLoader.values(each.fields())).sum()
        > MAX_VALUES) {
      throw new SchemaException(
          origin, List.of("all record types together may not have more than 2,000,000 values"));
    }
    List<RecordType> types = new ArrayList<>();
    for (Outline outline : outlines) {
      Keys keys = outline.keys();
      RecordType type = type(outline, types);
      if (type.layout().fields().members().stream()
          .anyMatch(m -> m.name().equals(Schema.TYPE_KEY))) {
        keys.mistake("no field may be named \"" + Schema.TYPE_KEY + "\", which holds the type");
      }
      types.add(type);
      keys.refuseUnknown();
    }
    if (types.isEmpty()) {
      top.mistake("\"records\" is empty");
    }
    return types;
  }

  private Outline outline(Keys keys, String name, List<Match> matches) {
    Delimiting style =
        keys.equals(top) ? delimiting : DelimitingLoader.load(keys, delimiting, charset);
    if (style != null && framing instanceof Framing.Fixed) {
      keys.mistake("with \"framing\": \"fixed\" a record cannot have a \"delimiter\"");
    }
    var layout = new LayoutLoader(defaults, charset, maxRecordLength, style != null);
    var byLine = new LinesLoader(keys, framing);
    Group fields = byLine.arrange(layout.record(keys), maxRecordLength);
    return new Outline(keys, name, matches, style, layout, byLine, fields);
  }

  private RecordType type(Outline outline, List<RecordType> earlier) {
    Keys keys = outline.keys();
    LayoutLoader layout = outline.layout();
    LinesLoader byLine = outline.byLine();
    var carried = new CarryLoader(keys, outline.fields(), earlier);
    Group fields = carried.fields();
    binary |= layout.hasBinary();
    int length =
        keys.whole("length", Math.max(1, fields.length()), maxRecordLength, fields.length());
    int least = keys.equals(top) ? minLength : minLength(keys, minLength);
    var type =
        new RecordType(
            earlier.size(),
            outline.name(),
            new RecordLayout(
                outline.matches(), fields, length, least, outline.style(), byLine.lengths()));
    layout.negations().addTo(type);
    layout.rules().addTo(type);
    byLine.check(type.layout());
    if (!carried.carries().isEmpty()) {
      carries.put(type, carried.carries());
    }
    if (length == 0 && !type.layout().isOpenEnded() && !type.layout().autofills().isEmpty()) {
      keys.mistake("all of its fields are autofilled, so nothing would be read");
    }
    if (type.layout().isOpenEnded() && framing instanceof Framing.Fixed) {
      keys.mistake("with \"framing\": \"fixed\" no field can have the length \"rest\"");
    }
    if (type.layout().isOpenEnded() && framing instanceof Framing.Lines lines && lines.optional()) {
      keys.mistake("with \"lineEnds\": \"optional\" no field can have the length \"rest\"");
    }
    if (type.layout().isOpenEnded() || type.layout().shrinks()) {
      keys.forbid("to a record whose length varies", "length");
    }
    return type;
  }

  private int minLength(Keys keys, int fallback) {
    if (!padsShortRecords) {
      keys.forbid("without \"shortRecords\": \"pad\"", "minLength");
    }
    return keys.whole("minLength", 0, maxRecordLength, fallback);
  }

  private List<Match> matches(Keys type) {
    List<Match> matches = new ArrayList<>();
    List<String> prefixes = type.texts("prefix");
    if (!prefixes.isEmpty() && !prefixes.contains("")) {
      matches.add(text(type, 0, prefixes));
    }
    for (Keys keys : type.objects("match")) {
      int start = type.within(keys).whole("start", 1, maxRecordLength, 1) - 1;
      List<String> texts = keys.texts("text");
      List<String> hex = keys.texts("hex");
      if (keys.has("regex") && texts.isEmpty() && hex.isEmpty()) {
        matches.add(new Match.Regex(start, References.regex(keys, "regex")));
      } else if (keys.has("regex") || texts.isEmpty() == hex.isEmpty()) {
        keys.mistake("a \"match\" needs one of \"text\", \"hex\" and \"regex\"");
      } else if (hex.isEmpty()) {
        matches.add(text(keys, start, texts));
      } else if (hex.stream().allMatch(FieldLoader::isHex)) {
        matches.add(new Match.Hex(start, hex));
      } else {
        keys.mistake("\"hex\" must be pairs of hexadecimal digits, such as \"00F1\"");
      }
      keys.refuseUnknown();
    }
    return matches;
  }

  private Match text(Keys keys, int start, List<String> anyOf) {
    anyOf.forEach(text -> FieldLoader.checkEncodable(keys, text, charset));
    return new Match.Text(start, anyOf);
  }

  static Charset charset(Keys top) {
    String name = top.text("charset", "UTF-8");
    try {
      return Charset.forName(name.strip());
    } catch (IllegalArgumentException e) {
      String hint = Spelling.hint(name, Charset.availableCharsets().keySet());
      boolean family = name.equalsIgnoreCase("EBCDIC") || name.equalsIgnoreCase("ANSI");
      top.mistake(
          "unknown charset "
              + Quoting.quote(name)
              + (family ? "; name the code page, such as IBM037 or windows-1252" : hint));
      return UTF_8;
    }
  }
}
