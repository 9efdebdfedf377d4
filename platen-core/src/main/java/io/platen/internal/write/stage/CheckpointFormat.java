package io.platen.internal.write.stage;

import static io.platen.internal.text.JsonText.quote;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import io.platen.internal.text.JsonValues;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A checkpoint as JSON. Jackson's mapper would add a fifth of a second to an application's start.
 */
final class CheckpointFormat {
  private static final int VERSION = 1;
  private static final JsonFactory JSON = new JsonFactory();

  private CheckpointFormat() {}

  static String write(Checkpoint checkpoint) {
    var text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("version", VERSION);
      json.writeFieldName("tokens");
      json.writeArray(checkpoint.tokens().toArray(String[]::new), 0, checkpoint.tokens().size());
      json.writeNumberField("nextNumber", checkpoint.nextNumber());
      json.writeNumberField("endWindow", checkpoint.endWindow());
      json.writeArrayFieldStart("marks");
      for (Mark mark : checkpoint.marks()) {
        json.writeStartObject();
        json.writeNumberField("firstWindow", mark.firstWindow());
        json.writeNumberField("lastWindow", mark.lastWindow());
        write(json, "open", mark.open());
        write(json, "finished", mark.finished());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, String key, List<SavedFile> files)
      throws IOException {
    json.writeArrayFieldStart(key);
    for (SavedFile file : files) {
      json.writeStartObject();
      json.writeStringField("temporary", file.temporary());
      json.writeStringField("key", file.key());
      json.writeNumberField("length", file.length());
      json.writeNumberField("size", file.size());
      json.writeNumberField("records", file.records());
      json.writeNumberField("windows", file.windows());
      json.writeStringField("state", file.state());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static Checkpoint read(String text) throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      Map<?, ?> all = JsonValues.object(parser);
      long version = number(all, "version");
      if (version != VERSION) {
        throw new IOException(
            "the writer's checkpoint has version " + version + ", which needs a later Platen");
      }
      return new Checkpoint(
          list(all, "tokens", String.class::cast),
          number(all, "nextNumber"),
          number(all, "endWindow"),
          list(all, "marks", CheckpointFormat::mark));
    } catch (ClassCastException | IllegalArgumentException e) {
      throw new IOException("the writer's checkpoint is damaged: " + e.getMessage(), e);
    }
  }

  private static Mark mark(Object json) {
    return new Mark(
        number(json, "firstWindow"),
        number(json, "lastWindow"),
        list(json, "open", CheckpointFormat::file),
        list(json, "finished", CheckpointFormat::file));
  }

  private static SavedFile file(Object json) {
    return new SavedFile(
        (String) member(json, "temporary"),
        (String) member(json, "key"),
        number(json, "length"),
        number(json, "size"),
        number(json, "records"),
        number(json, "windows"),
        (String) member(json, "state"));
  }

  private static <T> List<T> list(Object json, String key, Function<Object, T> reader) {
    return ((List<?>) member(json, key)).stream().map(reader).toList();
  }

  private static long number(Object json, String key) {
    return Long.parseLong((String) member(json, key));
  }

  private static Object member(Object json, String key) {
    if (json instanceof Map<?, ?> members && members.get(key) != null) {
      return requireNonNull(members.get(key));
    }
    throw new IllegalArgumentException("it has no " + quote(key));
  }
}
