package io.platen.internal.read.frame;

import io.platen.internal.layout.Framing;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import io.platen.schema.Schema;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells the lines that look empty in an editor, or in the spreadsheet that saved them. */
public final class BlankLines {
  private final byte[][] blanks;

  public BlankLines(Schema schema, Encoding encoding) {
    Stream<String> delimiters =
        schema.types().stream()
            .map(type -> type.layout().delimiting())
            .filter(Objects::nonNull)
            .map(delimiting -> Character.toString(delimiting.delimiter()));
    blanks =
        schema.layout().file().framing() instanceof Framing.Lines
            ? Stream.concat(Stream.of(" ", "\t", "\f", "\0", "\u001a"), delimiters)
                .distinct()
                .map(encoding::encode)
                .toArray(byte[][]::new)
            : new byte[0][];
  }

  public boolean isBlank(Frame line) {
    int at = line.from();
    for (int before = -1; before < at && at < line.to(); ) {
      before = at;
      for (byte[] blank : blanks) {
        at += Words.has(line.bytes(), at, line.to(), blank) ? blank.length : 0;
      }
    }
    return at == line.to() && at > line.from();
  }
}
