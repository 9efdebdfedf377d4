package io.platen.guess;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.platen.draft.DraftException;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.RowFeed;
import io.platen.internal.read.SourceReader;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.problem.ProblemException;
import io.platen.read.Cursor;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * A file's records as text, found by the same reader that will convert them.
 *
 * @param recordLength 0 where records are lines
 */
record TextFile(Source source, Charset charset, int recordLength) {
  static final int LONGEST_RECORD = 32_760;

  /** Takes a record, its number and its first byte, and answers whether to go on. */
  interface Visitor {
    boolean visit(String record, long line, long offset);
  }

  /** Returns the top-level keys with which a schema finds these records. */
  ObjectNode settings() {
    ObjectNode settings = JsonNodeFactory.instance.objectNode().put("charset", charset.name());
    return recordLength > 0 ? settings.put("framing", "fixed") : settings;
  }

  /** Counts the bytes from an offset to the end of the file. */
  long bytesFrom(long offset) throws IOException {
    try (InputStream rest = source.open(offset)) {
      return rest.transferTo(OutputStream.nullOutputStream());
    }
  }

  void read(Visitor visitor) throws IOException {
    ObjectNode schema = settings();
    ObjectNode whole = schema.putArray("fields").addObject();
    whole.put("name", "record").put("type", "String").put("trim", false);
    whole.put("length", recordLength > 0 ? Integer.toString(recordLength) : "rest");
    try (var cursor = open(Schema.parse(schema.toString()), source)) {
      boolean more = true;
      while (more && cursor.next()) {
        Row row = cursor.row();
        String text = Objects.requireNonNullElse(row.getString(0), "");
        more = visitor.visit(checked(text, row.line()), row.line(), row.offset());
      }
    } catch (ProblemException e) {
      Problem problem = e.problem();
      throw DraftException.at(
          problem.line(),
          switch (problem.code()) {
            case BAD_CHARSET ->
                "it is not " + charset + " text; give its --charset, such as windows-1252";
            case SHORT_RECORD -> "the file does not divide into records of " + recordLength;
            default -> problem.reason();
          });
    }
  }

  private static String checked(String record, long line) {
    if (record.length() > LONGEST_RECORD
        && record.codePointCount(0, record.length()) > LONGEST_RECORD) {
      throw new DraftException(
          "line "
              + line
              + " is longer than 32,760 characters; if the file has no line ends, give --record-length");
    }
    return record;
  }

  /** Returns a byte for each character, which is a question mark for those past Latin-1. */
  static byte[] bytesOf(String record) {
    return record.getBytes(StandardCharsets.ISO_8859_1);
  }

  static int[] codePoints(String text) {
    int[] points = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < points.length; i++) {
      points[i] = text.codePointAt(at);
      at += Character.charCount(points[i]);
    }
    return points;
  }

  private static Cursor open(Schema schema, Source source) throws IOException {
    SourceReader reader = ReadSettings.of(schema).open(List.of(source));
    return new Cursor(new RowFeed(schema, reader, Policy.strict()));
  }
}
