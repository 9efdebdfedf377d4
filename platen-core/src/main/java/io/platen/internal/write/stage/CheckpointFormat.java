package io.platen.internal.write.stage;

import static io.platen.internal.text.JsonText.quote;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.platen.internal.text.JsonText;
import io.platen.internal.text.JsonValues;
import java.io.IOException;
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
    return "{\"version\":%s,\"tokens\":%s,\"nextNumber\":%s,\"endWindow\":%s,\"marks\":%s}"
        .formatted(
            VERSION,
            array(checkpoint.tokens(), JsonText::quote),
            checkpoint.nextNumber(),
            checkpoint.endWindow(),
            array(checkpoint.marks(), CheckpointFormat::write));
  }

  private static String write(Mark mark) {
    return "{\"firstWindow\":%s,\"lastWindow\":%s,\"open\":%s,\"finished\":%s}"
        .formatted(
            mark.firstWindow(),
            mark.lastWindow(),
            array(mark.open(), CheckpointFormat::write),
            array(mark.finished(), CheckpointFormat::write));
  }

  private static String write(SavedFile file) {
    return "{\"temporary\":%s,\"key\":%s,\"length\":%s,\"size\":%s,\"records\":%s,\"windows\":%s,\"state\":%s}"
        .formatted(
            quote(file.temporary()),
            quote(file.key()),
            file.length(),
            file.size(),
            file.records(),
            file.windows(),
            quote(file.state()));
  }

  private static <T> String array(List<T> items, Function<T, String> writer) {
    return items.stream().map(writer).collect(joining(",", "[", "]"));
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
