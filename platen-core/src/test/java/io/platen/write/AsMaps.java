package io.platen.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.platen.Platen;
import io.platen.internal.text.JsonValues;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What the library writes for lines of JSON that are first read into maps. */
public final class AsMaps {
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private AsMaps() {}

  /** The records of the good lines. */
  public static byte[] write(Schema schema, List<byte[]> lines) throws IOException {
    var out = new ByteArrayOutputStream();
    try (Sink sink = Platen.writer(schema).policy(Policy.controlled(problem -> {})).open(out)) {
      for (byte[] line : lines) {
        Map<String, Object> map = parse(line);
        if (map != null) {
          sink.write(map);
        }
      }
      sink.finish();
    }
    return out.toByteArray();
  }

  private static Map<String, Object> parse(byte[] line) {
    try (JsonParser parser = JSON.createParser(line)) {
      Map<String, Object> map =
          parser.nextToken() == JsonToken.START_OBJECT ? JsonValues.object(parser) : null;
      return parser.nextToken() == null ? map : null;
    } catch (IOException noObject) {
      return null;
    }
  }
}
