package io.platen.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.convert.Converter;
import io.platen.format.FormatterProvider;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.read.RecordScanner;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Converts a text, and keeps its problems. */
final class Exports {
  private Exports() {}

  /** The schema may have single quotes for double ones. */
  static List<Problem> export(FormatterProvider format, String json, String text, Path file)
      throws IOException {
    Schema schema = Schema.parse(json.replace('\'', '"'));
    List<Problem> problems = new ArrayList<>();
    Iterator<Source> sources =
        List.of(Source.of("in", new ByteArrayInputStream(text.getBytes(UTF_8)))).iterator();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Converter.convert(
          schema,
          () -> sources.hasNext() ? RecordScanner.open(schema, sources.next(), Split.WHOLE) : null,
          format,
          out,
          Policy.controlled(problems::add),
          1);
    }
    return problems;
  }

  /** A schema of one field, named v, as long as this text. */
  static String field(String keys, String text) {
    return "{'fields': [{'name': 'v', 'length': %d, %s}]}"
        .formatted(text.codePointCount(0, text.length()), keys);
  }
}
