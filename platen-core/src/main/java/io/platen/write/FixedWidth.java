package io.platen.write;

import io.platen.format.Formatter;
import io.platen.format.FormatterProvider;
import io.platen.internal.read.select.TypeKeys;
import io.platen.internal.write.record.OrderedFormatter;
import io.platen.internal.write.record.RecordFormatter;
import io.platen.schema.Schema;
import java.util.List;

/**
 * The format that a schema itself describes. Nothing is written that would not be read back equal.
 *
 * @param titles the text of the lines that the schema's "skipLines" skips. Missing ones are written
 *     empty, except that in a delimited file the last has the column names
 */
public record FixedWidth(List<String> titles) implements FormatterProvider {
  public FixedWidth() {
    this(List.of());
  }

  public FixedWidth {
    titles = List.copyOf(titles);
  }

  @Override
  public Formatter create(Schema schema) {
    return schema.layout().sequence().matters()
        ? new OrderedFormatter(schema, titles)
        : new RecordFormatter(
            schema, titles, new TypeKeys(schema, schema.layout().encoding())::firstFit);
  }
}
