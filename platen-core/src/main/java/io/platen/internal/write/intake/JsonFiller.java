package io.platen.internal.write.intake;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.platen.internal.bind.Unbinder;
import io.platen.internal.convert.Batch;
import io.platen.internal.text.Quoting;
import io.platen.internal.write.intake.JsonMember.GroupMember;
import io.platen.problem.Code;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.io.CharConversionException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes a record of the object on each line. */
final class JsonFiller implements TextRecords.Filler {
  private final Schema schema;
  private final JsonFactory json;
  private final Unbinder types;
  private final @Nullable GroupMember[] byType;

  JsonFiller(Schema schema, JsonFactory json) {
    this.schema = schema;
    this.json = json;
    types = new Unbinder(schema);
    byType = new GroupMember[schema.types().size()];
  }

  @Override
  public boolean isBlank(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] != ' ' && bytes[at] != '\t') {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean fill(Batch lines, int index, Row row) throws IOException {
    byte[] bytes = lines.bytes();
    int from = lines.from(index);
    int length = lines.to(index) - from;
    String flaw = "";
    try (JsonParser parser = json.createParser(bytes, from, length)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        take(parser, bytes, from, length, row);
        if (parser.nextToken() == null) {
          return !row.cells().failed();
        }
      }
    } catch (JsonProcessingException e) {
      flaw = ": " + Quoting.brief(e.getOriginalMessage().replaceFirst("(?s)(: | \\().*", ""));
    } catch (CharConversionException e) {
      flaw = ": it is not UTF-8";
    }
    String advice =
        bytes[from] == '[' || length == 1
            ? "; put each record on a line of its own, with no array around them"
            : bytes[from] == '{' ? "" : "; for CSV, add --from csv";
    return TextRecords.refuse(
        row, Code.BAD_INPUT, "the line is not one JSON object" + flaw + advice);
  }

  /** The parser has given the opening brace, and is left at the closing one. */
  private void take(JsonParser parser, byte[] bytes, int from, int length, Row row)
      throws IOException {
    if (!schema.namesTypes()) {
      start(schema.types().get(0), row).takeRest(parser, row.cells(), 0, false);
      return;
    }
    String key = parser.nextFieldName();
    boolean typeFirst = Schema.TYPE_KEY.equals(key);
    String name;
    if (typeFirst) {
      parser.nextToken();
      name = parser.getValueAsString();
      parser.skipChildren();
    } else {
      name = nameInRest(parser, key);
    }
    RecordType type = types.typeNamed(name, row);
    if (type != null && typeFirst) {
      start(type, row).takeRest(parser, row.cells(), 0, true);
    } else if (type != null) {
      try (JsonParser again = json.createParser(bytes, from, length)) {
        start(type, row).take(again, again.nextToken(), row.cells(), 0);
      }
    } else if (typeFirst) {
      nameInRest(parser, parser.nextFieldName());
    }
  }

  /** Passes over an object from this key on, and returns any name of a type that it has. */
  private static @Nullable String nameInRest(JsonParser parser, @Nullable String first)
      throws IOException {
    String name = null;
    for (String key = first; key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      name = key.equals(Schema.TYPE_KEY) ? parser.getValueAsString() : name;
      parser.skipChildren();
    }
    return name;
  }

  private GroupMember start(RecordType type, Row row) {
    row.start(type);
    GroupMember fields = byType[type.index()];
    if (fields == null) {
      fields = JsonMember.of(schema, type);
      byType[type.index()] = fields;
    }
    return fields;
  }
}
