package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.format.Formatter;
import io.platen.format.JsonLines;
import io.platen.internal.files.SourceException;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.layout.Margins;
import io.platen.internal.read.SchemaParser;
import io.platen.problem.Problem;
import io.platen.read.Split;
import io.platen.read.Splitter;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a source into texts that can be compared. */
final class Reading {
  private Reading() {}

  /** Each record or problem, after its offset. */
  static List<String> all(Schema schema, Source source, Split split) throws IOException {
    List<String> found = new ArrayList<>();
    try (var parser = new SchemaParser(schema, ChosenFields.ALL).open(source, split)) {
      var row = new Row(schema);
      var json = new ByteArrayOutputStream();
      Formatter formatter = new JsonLines().create(schema);
      formatter.reset(json);
      while (parser.next(row)) {
        Problem problem =
            parser.problem() != null
                ? parser.problem()
                : formatter.write(row) ? null : row.problem();
        formatter.flush();
        found.add(
            problem == null
                ? row.offset() + " " + json.toString(UTF_8)
                : problem.offset() + " " + problem.reason());
        json.reset();
      }
    }
    return found;
  }

  static boolean isRecord(String found) {
    return found.startsWith(" {", found.indexOf(' '));
  }

  /** Checks that blocks give what one read gives. Two bytes choose the schema and their size. */
  static void inBlocks(List<Schema> schemas, byte[] input) throws IOException {
    if (input.length >= 2) {
      Schema schema = schemas.get((input[0] & 0xFF) % schemas.size());
      Source file = new Bytes(Arrays.copyOfRange(input, 2, input.length));
      Margins margins = schema.layout().file().margins();
      if (file.size() < margins.firstBytes() + margins.lastBytes()) {
        return;
      }
      int size = 1 + (input[1] & 63);
      List<String> whole;
      try {
        whole = all(schema, file, Split.WHOLE);
      } catch (SourceException refusal) {
        assertThat(refusal).hasMessageContaining("only blanks");
        assertThatThrownBy(() -> inBlocks(schema, file, size)).hasMessageContaining("only blanks");
        return;
      }
      assertThat(inBlocks(schema, file, size)).isEqualTo(whole);
    }
  }

  private static List<String> inBlocks(Schema schema, Source file, int size) throws IOException {
    List<String> found = new ArrayList<>();
    try (var splitter = new Splitter(schema, file, size)) {
      for (Split split = splitter.next(); split != null; split = splitter.next()) {
        found.addAll(all(schema, file, split));
      }
    }
    return found;
  }
}
