package io.platen.row;

import io.platen.problem.Code;
import io.platen.problem.Quoting;
import io.platen.schema.BooleanStyle;
import io.platen.schema.FieldType;
import java.util.Base64;
import java.util.stream.IntStream;

/** Sets a text, a character, a boolean or bytes. */
record PlainSetter(FieldType type, BooleanStyle words) implements Setter {
  private static final String[] LATIN_1 =
      IntStream.range(0, 256).mapToObj(Character::toString).toArray(String[]::new);

  @Override
  public boolean takes(Class<?> given) {
    boolean text = given == Character.class || CharSequence.class.isAssignableFrom(given);
    return given.isAssignableFrom(type.javaClass())
        || (type == FieldType.BYTES ? given == String.class : text || given.isEnum());
  }

  @Override
  public void set(Cells cells, int slot, Object value) {
    if (type == FieldType.STRING && value instanceof String) {
      cells.putObject(slot, value);
    } else if (type == FieldType.BOOLEAN && value instanceof Boolean truth) {
      cells.put(slot, truth ? 1 : 0, 0);
    } else if (type == FieldType.BYTES && value instanceof byte[]) {
      cells.putObject(slot, value);
    } else if (value instanceof Character c && type != FieldType.BYTES) {
      setText(cells, slot, c < LATIN_1.length ? LATIN_1[c] : c.toString());
    } else if (value instanceof CharSequence text) {
      setText(cells, slot, text.toString());
    } else if (value instanceof Enum<?> constant && type != FieldType.BYTES) {
      setText(cells, slot, constant.name());
    } else {
      Misfit.ofClass(cells, slot, value, type);
    }
  }

  private void setText(Cells cells, int slot, String text) {
    if (type == FieldType.STRING || (type == FieldType.CHARACTER && text.length() == 1)) {
      cells.putObject(slot, text);
    } else if (type == FieldType.BYTES) {
      setBase64(cells, slot, text);
    } else if (text.isBlank()) {
      cells.put(slot, 0, Cells.BLANK);
    } else if (type == FieldType.BOOLEAN) {
      setWord(cells, slot, text.strip());
    } else if (text.trim().length() == 1) {
      cells.putObject(slot, text.trim());
    } else {
      Misfit.refuse(cells, slot, text, Code.BAD_CHARACTER, "is more than one character", "");
    }
  }

  private void setWord(Cells cells, int slot, String word) {
    boolean plain = word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false");
    String yes = plain ? "true" : words.trueValue();
    if (plain || word.equalsIgnoreCase(yes) || word.equalsIgnoreCase(words.falseValue())) {
      cells.put(slot, word.equalsIgnoreCase(yes) ? 1 : 0, 0);
    } else {
      String own = Quoting.quote(yes) + " or " + Quoting.quote(words.falseValue());
      Misfit.refuse(cells, slot, word, Code.BAD_BOOLEAN, "is not a Boolean", "; use " + own);
    }
  }

  private static void setBase64(Cells cells, int slot, String text) {
    try {
      cells.putObject(slot, Base64.getDecoder().decode(text.strip()));
    } catch (IllegalArgumentException e) {
      Misfit.refuse(cells, slot, text, Code.UNBINDABLE, "is not base64", "");
    }
  }
}
