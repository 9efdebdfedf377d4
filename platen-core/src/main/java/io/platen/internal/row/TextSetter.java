package io.platen.internal.row;

import io.platen.internal.text.Codes;
import io.platen.problem.Code;
import io.platen.schema.FieldType;
import org.jspecify.annotations.Nullable;

/** Sets a text or a character. */
record TextSetter(FieldType type) implements Setter {
  /** Whether some values of this class have a {@link #textOf}. */
  static boolean hasText(Class<?> given) {
    return given == Character.class || CharSequence.class.isAssignableFrom(given) || given.isEnum();
  }

  static @Nullable String textOf(Object value) {
    if (value instanceof String text) {
      return text;
    } else if (value instanceof Character c) {
      return Codes.letter(c);
    } else if (value instanceof CharSequence text) {
      return text.toString();
    }
    return value instanceof Enum<?> constant ? constant.name() : null;
  }

  @Override
  public boolean takes(Class<?> given) {
    return given.isAssignableFrom(type.javaClass()) || hasText(given);
  }

  @Override
  public void set(Cells cells, int slot, Object value) {
    String text = textOf(value);
    if (text == null) {
      Misfit.ofClass(cells, slot, value, type);
    } else if (type == FieldType.STRING || text.length() == 1) {
      cells.putObject(slot, text);
    } else if (text.isBlank()) {
      cells.put(slot, 0, Cells.BLANK);
    } else if (text.trim().length() == 1) {
      cells.putObject(slot, text.trim());
    } else {
      Misfit.refuse(cells, slot, text, Code.BAD_CHARACTER, "is more than one character", "");
    }
  }
}
