package io.platen.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.platen.draft.DraftException;
import io.platen.internal.layout.draft.SchemaText;
import io.platen.internal.layout.draft.UniqueNames;
import io.platen.internal.text.Quoting;
import io.platen.source.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proposes a schema that converts a text file without cutting or changing a value. Each doubt is a
 * {@code description} that starts with {@link #UNSURE}.
 */
public final class Guess {
  /** The prefix of each description that reports a doubt. */
  public static final String UNSURE = "Unsure: ";

  private static final int TOP_LINES = 200;

  private final Source source;
  private Charset charset = UTF_8;
  private int recordLength;
  private @Nullable Boolean header;

  private Guess(Source source) {
    this.source = source;
  }

  /** Takes a source that can be opened several times, such as a file. */
  public static Guess of(Source source) {
    return new Guess(source);
  }

  /** Sets the file's charset. The default is UTF-8. */
  public Guess charset(Charset charset) {
    this.charset = charset;
    return this;
  }

  /** Says that the file has no line ends, and that each record is this long. */
  public Guess recordLength(int characters) {
    if (characters < 1) {
      throw new IllegalArgumentException("a record's length must be at least 1");
    }
    this.recordLength = characters;
    return this;
  }

  /** Says whether a line names the columns. By default that is guessed too. */
  public Guess header(boolean present) {
    this.header = present;
    return this;
  }

  /**
   * Reads the whole file, and returns the schema as JSON, one field a line.
   *
   * @throws DraftException if the file is empty or not text
   */
  public String toSchemaJson() throws IOException {
    var lines =
        new TextFile(
            source, charset, recordLength > 0 ? recordLength : RecordLength.of(source, charset));
    TitleLines heading =
        lines.recordLength() > 0 ? TitleLines.NONE : TitleLines.in(topOf(lines), header);
    Survey survey = Survey.of(lines, heading);
    if (survey.types().isEmpty()) {
      throw new DraftException("it holds no records");
    }
    return SchemaText.of(schemaOf(lines, heading, survey));
  }

  private ObjectNode schemaOf(TextFile lines, TitleLines heading, Survey survey)
      throws IOException {
    Map<String, TypeProposal> drafts = survey.types();
    ObjectNode schema = lines.settings();
    List<String> doubts = new ArrayList<>();
    if (lines.recordLength() != recordLength) {
      doubts.add("the record length is guessed from how the text repeats (see --record-length)");
    }
    if (heading.lines() > 0) {
      schema.put("skipLines", heading.lines());
      if (header == null) {
        doubts.add(
            (heading.lines() == 1 ? "line 1 is" : "lines 1 to " + heading.lines() + " are")
                + " taken as a heading (see --no-header)");
      }
    }
    if (!survey.footer().isEmpty()) {
      schema.put("skipLastLines", survey.footer().size());
      long blanks = survey.bytesAfterFooter();
      if (blanks > 0) {
        schema.put("skipLastBytes", blanks);
        doubts.add("every file is taken to end in the same blanks (see skipLastBytes)");
      }
      String first =
          survey.footer().stream().filter(line -> !line.isBlank()).findFirst().orElse("");
      doubts.add(
          "from "
              + Quoting.quote(first.strip())
              + " on, the last lines are taken for a footer (see skipLastLines)");
    }
    if (drafts.values().stream().anyMatch(TypeProposal::isRagged)) {
      schema.put("shortRecords", "pad");
    }
    TypeProposal only = drafts.get("");
    if (only == null) {
      doubts.add("the record types are guessed from their first characters");
    } else if (!only.doubt().isEmpty()) {
      doubts.add(only.doubt());
    }
    if (drafts.values().stream().anyMatch(draft -> draft.counts().hasBlankRecords())) {
      doubts.add("a line of only blanks is taken for a record with no values");
    }
    if (drafts.values().stream().anyMatch(TypeProposal::isPacked)) {
      doubts.add(
          "fields seem to follow each other with no blank between them, so their places cannot be"
              + " guessed; the file's layout document is needed (see platen schema)");
    }
    if (!doubts.isEmpty()) {
      schema.put("description", UNSURE + String.join("; ", doubts));
    }
    if (only != null) {
      only.putFields(schema.putArray("fields"));
      return schema;
    }
    ArrayNode types = schema.putArray("records");
    var names = new UniqueNames();
    drafts.forEach(
        (prefix, draft) -> {
          ObjectNode type =
              types.addObject().put("name", names.take(UniqueNames.identifier("type " + prefix)));
          draft.putFields(type.put("prefix", prefix).putArray("fields"));
        });
    return schema;
  }

  /** Returns the first lines, with the empty ones that a reader passes over. */
  private static List<int[]> topOf(TextFile lines) throws IOException {
    List<int[]> top = new ArrayList<>();
    lines.read(
        (record, line, offset) -> {
          while (top.size() < Math.min(line - 1, TOP_LINES)) {
            top.add(new int[0]);
          }
          top.add(TextFile.codePoints(record));
          return top.size() < TOP_LINES;
        });
    return top;
  }
}
