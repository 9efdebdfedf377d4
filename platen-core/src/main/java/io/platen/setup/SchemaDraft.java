package io.platen.setup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.platen.draft.DraftException;
import io.platen.internal.layout.draft.SchemaText;
import io.platen.internal.layout.draft.UniqueNames;
import io.platen.internal.text.LabelCodes;
import io.platen.internal.text.Quoting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a {@link DataFile} as a schema. */
final class SchemaDraft {
  private static final int WIDEST_KEY = 100;
  private static final Pattern BLANKS = Pattern.compile("[\\s\\h]++");

  private final DataFile file;
  private final ObjectNode schema = JsonNodeFactory.instance.objectNode();

  /** No more than the JSON will have. Many variables may share one long list of labels. */
  private long characters;

  SchemaDraft(DataFile file) {
    this.file = file;
  }

  String toJson(@Nullable String framing) {
    int end =
        file.kinds.stream()
            .flatMap(k -> k.variables().stream())
            .mapToInt(Variable::end)
            .max()
            .orElse(0);
    if (end == 0) {
      throw new DraftException("it gives no variable's columns");
    } else if (file.kinds.size() > 1 && file.linesPerRecord > 1) {
      throw new DraftException("several kinds of record cannot each have several lines");
    }
    schema.put("charset", file.charset.name());
    schema.put("widthUnit", "bytes");
    if (framing != null || file.fixed) {
      schema.set("framing", SchemaText.framing(framing == null ? "fixed" : framing));
    }
    boolean fixed = schema.path("framing").asText().equalsIgnoreCase("fixed");
    if (file.skipLines > 0) {
      schema.put("skipLines", file.skipLines);
    }
    if (file.linesPerRecord > 1) {
      schema.put("linesPerRecord", file.linesPerRecord);
    }
    if (!fixed && file.padsShortRecords) {
      schema.put("shortRecords", "pad");
    }
    // A setup file may take only some of a record's columns.
    if (!fixed && (file.recordLength != end || file.kinds.size() > 1 || file.linesPerRecord > 1)) {
      schema.put("longRecords", "ignore");
    }
    schema.put("alignment", "right");
    file.missing.forEach(schema.putArray("nullValue")::add);
    records(fixed ? file.recordLength : 0);
    return SchemaText.of(schema);
  }

  private void records(int length) {
    boolean single = file.kinds.size() == 1 && file.kinds.get(0).key() == null;
    var names = new UniqueNames();
    for (RecordKind kind : file.kinds) {
      ObjectNode record = single ? schema : schema.withArray("records").addObject();
      Variable key = kind.key();
      if (!single) {
        record.put(
            "name",
            names.take(key == null ? "other" : UniqueNames.identifier(kind.codes().get(0))));
      }
      if (key != null) {
        ObjectNode match = record.putArray("match").addObject().put("start", key.start());
        spellings(key, kind.codes()).forEach(match.putArray("text")::add);
      }
      if (length > 0) {
        record.put("length", length);
      }
      fields(kind, record.putArray("fields"));
    }
  }

  /** The ways in which these codes may fill the key's columns. */
  private Set<String> spellings(Variable key, List<String> codes) {
    Set<String> texts = new LinkedHashSet<>();
    int width = key.format().width();
    boolean text = key.format().kind() == Format.Kind.TEXT;
    for (String given : codes) {
      String code = LabelCodes.of(given, !text);
      if (code == null
          || code.length() > width
          || width > WIDEST_KEY
          || key.format().decimals() > 0) {
        throw DraftException.at(
            key.sourceLine(),
            Quoting.quote(key.name()) + " cannot tell records apart by " + Quoting.quote(given));
      }
      int room = width - code.length();
      if (!text && !code.startsWith("-")) {
        texts.add("0".repeat(room) + code);
      }
      texts.add(code + " ".repeat(room));
      texts.add(" ".repeat(room) + code);
      grow(width);
    }
    return texts;
  }

  /**
   * A variable that is given twice in the same columns, as the key often is, is one field. In other
   * columns, as FILLER often is, each gets a number, so that none passes for the only one.
   */
  private void fields(RecordKind kind, ArrayNode fields) {
    Map<List<Object>, Variable> distinct = new LinkedHashMap<>();
    kind.variables()
        .forEach(v -> distinct.put(List.of(file.key(v.name()), v.line(), v.start(), v.end()), v));
    Map<String, Integer> uses = new HashMap<>();
    distinct.values().forEach(v -> uses.merge(file.key(v.name()), 1, Integer::sum));
    Map<String, Integer> numbers = new HashMap<>();
    for (Variable each : distinct.values()) {
      String key = file.key(each.name());
      String suffix = "";
      while (uses.getOrDefault(key, 0) > 1 && uses.containsKey(key + suffix)) {
        suffix = "_" + numbers.merge(key, 1, Integer::sum);
      }
      field(
          each,
          kind.addedDecimals().getOrDefault(key, 0),
          fields.addObject().put("name", each.name() + suffix));
    }
  }

  private void field(Variable variable, int addedDecimals, ObjectNode field) {
    String key = file.key(variable.name());
    Format format = variable.format();
    int scale = format.decimals() + addedDecimals;
    boolean numeric = format.kind() == Format.Kind.NUMBER || format.kind() == Format.Kind.WHOLE;
    field.put("type", type(format, scale));
    if (file.linesPerRecord > 1) {
      field.put("line", variable.line());
    }
    field.put("start", variable.start()).put("length", format.width());
    if (numeric && scale != 0) {
      field.put("scale", scale);
    }
    if (numeric && addedDecimals > 0) {
      // A written point would win over "scale", and that value alone would not be divided. With a
      // mark that no data has, it is a problem.
      field.put("decimalSeparator", "^");
    }
    new TreeMap<>(format.keys()).forEach(field::put);
    if (format.kind() == Format.Kind.TEXT) {
      field.put("alignment", "left");
      if (!field.has("nullValue")) {
        field.putArray("nullValue");
      }
    }
    String description = tidy(file.descriptions.getOrDefault(key, ""));
    if (!description.isEmpty()) {
      field.put("description", description);
    }
    grow(40 + variable.name().length());
    if (format.kind() != Format.Kind.DATE) {
      file.labels
          .getOrDefault(key, Map.of())
          .forEach((code, label) -> label(field, numeric, code, label));
    }
  }

  /** Leaves out a label that is blank, or whose code the variable cannot have. */
  private void label(ObjectNode field, boolean numeric, String given, String label) {
    grow(6 + given.length());
    String code = LabelCodes.of(given, numeric);
    String text = tidy(label);
    if (code != null && !code.isEmpty() && !text.isEmpty()) {
      field.withObjectProperty("labels").put(code, text);
    }
  }

  /** These programs read a written point in any number, and weights often have one. */
  private static String type(Format format, int scale) {
    return switch (format.kind()) {
      case TEXT -> "String";
      case DATE -> "LocalDate";
      case NUMBER -> scale == 0 && format.width() <= 2 ? "Integer" : "Decimal";
      case WHOLE ->
          scale != 0 || format.width() > 18 ? "Decimal" : format.width() > 9 ? "Long" : "Integer";
    };
  }

  private String tidy(String text) {
    grow(text.length());
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  private void grow(int more) {
    characters += more;
    if (characters > DataFile.MOST_CHARACTERS) {
      throw new DraftException("its schema would be larger than 10 MB");
    }
  }
}
