package io.platen.internal.layout;

import io.platen.schema.Leaf;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the fields of one record type lie, and what follows from that. */
public final class RecordLayout {
  private final List<Match> matches;
  private final Group fields;
  private final int length;
  private final int minLength;
  private final List<Integer> lineLengths;
  private final @Nullable Delimiting delimiting;
  private final List<Leaf> leaves = new ArrayList<>();
  private final List<Negation> negations = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final @Nullable Leaf[] leafBySlot;
  private final int[] countSlots;
  private final Map<String, Integer> slotByPath = new HashMap<>();
  private final Set<String> ambiguous = new HashSet<>();
  private final BitSet referenced = new BitSet();
  private boolean openEnded;
  private boolean variable;
  private boolean shrinks;
  private int binaryStart = Integer.MAX_VALUE;
  private int binaryEnd;

  public RecordLayout(
      List<Match> matches,
      Group fields,
      int length,
      int minLength,
      @Nullable Delimiting delimiting,
      List<Integer> lineLengths) {
    this.lineLengths = lineLengths;
    this.delimiting = delimiting;
    this.matches = List.copyOf(matches);
    this.fields = fields;
    this.length = length;
    this.minLength = minLength;
    this.leafBySlot = new Leaf[fields.slots()];
    this.countSlots = new int[fields.slots()];
    unroll(fields, Notes.NONE, "", "", 0, 0, new HashMap<>());
  }

  /** {@code latest} holds each field's newest slot by its path without indexes, for "dependsOn". */
  private void unroll(
      Shape shape,
      Notes notes,
      String path,
      String plain,
      int start,
      int slot,
      Map<String, Integer> latest) {
    if (shape.slots() == 0) {
      openEnded |= shape instanceof Field filler && filler.isRest();
      if (!(shape instanceof Group)) {
        return;
      }
    }
    if (shape instanceof Field field) {
      Leaf leaf =
          new Leaf(
              path,
              slot,
              start,
              delimiting == null ? field.length() : 0,
              field,
              notes.description(),
              notes.labels());
      leaves.add(leaf);
      leafBySlot[slot] = leaf;
      name(path, slot);
      latest.put(plain, slot);
      openEnded |= field.isRest();
      if (field.isBinary() && !field.isRest()) {
        // After a variable repeat, the field may come earlier than the schema has it.
        binaryStart = Math.min(binaryStart, variable ? Math.min(start, 1) : start);
        binaryEnd = Math.max(binaryEnd, start + field.length());
      }
    } else if (shape instanceof Group group) {
      for (Member m : group.members()) {
        String tail = path.isEmpty() ? m.name() : "." + m.name();
        unroll(
            m.shape(),
            m.notes(),
            path + tail,
            plain + tail,
            start + m.start(),
            slot + m.slot(),
            latest);
      }
    } else if (shape instanceof Repeat repeat) {
      name(path, slot);
      countSlots[slot] = latest.getOrDefault(repeat.dependsOn(), -1);
      if (repeat.dependsOn() != null) {
        variable = true;
        referenced.set(Math.max(0, countSlots[slot]));
        shrinks |= repeat.stored() == Repeat.Stored.PACKED;
      }
      Shape item = repeat.item();
      for (int i = 0; i < repeat.max() && item.slots() > 0; i++) {
        int itemStart = start + i * item.length();
        unroll(
            item, notes, path + "[" + i + "]", plain, itemStart, repeat.itemSlot(slot, i), latest);
      }
    }
  }

  private void name(String path, int slot) {
    if (slotByPath.put(path, slot) != null) {
      ambiguous.add(path);
    }
  }

  /** Whether two fields have this path, as one named {@code a.b} and a member of a group do. */
  public boolean isAmbiguous(String path) {
    return !ambiguous.isEmpty() && ambiguous.contains(path);
  }

  /** The conditions that a record of this type meets; none where any record does. */
  public List<Match> matches() {
    return matches;
  }

  public Group fields() {
    return fields;
  }

  /** Its length with every repeat at its greatest count, and without a "rest" field. */
  public int length() {
    return length;
  }

  /** Of each of its lines, which together make its length; none where it is one line. */
  public List<Integer> lineLengths() {
    return lineLengths;
  }

  /** Null if its fields have fixed widths. */
  public @Nullable Delimiting delimiting() {
    return delimiting;
  }

  /** What its autofilled fields hold. */
  public List<Autofill> autofills() {
    return leaves.stream().map(leaf -> leaf.field().autofill()).filter(Objects::nonNull).toList();
  }

  /** The shortest record that may be padded. */
  public int minLength() {
    return minLength;
  }

  /** Whether its last field takes the rest of the record. */
  public boolean isOpenEnded() {
    return openEnded;
  }

  /** Whether some repeat depends on a count. */
  public boolean hasVariableRepeats() {
    return variable;
  }

  /** Whether absent items make the record shorter. */
  public boolean shrinks() {
    return shrinks;
  }

  int binaryStart() {
    return binaryStart;
  }

  /** The end of its last binary field of fixed length; 0 if it has none. */
  public int binaryEnd() {
    return binaryEnd;
  }

  /** Every field that holds a value, in schema order. */
  public List<Leaf> leaves() {
    return Collections.unmodifiableList(leaves);
  }

  /** Adds one while the schema is loaded, since its conditions refer to the finished type. */
  public void add(Negation negation) {
    negations.add(negation);
  }

  /** The same for a rule. */
  public void add(Rule rule) {
    rules.add(rule);
  }

  /** What its fields' values must meet, in schema order. */
  public List<Rule> rules() {
    return Collections.unmodifiableList(rules);
  }

  /** The numbers whose signs are in other fields. */
  public List<Negation> negations() {
    return Collections.unmodifiableList(negations);
  }

  /** The field in a slot. */
  public Leaf leaf(int slot) {
    Leaf leaf = leafBySlot[slot];
    if (leaf == null) {
      throw new IllegalArgumentException("slot " + slot + " holds the count of a repeat");
    }
    return leaf;
  }

  /** The field with just this path; null if there is none. */
  public @Nullable Leaf leaf(String path) {
    Integer slot = slotByPath.get(path);
    return slot == null ? null : leafBySlot[slot];
  }

  /** The slot of the field on which the repeat in {@code repeatSlot} depends; -1 if on none. */
  public int countSlot(int repeatSlot) {
    return countSlots[repeatSlot];
  }

  /** The slot of each field and repeat, by its path. */
  public Map<String, Integer> slots() {
    return Collections.unmodifiableMap(slotByPath);
  }

  /** Notes, while the schema is loaded, that a condition, total or parent needs a field. */
  public void refer(int slot) {
    referenced.set(slot);
  }

  /** The slots that counts, states and totals need, whichever fields a reader wants. */
  public BitSet referenced() {
    return (BitSet) referenced.clone();
  }
}
