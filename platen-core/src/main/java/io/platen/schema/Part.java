package io.platen.schema;

import java.util.List;

/**
 * A record's fields as the schema nests them. Fields that hold no value, such as fillers, are left
 * out.
 */
public sealed interface Part {
  /** Its own name, without those of the groups around it. An item has its repeat's name. */
  String name();

  /** The schema's "description" of it; empty if there is none. */
  String description();

  /** One field. */
  record Value(String name, String description, Leaf leaf) implements Part {}

  /** A field that has "fields". */
  record Group(String name, String description, List<Part> parts) implements Part {}

  /**
   * A field that "occurs".
   *
   * @param slot where {@link io.platen.row.Row#count} finds a record's number of items
   * @param min the fewest items in a record
   * @param items one for each item that a record can have, which differ only in their paths and
   *     slots
   */
  record Repeat(String name, String description, int slot, int min, List<Part> items)
      implements Part {}
}
