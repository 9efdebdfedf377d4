package io.platen.schema;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people type it into {@link Keys}, lists and strings. Numbers and booleans stay
 * text, since a schema may quote them anyway. Jackson's own tree knows no line numbers.
 */
final class JsonTree {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  /** Where so many texts differ, to remember them all takes more memory than it saves. */
  private static final int MOST_TEXTS = 100_000;

  private final JsonParser parser;
  private final List<String> mistakes;

  /** One copy of each text, since a survey has the same labels for thousands of fields. */
  private final Map<String, String> texts = new HashMap<>();

  private JsonTree(JsonParser parser, List<String> mistakes) {
    this.parser = parser;
    this.mistakes = mistakes;
  }

  /** The top object. Its {@link Keys} report to {@code mistakes}. */
  static Keys read(String origin, String text, List<String> mistakes) {
    try (JsonParser parser =
        JSON.createParser(text.startsWith("\ufeff") ? text.substring(1) : text)) {
      try {
        parser.nextToken();
        Keys top = new JsonTree(parser, mistakes).object();
        if (parser.nextToken() != null) {
          throw new JsonParseException(parser, "there is more after the schema's last }");
        }
        return top;
      } catch (JsonProcessingException e) {
        JsonLocation at = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
        String cause =
            e.getOriginalMessage()
                .replaceAll("\\[Source: [^;]*; ([^]]*)]", "$1")
                .replaceFirst(": enable `.*", "");
        throw new SchemaException(
            origin,
            List.of("line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + cause));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sound JSON, with true as the value of a key at its top; null if it lacks that key. */
  static @Nullable String withTrue(String json, String key) {
    try (JsonParser parser =
        JSON.createParser(json.startsWith("\ufeff") ? " " + json.substring(1) : json)) {
      parser.nextToken();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        boolean quoted = parser.nextToken() == JsonToken.VALUE_STRING;
        if (name.equals(key)) {
          int start = (int) parser.currentTokenLocation().getCharOffset();
          String value = parser.getText();
          int end =
              quoted ? (int) parser.currentLocation().getCharOffset() : start + value.length();
          return json.substring(0, start) + "true" + json.substring(end);
        }
        parser.skipChildren();
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Keys object() throws IOException {
    Map<String, Object> values = new LinkedHashMap<>();
    Keys keys = new Keys(values, parser.currentTokenLocation().getLineNr(), mistakes);
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      if (parser.nextToken() != JsonToken.VALUE_NULL && values.put(key, value()) != null) {
        keys.mistake("\"" + key + "\" is given twice");
      }
    }
    return keys;
  }

  private Object value() throws IOException {
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      return object();
    } else if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Object> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value());
      }
      return items;
    } else if (parser.currentToken() == JsonToken.VALUE_NULL) {
      throw new JsonParseException(parser, "a list may not hold null");
    }
    if (texts.size() > MOST_TEXTS) {
      texts.clear();
    }
    return texts.computeIfAbsent(parser.getText(), text -> text);
  }
}
