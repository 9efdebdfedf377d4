package io.platen.internal.write.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.row.Cells;
import io.platen.internal.text.Columns;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills a row from a line of JSON where it lies, with no map between. It takes only good records
 * that have the schema's own names and any {@code _record} first, and judges no other line.
 */
final class PlainJson {
  /** In place of an index in the line. */
  private static final int NOT_PLAIN = -1;

  private static final Pattern WORD =
      Pattern.compile("true|false|-?(0|[1-9]\\d{0,99})(\\.\\d{1,99})?([eE][-+]?\\d{1,9})?");
  private static final long NULL = PlainValue.wordOf("null");
  private static final byte[] TYPE_KEY = ('"' + Schema.TYPE_KEY + "\":").getBytes(ISO_8859_1);

  private final Schema schema;
  private final Columns line;
  private final LineRows rows;
  private final Map<String, RecordType> types = new HashMap<>();
  private final @Nullable Node[] roots;
  private byte[] view = new byte[0];
  private int end;

  /** The number of the latest object, by which a key that comes twice is known. */
  private long objects;

  /** A field, group or repeat; its slot counts from that of what holds it. */
  private final class Node {
    final int slot;
    final @Nullable PlainValue value;
    final @Nullable Repeat repeat;
    final Map<String, Node> members = new HashMap<>();

    /** Its name in quotes and a colon, as columns; what no line holds where that needs more. */
    final byte[] key;

    // The key's first and last words, which overlap or are cut where it is short.
    final long head;
    final long tail;
    final long mask;

    /** A repeat's item, or the member that last came first in a group. */
    @Nullable Node first;

    /** The member that last came after this one. */
    @Nullable Node next;

    long seenIn;

    Node(String name, int slot, Shape shape) {
      this.slot = slot;
      boolean simple = name.chars().allMatch(c -> c >= ' ' && c <= '~' && c != '"' && c != '\\');
      key = (simple ? '"' + name + "\":" : "\n").getBytes(ISO_8859_1);
      byte[] padded = Arrays.copyOf(key, key.length + Long.BYTES);
      mask = Words.first(Math.min(Long.BYTES, key.length));
      head = Words.get(padded, 0);
      tail = Words.get(padded, Math.max(0, key.length - Long.BYTES));
      value =
          shape instanceof Field field
              ? new PlainValue(schema, field, PlainValue.ANY_DECIMALS, 0)
              : null;
      repeat = shape instanceof Repeat list ? list : null;
      if (shape instanceof Group group) {
        group.valued().forEach(m -> members.put(m.name(), new Node(m.name(), m.slot(), m.shape())));
      } else if (repeat != null && repeat.item().slots() > 0) {
        first = new Node("", 0, repeat.item());
      }
    }

    /** Whether its key stands at an index. */
    boolean isAt(int at) {
      int last = Math.max(0, key.length - Long.BYTES);
      if (at + key.length >= end) {
        return false;
      }
      long unlike = ((Words.get(view, at) ^ head) | (Words.get(view, at + last) ^ tail)) & mask;
      for (int i = Long.BYTES; i < last; i += Long.BYTES) {
        unlike |= Words.get(view, at + i) ^ Words.get(key, i);
      }
      return unlike == 0;
    }
  }

  PlainJson(Schema schema, Encoding encoding) {
    this.schema = schema;
    line = new Columns(encoding, false);
    rows = new LineRows(schema, line);
    roots = new Node[schema.types().size()];
    schema.types().forEach(type -> types.putIfAbsent(type.name(), type));
  }

  /** False if the line is not plain; the row must then be started again. */
  boolean fill(byte[] bytes, int from, int to, boolean knownAscii, Row row) {
    if (line.load(bytes, from, to, knownAscii, null) != Columns.Form.WHOLE) {
      return false;
    }
    view = line.bytes();
    end = line.used();
    int at = line.start();
    // No search can then go past the line's end.
    if (view[at] != '{' || view[end - 1] != '}') {
      return false;
    }
    RecordType type = schema.types().get(0);
    if (schema.namesTypes()) {
      int key = JsonTokens.skipBlanks(view, at + 1);
      if (!Words.has(view, key, end, TYPE_KEY)) {
        return false;
      }
      int name = JsonTokens.skipBlanks(view, key + TYPE_KEY.length);
      int closing = JsonTokens.stringEnd(view, name, end);
      type = types.get(JsonTokens.text(line, name, closing));
      at = closing + 1;
      if (type == null || view[at] != ',') {
        return false;
      }
    }
    Node root = roots[type.index()];
    if (root == null) {
      root = new Node("", 0, type.layout().fields());
      roots[type.index()] = root;
    }
    rows.start(row, type);
    return members(root, at, row.cells(), 0) == end && !row.cells().failed();
  }

  // Each of these is given the index of what it reads, and returns the one after, or NOT_PLAIN.

  private int members(Node group, int opening, Cells cells, int slot) {
    long object = ++objects;
    Node last = null;
    int at = opening;
    do {
      at = JsonTokens.skipBlanks(view, at + 1);
      Node member = last == null ? group.first : last.next;
      if (member != null && member.isAt(at)) {
        at += member.key.length;
      } else {
        int closing = JsonTokens.stringEnd(view, at, end);
        member =
            view[closing + 1] == ':' ? group.members.get(JsonTokens.text(line, at, closing)) : null;
        if (last == null) {
          group.first = member;
        } else {
          last.next = member;
        }
        at = closing + 2;
      }
      if (member == null || member.seenIn == object) {
        return NOT_PLAIN;
      }
      member.seenIn = object;
      last = member;
      at = value(member, JsonTokens.skipBlanks(view, at), cells, slot + member.slot);
    } while (at >= 0 && at < end && view[at] == ',');
    return at >= 0 && at < end && view[at] == '}' ? at + 1 : NOT_PLAIN;
  }

  private int items(Repeat repeat, Node item, int opening, Cells cells, int slot) {
    int count = 0;
    int at = opening;
    if (view[at + 1] == ']') {
      at++;
    } else {
      do {
        at =
            count == repeat.max()
                ? NOT_PLAIN
                : value(
                    item,
                    JsonTokens.skipBlanks(view, at + 1),
                    cells,
                    repeat.itemSlot(slot, count++));
      } while (at >= 0 && at < end && view[at] == ',');
    }
    cells.put(slot, count, 0);
    return at >= 0 && at < end && view[at] == ']' && count >= repeat.min() ? at + 1 : NOT_PLAIN;
  }

  private int value(Node node, int at, Cells cells, int slot) {
    PlainValue value = node.value;
    if (value == null) {
      return nested(node, at, cells, slot);
    }
    return view[at] == '"' ? string(value, at, cells, slot) : word(value, at, cells, slot);
  }

  private int string(PlainValue value, int opening, Cells cells, int slot) {
    int closing = JsonTokens.plainEnd(view, opening + 1, end);
    if (closing >= end
        || view[closing] != '"'
        || closing == opening + 1
        || !value.set(cells, slot, view, opening + 1, closing)) {
      closing = JsonTokens.stringEnd(view, opening, end);
      String text = JsonTokens.text(line, opening, closing);
      if (text == null) {
        return NOT_PLAIN;
      }
      value.setter().set(cells, slot, text);
    }
    return closing + 1;
  }

  private int word(PlainValue value, int at, Cells cells, int slot) {
    int to = JsonTokens.wordEnd(view, at);
    int digit = at - PlainValue.signOf(view[at]);
    // Zeros come at random, so the only branch is on a zero before a digit.
    boolean zeroFirst = ((int) Words.get(view, digit) & 0xF0FF) == 0x3030;
    if ((int) Words.get(view, at) == NULL && to - at == 4) {
      cells.put(slot, 0, Cells.MARKED);
    } else if (to == at
        || zeroFirst
        || !value.needsNoQuotes()
        || !value.set(cells, slot, view, at, to)) {
      String word = line.text(at, to);
      if (!WORD.matcher(word).matches()) {
        return NOT_PLAIN;
      }
      value.setter().set(cells, slot, word);
    }
    return to;
  }

  private int nested(Node node, int at, Cells cells, int slot) {
    if ((int) Words.get(view, at) == NULL) {
      return at + 4;
    } else if (node.repeat == null) {
      return view[at] == '{' ? members(node, at, cells, slot) : NOT_PLAIN;
    }
    return view[at] == '[' && node.first != null
        ? items(node.repeat, node.first, at, cells, slot)
        : NOT_PLAIN;
  }
}
