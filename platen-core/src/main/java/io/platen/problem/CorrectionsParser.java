package io.platen.problem;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.platen.internal.text.JsonValues;
import io.platen.internal.text.Quoting;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an error file as people edit it, and keeps the problems that have gained a fix. */
final class CorrectionsParser {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(128).build())
          .build();

  private final String name;
  private final List<Correction> fixes = new ArrayList<>();

  /** One copy of each name of a source or a field. */
  private final Map<String, String> names = new HashMap<>();

  private int line = 1;

  private CorrectionsParser(String name) {
    this.name = name;
  }

  static List<Correction> parse(String name, InputStream in) throws IOException {
    var file = new CorrectionsParser(name);
    try (JsonParser parser = JSON.createParser(in)) {
      file.readAll(parser);
    } catch (CharConversionException e) {
      throw file.refusal("it is not UTF-8 text; save it as UTF-8");
    }
    return file.fixes;
  }

  /** An object may take several lines, and an array may stand around them, as tools leave them. */
  private void readAll(JsonParser parser) throws IOException {
    boolean within = false;
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        line = parser.currentTokenLocation().getLineNr();
        within = true;
        if (token == JsonToken.START_OBJECT) {
          take(JsonValues.object(parser));
        } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          throw refusal("it is no JSON object; \"fix\" goes inside the braces of its problem");
        }
        within = false;
      }
    } catch (JsonProcessingException e) {
      line = within ? line : parser.currentLocation().getLineNr();
      String cause = e.getOriginalMessage().replaceFirst("(?s) \\((start marker|for |JSON).*", "");
      throw refusal(
          cause.contains("UTF-8")
              ? "it is not UTF-8 text; save it as UTF-8"
              : "it is not JSON: " + Quoting.escape(cause));
    }
  }

  private void take(Map<String, @Nullable Object> problem) {
    for (String key : problem.keySet()) {
      if (!key.equals("fix") && key.strip().toLowerCase(Locale.ROOT).startsWith("fix")) {
        throw refusal("it has the key " + Quoting.quote(key) + "; did you mean \"fix\"?");
      }
    }
    if (!problem.containsKey("fix")) {
      return;
    }
    Object fix = problem.get("fix");
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    if (fix instanceof Map<?, ?> given) {
      given.forEach((field, value) -> values.put(shared(field.toString()), value));
    } else if (!(fix instanceof String text) || text.isEmpty()) {
      throw refusal("\"fix\" must be an object of field values, or the record's whole text");
    }
    String offset = kept(problem, "offset");
    if (!offset.matches("[0-9]{1,18}")) {
      throw refusal("\"offset\" is not a whole number: " + Quoting.quote(offset));
    }
    fixes.add(
        new Correction(
            line,
            shared(kept(problem, "source")),
            Long.parseLong(offset),
            raw(kept(problem, "raw")),
            Code.BROKEN_FRAMING.id().equals(problem.get("code")),
            fix instanceof String text ? text : null,
            compact(values)));
  }

  private String shared(String text) {
    return names.computeIfAbsent(text, first -> first);
  }

  /** Most fixes are of one field, and a hash table would be half of their memory. */
  private static Map<String, @Nullable Object> compact(Map<String, @Nullable Object> values) {
    if (values.size() != 1) {
      return values.isEmpty() ? Collections.emptyMap() : Collections.unmodifiableMap(values);
    }
    String field = values.keySet().iterator().next();
    return Collections.singletonMap(field, values.get(field));
  }

  private String kept(Map<String, @Nullable Object> problem, String key) {
    if (problem.get(key) instanceof String text) {
      return text;
    }
    throw refusal("a fix needs the \"" + key + "\" of its problem, as the error file gave it");
  }

  private byte[] raw(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException e) {
      throw refusal("\"raw\" is not base64; leave it as the error file gave it");
    }
  }

  private IllegalArgumentException refusal(String what) {
    return new IllegalArgumentException(name + ":" + line + ": " + what);
  }
}
