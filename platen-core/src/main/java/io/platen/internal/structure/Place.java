package io.platen.internal.structure;

import io.platen.internal.layout.Carry;
import io.platen.internal.layout.FieldRef;
import io.platen.internal.layout.Section;
import io.platen.internal.layout.Section.Part;
import io.platen.internal.layout.Section.Role;
import io.platen.internal.layout.Total;
import io.platen.schema.RecordType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where in the structure a record can stand, and what it has to do there. */
final class Place {
  /**
   * A field of the record that states a total of the section at {@code depth}, where it is that
   * {@code figure}, if it is one.
   */
  record Check(int depth, Total total, int figure, FieldRef field) {}

  final int id;
  final int depth;

  /** By depth: the sections around it, and the part of each in which it lies. */
  final Node[] nodes;

  final int[] parts;

  /** Null at the start of a file, before any record. */
  final @Nullable RecordType type;

  final Role role;

  /** What is checked at once. What a header states is checked when its section ends. */
  final Check[] checks;

  final Check[] promises;

  /** By type, filled by {@link Outline#ways}. Threads that race only work an entry out twice. */
  @Nullable Ways[] ways = new Ways[0];

  Place(int id, Node node, int part, @Nullable RecordType type) {
    this.id = id;
    this.depth = node.depth();
    this.nodes = new Node[depth + 1];
    this.parts = new int[depth + 1];
    this.type = type;
    this.role = type == null ? Role.BODY : node.section().parts().get(part).role();
    int within = part;
    for (Node each = node; each != null; each = each.parent()) {
      nodes[each.depth()] = each;
      parts[each.depth()] = within;
      within = each.partOfParent();
    }
    List<Check> all = new ArrayList<>();
    for (Node each : nodes) {
      for (Total total : each.section().totals()) {
        total.stated().stream()
            .filter(field -> field.type() == type)
            .forEach(
                field ->
                    all.add(new Check(each.depth(), total, each.figures().indexOf(total), field)));
      }
    }
    this.checks = all.stream().filter(check -> !isPromise(check)).toArray(Check[]::new);
    this.promises = all.stream().filter(this::isPromise).toArray(Check[]::new);
  }

  private boolean isPromise(Check check) {
    return role == Role.HEADER && check.depth() == depth && check.total() instanceof Total.Figure;
  }

  /** The depth of the innermost section whose header may have a carried field; -1 if none. */
  int depthOf(Carry carry) {
    for (int level = depth; level >= 0; level--) {
      List<RecordType> header = section(level).header();
      if (carry.from().stream().anyMatch(from -> header.contains(from.type()))) {
        return level;
      }
    }
    return -1;
  }

  Section section(int level) {
    return nodes[level].section();
  }

  Part part(int level) {
    return section(level).parts().get(parts[level]);
  }

  /** The deepest section that can take more records. A group ends with its trailer. */
  int openDepth() {
    return role == Role.TRAILER && depth > 0 ? depth - 1 : depth;
  }
}
