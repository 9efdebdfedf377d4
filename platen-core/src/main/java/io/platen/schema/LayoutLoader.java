package io.platen.schema;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Notes;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the fields of one record type, and gives each its start and its slot. */
final class LayoutLoader {
  private static final int MAX_VALUES = 100_000;
  private static final int MAX_LEVELS = 50;
  private static final Group NOTHING = new Group(List.of(), 0, 0);

  private final FieldDefaults defaults;
  private final Charset charset;
  private final int maxLength;
  private final boolean delimited;

  /** The paths of the whole numbers on which a repeat here could depend, in schema order. */
  private final List<String> counts = new ArrayList<>();

  /** Likewise the texts, for a repeat that has "counts". */
  private final List<String> codes = new ArrayList<>();

  private final NegationLoader negations = new NegationLoader();
  private final RulesLoader rules = new RulesLoader();
  private boolean binary;
  private boolean afterRest;

  LayoutLoader(FieldDefaults defaults, Charset charset, int maxLength, boolean delimited) {
    this.delimited = delimited;
    this.defaults = defaults;
    this.charset = charset;
    this.maxLength = maxLength;
  }

  Group record(Keys keys) {
    return group(keys, "", 1, false);
  }

  NegationLoader negations() {
    return negations;
  }

  RulesLoader rules() {
    return rules;
  }

  boolean hasBinary() {
    return binary;
  }

  private Group group(Keys keys, String path, int level, boolean view) {
    List<Keys> items = keys.objects("fields");
    if (items.isEmpty()) {
      keys.mistake("\"fields\" is missing or empty");
    } else if (level > MAX_LEVELS) {
      keys.mistake("groups may not be nested more than " + MAX_LEVELS + " levels deep");
      return NOTHING;
    }
    List<Member> members = new ArrayList<>();
    Set<String> names = new HashSet<>();
    int next = 0;
    int length = 0;
    int slots = 0;
    int values = 0;
    for (Keys item : items) {
      Member member = member(item, path, level, view, next, slots);
      if (!member.isFiller() && !member.name().isEmpty() && !names.add(member.name())) {
        item.mistake("another field has this name");
      }
      if (!fits(
          item, (long) member.start() + member.shape().length(), values + values(member.shape()))) {
        member = new Member(member.name(), 0, false, slots, NOTHING, Notes.NONE);
      }
      members.add(member);
      next = member.start() + member.shape().length();
      length = Math.max(length, next);
      slots += member.shape().slots();
      values += (int) values(member.shape());
    }
    return new Group(List.copyOf(members), length, slots);
  }

  private Member member(Keys keys, String parent, int level, boolean inView, int next, int slot) {
    String name = keys.text("name", "");
    String path = parent.isEmpty() ? name : parent + "." + name;
    keys.describes(name.isEmpty() ? "a field" : "field " + Quoting.quote(path));
    if (afterRest && !keys.has("autofill")) {
      keys.mistake("it follows a field of length \"rest\", which must be the last");
      afterRest = false;
    }
    boolean view = keys.flag("view", false) || inView;
    int countsBefore = counts.size();
    int codesBefore = codes.size();
    Shape shape = keys.has("fields") ? group(keys, path, level + 1, view) : field(keys, path, view);
    if (keys.has("fields")) {
      keys.forbid("to a group, which has \"fields\"", "type", "length");
    }
    String description = keys.get("description") instanceof String text ? text : "";
    Map<String, String> labels = Map.of();
    if (shape instanceof Field field && field.autofill() == null) {
      labels = LabelsLoader.load(keys, field.type());
      rules.note(
          keys,
          path,
          field,
          LabelsLoader.isLabelled(keys, defaults.labelled()) ? labels : Map.of());
      shape = LabelsLoader.apply(keys, field, labels, defaults.labelled());
    }
    if (keys.has("occurs")) {
      counts.subList(countsBefore, counts.size()).clear();
      codes.subList(codesBefore, codes.size()).clear();
      shape = repeat(keys, shape);
    }
    if (name.isEmpty() && shape.slots() > 0) {
      keys.mistake("\"name\" is missing");
    }
    int start = keys.whole("start", 1, Integer.MAX_VALUE, next + 1) - 1;
    keys.refuseUnknown();
    return new Member(name, start, keys.has("start"), slot, shape, new Notes(description, labels));
  }

  private Field field(Keys keys, String path, boolean view) {
    Field field = FieldLoader.load(keys, defaults.padding(), charset, view, delimited);
    field = NullsLoader.inherit(keys, field, defaults.nullMarkers(), delimited);
    if (delimited && field.autofill() == null) {
      keys.forbid("in a delimited record", "length");
    }
    if (delimited && field.isBinary()) {
      keys.mistake(
          "a delimited record can only hold text"
              + (field.isText() ? " in the file's charset" : ""));
    }
    negations.note(keys, path, field);
    binary |= field.isBinary();
    afterRest |= field.isRest();
    if (field.type().isWholeNumber() && !LabelsLoader.isLabelled(keys, defaults.labelled())) {
      counts.add(path);
    } else if ((field.type() == FieldType.STRING || field.type() == FieldType.CHARACTER)
        && field.autofill() == null
        && !LabelsLoader.isLabelled(keys, defaults.labelled())) {
      codes.add(path);
    }
    return field;
  }

  private Shape repeat(Keys keys, Shape item) {
    if (afterRest) {
      keys.mistake("a field of length \"rest\" cannot be repeated");
    }
    Repeat repeat;
    if (keys.get("occurs") instanceof Keys occurs) {
      if (delimited) {
        keys.mistake("in a delimited record, \"occurs\" must be a fixed count");
      }
      int max = keys.within(occurs).requiredWhole("max", 1, Integer.MAX_VALUE);
      int min = occurs.whole("min", 0, max, 0);
      Map<String, Integer> coded = codedCounts(occurs, min, max);
      repeat =
          new Repeat(
              item,
              min,
              max,
              count(occurs, occurs.has("counts") ? codes : counts),
              coded,
              occurs.option("stored", Repeat.Stored.PACKED));
      occurs.refuseUnknown();
    } else {
      int count = keys.whole("occurs", 1, Integer.MAX_VALUE, 1);
      repeat = new Repeat(item, count, count, null, Map.of(), Repeat.Stored.FULL);
    }
    return fits(keys, (long) item.length() * repeat.max(), values(repeat)) ? repeat : NOTHING;
  }

  /** The path of the nearest earlier field that "dependsOn" names. */
  private static String count(Keys occurs, List<String> counts) {
    occurs.require("dependsOn");
    String name = occurs.text("dependsOn", "");
    for (int i = counts.size() - 1; i >= 0; i--) {
      if (counts.get(i).equals(name) || counts.get(i).endsWith("." + name)) {
        return counts.get(i);
      }
    }
    if (!name.isEmpty()) {
      occurs.mistake(
          "\"dependsOn\" must name an earlier "
              + (occurs.has("counts") ? "String or Character" : "Short, Integer or Long")
              + ", not "
              + Quoting.quote(name)
              + Spelling.hint(name, counts));
    }
    return name;
  }

  private static Map<String, Integer> codedCounts(Keys occurs, int min, int max) {
    Map<String, Integer> coded = new LinkedHashMap<>();
    if (occurs.get("counts") instanceof Keys table) {
      occurs
          .within(table)
          .names()
          .forEach(code -> coded.put(code.strip(), table.whole(code, min, max, min)));
    }
    if (occurs.has("counts") && coded.isEmpty()) {
      occurs.mistake("\"counts\" must give each text its count, as in {\"A\": 0, \"B\": 1}");
    }
    return Collections.unmodifiableMap(coded);
  }

  private boolean fits(Keys keys, long length, long values) {
    if (values > MAX_VALUES) {
      keys.mistake("a record may not have more than 100,000 values");
    } else if (length > maxLength) {
      keys.mistake(
          "it ends at "
              + length
              + ", past the limit of "
              + maxLength
              + "; raise \"maxRecordLength\"");
    }
    return values <= MAX_VALUES && length <= maxLength;
  }

  static long values(Shape shape) {
    if (shape instanceof Repeat repeat) {
      return Math.max(values(repeat.item()) * repeat.max(), repeat.dependsOn() == null ? 0 : 1);
    } else if (shape instanceof Group group) {
      return group.members().stream().mapToLong(member -> values(member.shape())).sum();
    }
    return shape.slots();
  }
}
