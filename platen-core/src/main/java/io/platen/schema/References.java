package io.platen.schema;

import io.platen.internal.layout.Condition;
import io.platen.internal.layout.FieldRef;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves the names of types and fields by which states and totals refer to them. */
final class References {
  private final List<RecordType> types;
  private final Map<String, List<RecordType>> byName;

  References(List<RecordType> types) {
    this.types = types;
    this.byName = types.stream().collect(Collectors.groupingBy(RecordType::name));
  }

  List<RecordType> all() {
    return types;
  }

  boolean isType(String name) {
    return byName.containsKey(name);
  }

  /** The types that a key names. */
  List<RecordType> types(Keys keys, String key) {
    return keys.texts(key).stream().flatMap(name -> named(keys, name).stream()).distinct().toList();
  }

  List<RecordType> named(Keys keys, String name) {
    if (!isType(name)) {
      keys.mistake(
          "there is no record type " + Quoting.quote(name) + Spelling.hint(name, byName.keySet()));
    }
    return byName.getOrDefault(name, List.of());
  }

  /** The fields that a key names, each as {@code type.field}. */
  List<FieldRef> fields(Keys keys, String key) {
    return keys.texts(key).stream().flatMap(text -> fields(keys, key, text).stream()).toList();
  }

  List<FieldRef> fields(Keys keys, String key, String text) {
    for (int dot = text.indexOf('.'); dot > 0; dot = text.indexOf('.', dot + 1)) {
      if (isType(text.substring(0, dot))) {
        String path = text.substring(dot + 1);
        return named(keys, text.substring(0, dot)).stream()
            .flatMap(type -> fields(keys, type, path).stream())
            .map(field -> key.equals("carry") || key.equals("from") ? field : coded(keys, field))
            .toList();
      }
    }
    keys.mistake(
        "\""
            + key
            + "\" must name a record type and its field, such as \"trailer.count\", not "
            + Quoting.quote(text)
            + (key.equals("carry") || key.equals("from")
                ? "; a parent must be listed before its children"
                : ""));
    return List.of();
  }

  private static FieldRef coded(Keys keys, FieldRef field) {
    if (field.leaf().field().labelling() != null) {
      keys.mistake("the code of " + field + " is needed here; give that field \"labelled\": false");
    }
    return field;
  }

  /** One field or, where the path has no index, that field in every item of a repeat. */
  static List<FieldRef> fields(Keys keys, RecordType type, String path) {
    boolean indexed = path.contains("[");
    Leaf exact = type.layout().leaf(path);
    List<FieldRef> found =
        (exact == null ? type.leaves().stream() : Stream.of(exact))
            .filter(
                l -> l.path().equals(path) || (!indexed && withoutIndexes(l.path()).equals(path)))
            .map(leaf -> new FieldRef(type, leaf))
            .toList();
    if (found.isEmpty()) {
      List<String> known = type.leaves().stream().map(Leaf::path).toList();
      keys.mistake(type + " has no field " + Quoting.quote(path) + Spelling.hint(path, known));
    } else if (found.stream().anyMatch(field -> type.layout().isAmbiguous(field.leaf().path()))) {
      keys.mistake(type + " has two fields " + Quoting.quote(path) + "; rename one");
    }
    found.forEach(field -> type.layout().refer(field.slot()));
    return found;
  }

  static String withoutIndexes(String path) {
    return path.contains("[") ? path.replaceAll("\\[\\d+]", "") : path;
  }

  /** The conditions under a key, on the fields of one type. */
  static List<Condition> conditions(Keys owner, String key, RecordType type) {
    return conditions(owner, key, type, UnaryOperator.identity());
  }

  /** The same, where {@code paths} gives the path of each field from its name. */
  static List<Condition> conditions(
      Keys owner, String key, RecordType type, UnaryOperator<String> paths) {
    List<Condition> conditions = new ArrayList<>();
    for (Keys keys : owner.objects(key)) {
      owner.within(keys).require("field");
      List<String> tests = Stream.of("is", "isNot", "matches").filter(keys::has).toList();
      List<FieldRef> fields =
          keys.has("field") ? fields(keys, type, paths.apply(keys.text("field", ""))) : List.of();
      if (tests.size() != 1) {
        keys.mistake("a condition needs one of \"is\", \"isNot\" and \"matches\"");
      } else if (fields.size() > 1) {
        keys.mistake("a condition on a repeated field needs an index, as in " + fields.get(0));
      } else if (!fields.isEmpty()) {
        conditions.add(condition(keys, coded(keys, fields.get(0)), tests.get(0)));
      }
      keys.refuseUnknown();
    }
    return List.copyOf(conditions);
  }

  private static Condition condition(Keys keys, FieldRef field, String test) {
    if (field.fieldType() == FieldType.BYTES || field.fieldType() == FieldType.DATE) {
      keys.mistake("a condition cannot test " + TypeNames.withArticle(field.fieldType()));
    }
    if (test.equals("matches")) {
      return new Condition(field, List.of(), regex(keys, test), false);
    }
    List<String> values = keys.texts(test).stream().map(String::strip).toList();
    for (String value : values) {
      if (!value.isEmpty() && !isValueOf(field.fieldType(), value)) {
        keys.mistake(
            field
                + " is "
                + TypeNames.withArticle(field.fieldType())
                + ", never "
                + Quoting.quote(value));
      }
    }
    return new Condition(field, values, null, test.equals("isNot"));
  }

  private static boolean isValueOf(FieldType type, String text) {
    return switch (type) {
      case BOOLEAN -> text.equals("true") || text.equals("false");
      case LOCAL_DATE -> text.matches("\\d{4}-\\d\\d-\\d\\d");
      default -> !type.isNumber() || text.matches("[-+]?\\d+(\\.\\d+)?");
    };
  }

  /** The regular expression under a key. */
  static String regex(Keys keys, String key) {
    try {
      return new BoundedPattern(keys.text(key, ""), 0).toString();
    } catch (PatternSyntaxException e) {
      keys.mistake("\"" + key + "\" is no regular expression: " + e.getDescription());
      return "";
    }
  }

  /** The path that a name has in the nearest group or item around a field that has the name. */
  static String near(RecordType type, Leaf from, String name) {
    String path = from.path();
    for (int dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
      String group = path.substring(0, dot + 1);
      String plain = withoutIndexes(group);
      String inside = group + (name.startsWith(plain) ? name.substring(plain.length()) : name);
      if (type.layout().slots().containsKey(inside)) {
        return inside;
      }
    }
    return name;
  }
}
