package io.platen.internal.read;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.platen.read.Position;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The JSON of a resume state. A source's key and size are missing in the first release's. */
final class StateFormat {
  private static final String VERSION_KEY = "platenBookmarks";
  private static final int VERSION = 1;

  private StateFormat() {}

  /** Adds a file's bookmarks, if it exists, and gives its overall counts. */
  static RecordCounts read(Path file, Map<String, Bookmark> bookmarks) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = new JsonFactory().createParser(in)) {
      if (json.nextToken() == null || !VERSION_KEY.equals(json.nextFieldName())) {
        throw notAState(file);
      } else if (json.nextIntValue(0) != VERSION) {
        throw new FileSystemException(file.toString(), null, "is from a later release of Platen");
      }
      return read(json, bookmarks);
    } catch (NoSuchFileException firstRun) {
      return RecordCounts.NONE;
    } catch (JacksonException | CharConversionException | IllegalArgumentException e) {
      throw notAState(file);
    }
  }

  private static IOException notAState(Path file) {
    return new FileSystemException(file.toString(), null, "is not a state that Platen saved");
  }

  /** One source at a time, since they may be very many. */
  private static RecordCounts read(JsonParser json, Map<String, Bookmark> bookmarks)
      throws IOException {
    RecordCounts counts = RecordCounts.NONE;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (key.equals("tally")) {
        counts = RecordCounts.decode(String.valueOf(json.nextTextValue()));
      } else if (key.equals("sources") && json.nextToken() == JsonToken.START_ARRAY) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          Map<String, String> entry = new HashMap<>();
          for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            entry.put(name, json.getText());
          }
          bookmarks.put(
              required(entry, "id"),
              new Bookmark(
                  Position.decode(required(entry, "position")),
                  required(entry, "fingerprint"),
                  entry.getOrDefault("key", ""),
                  Long.parseLong(entry.getOrDefault("size", "-1"))));
        }
      } else {
        throw new IllegalArgumentException(key);
      }
    }
    return counts;
  }

  private static String required(Map<String, String> entry, String name) {
    String value = entry.get(name);
    if (value == null) {
      throw new IllegalArgumentException(name);
    }
    return value;
  }

  static void write(RecordCounts counts, Map<String, Bookmark> bookmarks, OutputStream out)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter()) {
      json.writeStartObject();
      json.writeNumberField(VERSION_KEY, VERSION);
      json.writeStringField("tally", counts.encode());
      json.writeArrayFieldStart("sources");
      for (Map.Entry<String, Bookmark> entry : bookmarks.entrySet()) {
        Bookmark bookmark = entry.getValue();
        json.writeStartObject();
        json.writeStringField("id", entry.getKey());
        json.writeStringField("position", bookmark.position().encode());
        json.writeStringField("fingerprint", bookmark.fingerprint());
        json.writeStringField("key", bookmark.key());
        json.writeNumberField("size", bookmark.size());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }
}
