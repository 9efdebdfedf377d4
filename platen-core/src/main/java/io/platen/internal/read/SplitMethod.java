package io.platen.internal.read;

import io.platen.internal.layout.Autofill;
import io.platen.internal.layout.FileStyle;
import io.platen.internal.layout.Framing;
import io.platen.internal.read.frame.LineEnds;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;

/** How the first record is found after some offset in the middle of a source. */
public enum SplitMethod {
  /** It follows the next line end. */
  BY_LINE_END,
  /** All records have one size in bytes. */
  BY_ARITHMETIC,
  /** Only by reading from the top. */
  SEQUENTIAL;

  public static SplitMethod of(Schema schema) {
    return schema.layout().compiled(SplitMethod.class, () -> find(schema));
  }

  private static SplitMethod find(Schema schema) {
    FileStyle file = schema.layout().file();
    if (schema.layout().sequence().matters()
        || schema.layout().hasQuotes()
        || schema.layout().autofills().stream().anyMatch(Autofill::needsHistory)) {
      return SEQUENTIAL;
    }
    if (file.framing() instanceof Framing.Lines lines) {
      boolean enterable =
          !lines.optional()
              && lines.perRecord() == 1
              && schema.layout().firstBinaryColumn() < 0
              && new LineEnds(schema.layout().encoding(), lines.delimiter()).canBeEntered();
      return enterable ? BY_LINE_END : SEQUENTIAL;
    }
    RecordType first = schema.types().get(0);
    boolean oneSize =
        first.layout().matches().isEmpty()
            && !first.layout().shrinks()
            && (file.countsBytes() || schema.layout().encoding().isSingleByte());
    return file.framing() instanceof Framing.Fixed && oneSize ? BY_ARITHMETIC : SEQUENTIAL;
  }
}
