package io.platen.internal.write.intake;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import io.platen.internal.bind.Names;
import io.platen.internal.bind.ShapeFaults;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Setter;
import io.platen.internal.text.JsonValues;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves a JSON value from the parser into the cells of a field, group or repeat. */
abstract class JsonMember {
  /** Takes the value whose first token the parser has just given, and leaves it at the last. */
  abstract void take(JsonParser parser, JsonToken token, Cells cells, int slot) throws IOException;

  /** One thread at a time may use it. */
  static GroupMember of(Schema schema, RecordType type) {
    return new GroupMember(schema, type.layout().fields(), "", schema.namesTypes());
  }

  private static JsonMember ofShape(Schema schema, Shape shape, String path) {
    if (shape instanceof Field field) {
      return new FieldMember(schema, field);
    }
    return shape instanceof Repeat repeat
        ? new RepeatMember(schema, repeat, path)
        : new GroupMember(schema, (Group) shape, path, false);
  }

  /** Every value goes to its field as text, so that no number passes through a double. */
  private static final class FieldMember extends JsonMember {
    private static final int MARGIN = 16;

    private final Setter setter;
    private final @Nullable PlainValue plain;

    FieldMember(Schema schema, Field field) {
      setter = Setter.of(schema, field);
      plain = PlainValue.of(schema, field, '.', false);
    }

    @Override
    void take(JsonParser parser, JsonToken token, Cells cells, int slot) throws IOException {
      if (token == JsonToken.VALUE_NULL) {
        cells.put(slot, 0, Cells.MARKED);
      } else if (plain == null || !token.isScalarValue() || !setPlain(plain, parser, cells, slot)) {
        setter.set(cells, slot, Objects.requireNonNull(JsonValues.value(parser, token)));
      }
    }

    private static boolean setPlain(PlainValue value, JsonParser parser, Cells cells, int slot)
        throws IOException {
      char[] text = parser.getTextCharacters();
      int from = parser.getTextOffset();
      int length = parser.getTextLength();
      if (length == 0 || length > PlainValue.LONGEST) {
        return false;
      }
      byte[] bytes = cells.scratch();
      int all = 0;
      for (int i = 0; i < length; i++) {
        all |= text[from + i];
        bytes[MARGIN + i] = (byte) text[from + i];
      }
      return all < 0x80 && value.set(cells, slot, bytes, MARGIN, MARGIN + length);
    }
  }

  private static final class RepeatMember extends JsonMember {
    private final Repeat repeat;
    private final String path;

    /** Null for fillers, which have no slot. */
    private final @Nullable JsonMember item;

    RepeatMember(Schema schema, Repeat repeat, String path) {
      this.repeat = repeat;
      this.path = path;
      item = repeat.item().slots() == 0 ? null : ofShape(schema, repeat.item(), path);
    }

    @Override
    void take(JsonParser parser, JsonToken token, Cells cells, int slot) throws IOException {
      if (token == JsonToken.START_ARRAY) {
        int count = 0;
        for (JsonToken next; (next = parser.nextToken()) != JsonToken.END_ARRAY; count++) {
          if (item != null && count < repeat.max()) {
            item.take(parser, next, cells, repeat.itemSlot(slot, count));
          } else {
            parser.skipChildren();
          }
        }
        ShapeFaults.count(cells, slot, repeat, path, count);
      } else if (token != JsonToken.VALUE_NULL) {
        ShapeFaults.noList(cells, path);
        parser.skipChildren();
      }
    }
  }

  /** A key that is left out is a value that is not given; a key that no field has is an error. */
  static final class GroupMember extends JsonMember {
    /** A name, and what takes its value: nothing, for the key that names the record's type. */
    private static final class Key {
      final SerializedString name;
      final @Nullable JsonMember member;
      final int slot;

      /** The key that came next in the last object, and so is tried first. */
      @Nullable Key next;

      /** The last object that had it, and whether that spelt it as the schema does. */
      long object;

      boolean exact;

      Key(String name, @Nullable JsonMember member, int slot) {
        this.name = new SerializedString(name);
        this.member = member;
        this.slot = slot;
      }
    }

    private final String path;
    private final String prefix;
    private final List<String> names;
    private final Map<String, Key> keys = new HashMap<>();
    private final Key start = new Key("", null, 0);
    private long objects;

    GroupMember(Schema schema, Group group, String path, boolean typed) {
      this.path = path;
      prefix = path.isEmpty() ? "" : path + ".";
      names = group.valued().stream().map(Member::name).toList();
      if (typed) {
        keys.put(Schema.TYPE_KEY, new Key(Schema.TYPE_KEY, null, 0));
      }
      for (Member m : group.valued()) {
        keys.put(
            m.name(), new Key(m.name(), ofShape(schema, m.shape(), prefix + m.name()), m.slot()));
      }
    }

    @Override
    void take(JsonParser parser, JsonToken token, Cells cells, int slot) throws IOException {
      if (token == JsonToken.START_OBJECT) {
        takeRest(parser, cells, slot, false);
      } else if (token != JsonToken.VALUE_NULL) {
        ShapeFaults.noGroup(cells, path);
        parser.skipChildren();
      }
    }

    /** Goes on after an object's opening brace, or after the name of its type. */
    void takeRest(JsonParser parser, Cells cells, int slot, boolean afterType) throws IOException {
      objects++;
      Key last = afterType ? Objects.requireNonNull(keys.get(Schema.TYPE_KEY)) : start;
      last.object = objects;
      last.exact = true;
      while (true) {
        Key key = last.next;
        boolean exact = key != null ? parser.nextFieldName(key.name) : parser.nextToken() == null;
        if (!exact) {
          if (parser.hasToken(JsonToken.END_OBJECT)) {
            return;
          }
          key = keys.get(parser.currentName());
          exact = key != null;
          key = exact ? key : alike(parser.currentName(), cells);
          last.next = key;
        }
        boolean first = key != null && isFirst(key, exact, parser, cells);
        JsonToken token = parser.nextToken();
        if (first && key != null && key.member != null) {
          key.member.take(parser, token, cells, slot + key.slot);
        } else {
          parser.skipChildren();
        }
        last = key == null ? last : key;
      }
    }

    /** The field that a key means but for letter case and separators; null if there is none. */
    private @Nullable Key alike(String name, Cells cells) {
      int index = cells.failed() ? -1 : Names.indexOf(name, names);
      if (index < 0 && !cells.failed()) {
        ShapeFaults.unknown(cells, prefix, name, names);
      }
      return index < 0 ? null : keys.get(names.get(index));
    }

    private boolean isFirst(Key key, boolean exact, JsonParser parser, Cells cells)
        throws IOException {
      if (key.object != objects) {
        key.object = objects;
        key.exact = exact;
        return true;
      } else if (exact && key.exact) {
        throw JsonValues.twice(parser, key.name.getValue());
      }
      ShapeFaults.givenTwice(cells, prefix + key.name.getValue());
      return false;
    }
  }
}
