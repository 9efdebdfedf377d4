package io.platen.read;

import io.platen.frame.LineEnds;
import io.platen.schema.Autofill;
import io.platen.schema.FileStyle;
import io.platen.schema.Framing;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;

/** How the first record is found after some offset in the middle of a source. */
enum Entry {
  /** It follows the next line end. */
  BY_LINE_END,
  /** All records have one size in bytes. */
  BY_ARITHMETIC,
  /** Only by reading from the top. */
  SEQUENTIAL;

  static Entry of(Schema schema) {
    FileStyle file = schema.file();
    if (schema.sequence().matters()
        || schema.hasQuotes()
        || schema.autofills().stream().anyMatch(Autofill::needsHistory)) {
      return SEQUENTIAL;
    }
    if (file.framing() instanceof Framing.Lines lines) {
      boolean enterable =
          !lines.optional()
              && schema.firstBinaryColumn() < 0
              && new LineEnds(schema.encoding(), lines.delimiter()).canBeEntered();
      return enterable ? BY_LINE_END : SEQUENTIAL;
    }
    RecordType first = schema.types().get(0);
    boolean oneSize =
        first.matches().isEmpty()
            && !first.shrinks()
            && (file.countsBytes() || schema.encoding().isSingleByte());
    return file.framing() instanceof Framing.Fixed && oneSize ? BY_ARITHMETIC : SEQUENTIAL;
  }
}
