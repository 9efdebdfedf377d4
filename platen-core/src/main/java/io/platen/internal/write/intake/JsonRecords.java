package io.platen.internal.write.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.platen.internal.bind.Unbinder;
import io.platen.internal.convert.Batch;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.JsonValues;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import io.platen.read.Split;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Lines. Every value goes to its field as text, so that no number passes through a double. */
final class JsonRecords implements TextRecords {
  private final Schema schema;
  private final Source source;
  private final JsonFactory json;

  JsonRecords(Schema schema, Source source) {
    this.schema = schema;
    this.source = source;
    this.json =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNumberLength(2 * NumberStyle.MAX_DIGITS)
                    .maxStringLength(TextRecords.longestLine(schema))
                    .maxNestingDepth(128)
                    .build())
            .build();
  }

  @Override
  public RecordScanner scanner() throws IOException {
    return RecordScanner.open(TextRecords.lines(schema, UTF_8, 0, null, 0), source, Split.WHOLE);
  }

  @Override
  public Filler newFiller(Encoding encoding) {
    var unbinder = new Unbinder(schema);
    var plain = new PlainJson(schema, encoding);
    return new Filler() {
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
        int from = lines.from(index);
        int to = lines.to(index);
        return plain.fill(lines.bytes(), from, to, lines.knownAscii(), row)
            || parse(lines.bytes(), from, to, unbinder, row);
      }
    };
  }

  private boolean parse(byte[] bytes, int from, int to, Unbinder unbinder, Row row)
      throws IOException {
    String flaw;
    try (JsonParser parser = json.createParser(bytes, from, to - from)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        Map<String, @Nullable Object> record = JsonValues.object(parser);
        if (parser.nextToken() == null) {
          return unbinder.unbind(record, row);
        }
      }
      flaw = "";
    } catch (JsonProcessingException e) {
      flaw = ": " + Quoting.brief(e.getOriginalMessage().replaceFirst("(?s)(: | \\().*", ""));
    } catch (CharConversionException e) {
      flaw = ": it is not UTF-8";
    }
    byte first = bytes[from];
    String advice =
        first == '[' || to - from == 1
            ? "; put each record on a line of its own, with no array around them"
            : first == '{' ? "" : "; for CSV, add --from csv";
    return TextRecords.refuse(
        row, Code.BAD_INPUT, "the line is not one JSON object" + flaw + advice);
  }
}
