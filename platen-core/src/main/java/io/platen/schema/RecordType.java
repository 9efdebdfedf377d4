package io.platen.schema;

import io.platen.internal.layout.RecordLayout;
import io.platen.internal.text.Spelling;
import java.util.List;
import java.util.Map;

/**
 * The layout of one kind of record. Each of its values has a slot, which is the index that a row's
 * getters take.
 */
public final class RecordType {
  private final int index;
  private final String name;
  private final RecordLayout layout;
  private final Map<String, Integer> slotByPath;

  RecordType(int index, String name, RecordLayout layout) {
    this.index = index;
    this.name = name;
    this.layout = layout;
    this.slotByPath = layout.slots();
  }

  /** Its index among the schema's types. */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  /** Its length with every repeat at its greatest count, and without a "rest" field. */
  public int length() {
    return layout.length();
  }

  /** Every field that holds a value, in schema order. */
  public List<Leaf> leaves() {
    return layout.leaves();
  }

  /** The same fields within their groups and repeats. Each call builds the tree anew. */
  public List<Part> parts() {
    return new Parts(layout).all();
  }

  /** The field in a slot. */
  public Leaf leaf(int slot) {
    return layout.leaf(slot);
  }

  /** The slot of a field such as {@code qty} or {@code days[3].value}, or of a repeat's count. */
  public int slot(String path) {
    Integer slot = slotByPath.get(path);
    if (slot == null) {
      throw new IllegalArgumentException(
          name + " has no field \"" + path + "\"" + Spelling.hint(path, slotByPath.keySet()));
    } else if (layout.isAmbiguous(path)) {
      throw new IllegalArgumentException(name + " has two fields \"" + path + "\"; rename one");
    }
    return slot;
  }

  /**
   * For Platen's own packages.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public RecordLayout layout() {
    return layout;
  }

  @Override
  public String toString() {
    return name;
  }
}
