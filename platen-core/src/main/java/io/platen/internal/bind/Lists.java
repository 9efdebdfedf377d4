package io.platen.internal.bind;

import io.platen.internal.compile.Template;
import io.platen.internal.row.Getter;

/** The constants of a {@link ListGetter}: a repeat whose items each take so many slots. */
record Lists(Getter item, int slots) {
  static Getter of(Getter item, int slots) {
    return Template.instantiate(ListGetter.class, Getter.class, new Lists(item, slots));
  }
}
