package io.platen.encode;

import io.platen.compile.Template;
import io.platen.problem.Code;
import io.platen.problem.Fault;
import io.platen.schema.Field;
import io.platen.schema.FieldType;
import io.platen.schema.Framing;
import io.platen.schema.Schema;
import java.util.List;

/** Chooses and specialises the writer of each field. Like fields share one. */
final class FieldWriters {
  private FieldWriters() {}

  /**
   * {@code covered} is as in {@link Absence}; a field that can be {@code quoted} may hold line
   * ends.
   */
  static FieldWriter of(Schema schema, Field field, boolean covered, boolean quoted) {
    return schema.compiled(
        List.of(FieldWriter.class, field, covered, quoted),
        () ->
            field.isBinary()
                ? Template.instantiate(
                    BinaryWriter.class, FieldWriter.class, BinaryForm.of(schema, field, covered))
                : Template.instantiate(
                    TextWriter.class, FieldWriter.class, textForm(schema, field, covered, quoted)));
  }

  private static TextForm textForm(Schema schema, Field field, boolean covered, boolean quoted) {
    Alphabet alphabet = Alphabet.of(schema);
    Placement placement = Placement.of(field, alphabet);
    int limit = schema.file().maxRecordLength();
    int width = field.isRest() ? limit : field.length() / alphabet.widthOf('0');
    Fault tooWide =
        field.isRest()
            ? new Fault(Code.TOO_WIDE, "is longer than \"maxRecordLength\"")
            : Faults.tooWide(field, schema.file().countsBytes());
    return new TextForm(
        field,
        speller(schema, field, width, tooWide),
        placement,
        Absence.of(schema, field, placement.nullImage(field), covered),
        TextForm.asciiOf(field, alphabet),
        !quoted && endsLines(schema.file().framing()),
        limit,
        tooWide);
  }

  private static Speller speller(Schema schema, Field field, int width, Fault tooWide) {
    FieldType type = field.type();
    if (type.isNumber()) {
      return NumberForm.speller(field, width, Placement.isZeroPadded(field), tooWide);
    } else if (type.isTemporal()) {
      return DateForm.speller(schema, field, width);
    }
    return type == FieldType.BOOLEAN
        ? BooleanSpeller.of(field.words())
        : Template.instantiate(StringSpeller.class, Speller.class, width);
  }

  /** Under CRLF a lone LF could be read back, but no other program would. */
  private static boolean endsLines(Framing framing) {
    return framing instanceof Framing.Lines lines
        && (lines.delimiter() == null || lines.delimiter().matches("[\r\n]+"));
  }
}
