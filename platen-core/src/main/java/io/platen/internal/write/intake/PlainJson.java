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
import java.util.HexFormat;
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
  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');
  private static final long CONTROLS = Words.repeat(' ');
  private static final byte[] TYPE_KEY = ('"' + Schema.TYPE_KEY + "\":").getBytes(ISO_8859_1);

  private final Schema schema;
  private final Columns line;
  private final LineRows rows;
  private final Map<String, RecordType> types = new HashMap<>();
  private final @Nullable Node[] roots;
  private byte[] view = new byte[0];
  private int end;

  /** Whether the string that was last passed has an escape. */
  private boolean escaped;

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
    // No blank can then be skipped past the line's end.
    if (view[at] != '{' || view[end - 1] != '}') {
      return false;
    }
    RecordType type = schema.types().get(0);
    if (schema.namesTypes()) {
      int key = skipBlanks(at + 1);
      int name =
          Words.has(view, key, end, TYPE_KEY) ? skipBlanks(key + TYPE_KEY.length) : NOT_PLAIN;
      at = name < 0 ? NOT_PLAIN : stringEnd(name);
      type = at < 0 ? null : types.get(text(name + 1, at - 1));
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
      at = skipBlanks(at + 1);
      Node member = last == null ? group.first : last.next;
      if (member != null && member.isAt(at)) {
        at += member.key.length;
      } else {
        int colon = stringEnd(at);
        member =
            colon < 0 || view[colon] != ':' ? null : group.members.get(text(at + 1, colon - 1));
        if (last == null) {
          group.first = member;
        } else {
          last.next = member;
        }
        at = colon + 1;
      }
      if (member == null || member.seenIn == object) {
        return NOT_PLAIN;
      }
      member.seenIn = object;
      last = member;
      at = value(member, skipBlanks(at), cells, slot + member.slot);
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
                : value(item, skipBlanks(at + 1), cells, repeat.itemSlot(slot, count++));
      } while (at >= 0 && at < end && view[at] == ',');
    }
    cells.put(slot, count, 0);
    return at >= 0 && at < end && view[at] == ']' && count >= repeat.min() ? at + 1 : NOT_PLAIN;
  }

  private int value(Node node, int at, Cells cells, int slot) {
    PlainValue value = node.value;
    if (value == null) {
      return nested(node, at, cells, slot);
    } else if (view[at] == '"') {
      int to = stringEnd(at);
      if (to >= 0 && (escaped || to == at + 2 || !value.set(cells, slot, view, at + 1, to - 1))) {
        String text = text(at + 1, to - 1);
        if (text == null) {
          return NOT_PLAIN;
        }
        value.setter().set(cells, slot, text);
      }
      return to;
    }
    int to = wordEnd(at);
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

  private int skipBlanks(int from) {
    int at = from;
    while (view[at] == ' ') {
      at++;
    }
    return at;
  }

  /** The index of the next comma, closing bracket or closing brace. The line ends in one. */
  private int wordEnd(int from) {
    for (int at = from; ; at += Long.BYTES) {
      long word = Words.get(view, at);
      // A bracket and a brace differ in one bit.
      long marks =
          Words.firstBelow(word ^ Words.repeat(','), Words.ONES)
              | Words.firstBelow((word | CONTROLS) ^ Words.repeat('}'), Words.ONES);
      if (marks != 0) {
        return at + Words.before(marks);
      }
    }
  }

  private int stringEnd(int opening) {
    escaped = false;
    for (int at = opening + 1; view[opening] == '"' && at < end; ) {
      long word = Words.get(view, at);
      long marks =
          Words.firstBelow(word ^ QUOTES, Words.ONES)
              | Words.firstBelow(word ^ BACKSLASHES, Words.ONES)
              | Words.firstBelow(word, CONTROLS);
      at += Words.before(marks);
      if (marks != 0 && view[at] != '\\') {
        return at < end && view[at] == '"' ? at + 1 : NOT_PLAIN;
      } else if (marks != 0) {
        escaped = true;
        at += 2;
      }
    }
    return NOT_PLAIN;
  }

  /** Of the string that was last passed; null if it has an escape that JSON lacks. */
  private @Nullable String text(int from, int to) {
    String text = line.text(from, to);
    return escaped ? unescape(text) : text;
  }

  private static @Nullable String unescape(String text) {
    var plain = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        int kind = "\"\\/bfnrt".indexOf(text.charAt(++at));
        if (kind >= 0) {
          c = "\"\\/\b\f\n\r\t".charAt(kind);
        } else if (text.charAt(at) == 'u' && isHex(text, at + 1, at + 5)) {
          c = (char) HexFormat.fromHexDigits(text, at + 1, at + 5);
          at += 4;
        } else {
          return null;
        }
      }
      plain.append(c);
    }
    return plain.toString();
  }

  private static boolean isHex(String text, int from, int to) {
    int at = from;
    while (at < Math.min(to, text.length()) && HexFormat.isHexDigit(text.charAt(at))) {
      at++;
    }
    return at == to;
  }
}
