package io.platen.internal.text;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON into maps, lists and texts, so that no number passes through a double. */
public final class JsonValues {
  private JsonValues() {}

  /** The object at whose opening brace the parser stands. */
  public static Map<String, @Nullable Object> object(JsonParser parser) throws IOException {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      int before = map.size();
      map.put(key, value(parser, parser.nextToken()));
      if (map.size() == before) {
        throw twice(parser, key);
      }
    }
    return map;
  }

  /** The value whose first token the parser has just given. */
  public static @Nullable Object value(JsonParser parser, JsonToken token) throws IOException {
    if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> items = new ArrayList<>();
      for (JsonToken next = parser.nextToken();
          next != JsonToken.END_ARRAY;
          next = parser.nextToken()) {
        items.add(value(parser, next));
      }
      return items;
    }
    return token == JsonToken.START_OBJECT
        ? object(parser)
        : token == JsonToken.VALUE_NULL ? null : parser.getText();
  }

  public static JsonParseException twice(JsonParser parser, String key) {
    return new JsonParseException(parser, "it has the key " + Quoting.quote(key) + " twice");
  }
}
