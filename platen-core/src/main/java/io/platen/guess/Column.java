package io.platen.guess;

import java.util.ArrayList;
import java.util.List;

/** A proposed field: where it is, what its values have been, and what is unsure about it. */
final class Column {
  Span span;
  String title = "";
  final List<String> doubts = new ArrayList<>();
  final Values values = new Values();

  /** Whether some record ends inside it. */
  boolean cut;

  Column(Span span) {
    this.span = span;
  }

  void absorb(Column next) {
    span = span.through(next.span);
    doubts.addAll(next.doubts);
  }
}
