package io.platen.schema;

import io.platen.internal.text.Quoting;
import io.platen.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One JSON object of a schema. A wrong value is noted as a mistake and replaced by the default, so
 * that loading goes on and finds the other mistakes. A key that nobody asked for is unknown.
 */
final class Keys {
  private final Map<String, Object> values;
  private final int line;
  private final List<String> mistakes;
  private final Set<String> known = new TreeSet<>(Set.of("description"));
  private String subject = "";

  Keys(Map<String, Object> values, int line, List<String> mistakes) {
    this.values = values;
    this.line = line;
    this.mistakes = mistakes;
  }

  /** Says what this object describes, such as {@code field "qty"}, for its mistakes. */
  void describes(String subject) {
    this.subject = subject;
  }

  /** Makes the mistakes of an object within this one name the same subject. */
  Keys within(Keys inner) {
    inner.describes(subject);
    return inner;
  }

  void mistake(String what) {
    mistakes.add(
        (subject.isEmpty() ? "line " + line : subject + " (line " + line + ")") + ": " + what);
  }

  boolean has(String key) {
    known.add(key);
    return values.containsKey(key);
  }

  /** The keys that are present, in the schema's order. */
  List<String> names() {
    return List.copyOf(values.keySet());
  }

  /** The texts of an object whose keys are the user's own, in the schema's order. */
  void forEachText(BiConsumer<String, String> action) {
    for (String key : values.keySet()) {
      action.accept(key, text(key, ""));
      known.remove(key);
    }
  }

  /** A String, a List or Keys. */
  @Nullable Object get(String key) {
    known.add(key);
    return values.get(key);
  }

  @Nullable String text(String key) {
    Object value = get(key);
    if (value == null || value instanceof String) {
      return (String) value;
    }
    mistake("\"" + key + "\" must be a single value");
    return null;
  }

  String text(String key, String fallback) {
    return Objects.requireNonNullElse(text(key), fallback);
  }

  /** One text or a list of them; empty if the key is absent. */
  List<String> texts(String key) {
    return all(key, String.class, "a text or a list of texts");
  }

  /** One object or a list of them; empty if the key is absent. */
  List<Keys> objects(String key) {
    return all(key, Keys.class, "a list of objects");
  }

  /** One value of any kind or a list of them; empty if the key is absent. */
  List<Object> items(String key) {
    return all(key, Object.class, "a list");
  }

  private <T> List<T> all(String key, Class<T> kind, String expected) {
    Object value = get(key);
    List<?> items =
        value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    if (!items.stream().allMatch(kind::isInstance)) {
      mistake("\"" + key + "\" must be " + expected);
    }
    return items.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  int whole(String key, int min, int max, int fallback) {
    String text = text(key);
    if (text == null) {
      return fallback;
    }
    try {
      // Spreadsheets and data frames write 10 as 10.0.
      int value = Integer.parseInt(text.strip().replaceFirst("\\.0+$", ""));
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, like any other wrong value.
    }
    mistake(
        "\""
            + key
            + "\" must be a whole number from "
            + min
            + " to "
            + max
            + ", not "
            + Quoting.quote(text));
    return fallback;
  }

  int requiredWhole(String key, int min, int max) {
    require(key);
    return whole(key, min, max, min);
  }

  void require(String key) {
    if (!has(key)) {
      mistake("\"" + key + "\" is missing");
    }
  }

  /** One code point. */
  int character(String key, int fallback) {
    String text = text(key);
    if (text != null && text.codePointCount(0, text.length()) != 1) {
      mistake("\"" + key + "\" must be one character, not " + Quoting.quote(text));
      return fallback;
    }
    return text == null ? fallback : text.codePointAt(0);
  }

  boolean flag(String key, boolean fallback) {
    return fallback ? !chooses(key, "true", "false") : chooses(key, "false", "true");
  }

  /** Whether a key with two options holds the one that is not its default. */
  boolean chooses(String key, String usual, String other) {
    return choice(key, List.of(usual, other), 0) == 1;
  }

  /** The constant whose name the key holds, as {@code leadingAlways} names LEADING_ALWAYS. */
  <E extends Enum<E>> E option(String key, E fallback) {
    E[] constants = fallback.getDeclaringClass().getEnumConstants();
    List<String> names = new ArrayList<>();
    for (E constant : constants) {
      names.add(spell(constant));
    }
    int chosen = choice(key, names, -1);
    return chosen < 0 ? fallback : constants[chosen];
  }

  /** The index of the option that the key holds, in any letter case. */
  int choice(String key, List<String> options, int fallback) {
    String text = text(key);
    if (text == null) {
      return fallback;
    }
    for (int i = 0; i < options.size(); i++) {
      if (options.get(i).equalsIgnoreCase(text.strip())) {
        return i;
      }
    }
    mistake(
        "\""
            + key
            + "\" cannot be "
            + Quoting.quote(text)
            + "; use one of "
            + String.join(", ", options));
    return fallback;
  }

  private static String spell(Enum<?> constant) {
    if (!constant.toString().equals(constant.name())) {
      return constant.toString();
    }
    var name = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
    for (int at = name.indexOf("_"); at >= 0; at = name.indexOf("_")) {
      name.deleteCharAt(at).setCharAt(at, Character.toUpperCase(name.charAt(at)));
    }
    return name.toString();
  }

  /** Reports those of these keys that are present, because they mean nothing {@code where}. */
  void forbid(String where, String... keys) {
    for (String key : keys) {
      if (has(key)) {
        mistake("\"" + key + "\" does not apply " + where);
      }
    }
  }

  /** Accepts these keys unread, where an earlier mistake leaves their meaning open. */
  void allow(String... keys) {
    known.addAll(List.of(keys));
  }

  void refuseUnknown() {
    for (String key : values.keySet()) {
      if (!known.contains(key)) {
        mistake("unknown key " + Quoting.quote(key) + Spelling.hint(key, known));
      }
    }
    // Those that are absent would fill the heap, in a schema of very many fields.
    known.retainAll(values.keySet());
  }
}
