package io.platen.internal.write.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.platen.internal.layout.NumberStyle;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.text.Encoding;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;

/** JSON Lines. */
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
    return new JsonFiller(schema, json);
  }
}
