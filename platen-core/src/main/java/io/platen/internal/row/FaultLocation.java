package io.platen.internal.row;

import io.platen.internal.text.Columns;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.Trim;
import io.platen.problem.Problem;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import org.jspecify.annotations.Nullable;

/**
 * Where a row's first fault lies. Its words are left for {@link #problem}, which keeps them out of
 * each field's compiled reader.
 */
final class FaultLocation {
  static final int WHOLE_RECORD = -1;

  int slot;

  /** The field's first column, from 0; -1 for where the schema has it. */
  int start;

  /** The field's text, unless it is that of the columns {@link #from} to {@link #to}. */
  @Nullable String text;

  int from;
  int to;
  boolean inHex;

  /** The opening words of a reason, kept since bad records tend to be bad alike. */
  private record Opening(Leaf leaf, Fault fault, String words) {}

  private final @Nullable Opening[] openings = new Opening[16];

  Problem problem(
      Fault cause,
      Columns columns,
      RecordType type,
      @Nullable String typeName,
      String source,
      long offset,
      long line,
      byte[] raw) {
    if (slot == WHOLE_RECORD) {
      String reason = cause.advice().isEmpty() ? cause.what() : cause.what() + cause.advice();
      return Problem.of(source, offset, line, typeName, cause.code(), reason, raw);
    }
    Leaf leaf = type.leaf(slot);
    String shown =
        from == to
            ? text
            : inHex
                ? Quoting.hex(columns.raw(), columns.rawIndex(from), columns.rawIndex(to))
                : Trim.text(columns, from, to);
    int column = (start < 0 ? leaf.start() : start) + 1;
    return new Problem(
        source,
        offset,
        line,
        column,
        leaf.field().length(),
        typeName,
        leaf.path(),
        shown,
        cause.code(),
        reason(leaf, cause, shown),
        raw);
  }

  @SuppressWarnings("ReferenceEquality") // A miss only costs time.
  private String reason(Leaf leaf, Fault cause, @Nullable String shown) {
    if (shown == null || shown.isEmpty()) {
      return subject(leaf) + cause.what() + cause.advice();
    }
    Opening opening = openings[slot % openings.length];
    if (opening == null || opening.leaf() != leaf || opening.fault() != cause) {
      opening = new Opening(leaf, cause, subject(leaf) + cause.what() + ": \"");
      openings[slot % openings.length] = opening;
    }
    String reason = opening.words() + Quoting.brief(shown) + '"';
    String advice =
        cause.advice().isEmpty() && !inHex ? NullAdvice.of(cause.code(), shown) : cause.advice();
    return advice.isEmpty() ? reason : reason + advice;
  }

  private static String subject(Leaf leaf) {
    return "field \"" + leaf.path() + "\" ";
  }
}
