package io.platen.control;

import io.platen.schema.Section;
import io.platen.schema.Total.Figure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A section at its one place in the structure. */
final class Node {
  private final Section section;
  private final @Nullable Node parent;
  private final int partOfParent;
  private final int depth;
  private final List<Figure> figures;

  Node(Section section, @Nullable Node parent, int partOfParent) {
    this.section = section;
    this.parent = parent;
    this.partOfParent = partOfParent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.figures =
        section.totals().stream().filter(Figure.class::isInstance).map(Figure.class::cast).toList();
  }

  Section section() {
    return section;
  }

  @Nullable Node parent() {
    return parent;
  }

  int partOfParent() {
    return partOfParent;
  }

  /** 0 for the file. */
  int depth() {
    return depth;
  }

  List<Figure> figures() {
    return figures;
  }
}
