package io.platen.schema;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.Labelling;
import io.platen.internal.layout.Nulls;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.text.LabelCodes;
import io.platen.internal.text.Quoting;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a field's "labels" and "labelled". */
final class LabelsLoader {
  private LabelsLoader() {}

  static Map<String, String> load(Keys keys, FieldType type) {
    if (!keys.has("labels")) {
      keys.forbid("without \"labels\"", "labelled");
      return Map.of();
    }
    Map<String, String> labels = new LinkedHashMap<>();
    boolean text = type == FieldType.STRING || type == FieldType.CHARACTER;
    if (!text && !type.isWholeNumber() && type != FieldType.DECIMAL) {
      keys.forbid("to " + TypeNames.withArticle(type), "labels");
    } else if (keys.get("labels") instanceof Keys given) {
      keys.within(given)
          .forEachText(
              (typed, words) -> {
                String code = LabelCodes.of(typed, !text);
                String label = words.strip();
                if (code == null) {
                  given.mistake(
                      "the code " + Quoting.quote(typed) + " in \"labels\" is not a number");
                } else if (label.isEmpty()) {
                  given.mistake("the label of " + Quoting.quote(typed) + " is blank");
                } else if (labels.put(code.equals(typed) ? typed : code, label) != null) {
                  given.mistake("the code " + Quoting.quote(code) + " has two labels");
                }
              });
    } else {
      keys.mistake("\"labels\" must be an object, such as {\"1\": \"Yes\"}");
    }
    return Collections.unmodifiableMap(labels);
  }

  static boolean isLabelled(Keys keys, boolean byDefault) {
    return keys.has("labels") && keys.flag("labelled", byDefault);
  }

  /** The field as a String of labels, if it is to give them. */
  static Field apply(Keys keys, Field field, Map<String, String> labels, boolean byDefault) {
    if (!isLabelled(keys, byDefault) || labels.isEmpty()) {
      return field;
    }
    if (labels.values().stream().anyMatch(label -> label.contains("\ufffd"))) {
      keys.mistake("a label has lost a character; save the file that it comes from as UTF-8");
    }
    keys.forbid("to a field that gives labels; give it \"labelled\": false", "negativeWhen");
    Nulls nulls = field.nulls();
    var labelling = new Labelling(field.type(), nulls, labels);
    Object fallback = nulls.replacement() == null ? null : labelling.label(nulls.replacement());
    return field.as(
        FieldType.STRING,
        new Nulls(nulls.markers(), nulls.required(), fallback, nulls.only()),
        labelling);
  }
}
