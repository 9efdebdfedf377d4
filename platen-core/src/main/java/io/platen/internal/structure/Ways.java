package io.platen.internal.structure;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves from one place to a record of one type.
 *
 * @param all the likeliest first; none if the type has no place
 * @param sure the first, if it is in order whatever the counts are
 */
record Ways(List<Move> all, @Nullable Move sure) {
  static Ways of(List<Move> all) {
    Move first = all.isEmpty() ? null : all.get(0);
    boolean sure = first != null && first.cost() == 0 && first.limit() == 0 && !first.counted();
    return new Ways(List.copyOf(all), sure ? first : null);
  }
}
