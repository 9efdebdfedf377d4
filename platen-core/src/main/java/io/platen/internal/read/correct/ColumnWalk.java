package io.platen.internal.read.correct;

import io.platen.internal.read.frame.Frame;
import io.platen.internal.text.Characters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a record's bytes apart by columns, from its start. */
final class ColumnWalk {
  private final Frame record;
  private final @Nullable Characters characters;
  private int at;

  /** {@code characters} is null where a column is a byte. */
  ColumnWalk(byte[] bytes, @Nullable Characters characters) {
    this.record = new Frame().replace(bytes);
    this.characters = characters;
    this.at = record.from();
  }

  /** The bytes of the next columns; null if there are fewer. */
  byte @Nullable [] take(int count) {
    int from = at;
    at = characters == null ? at + count : characters.skip(record.bytes(), at, record.to(), count);
    return at < 0 || at > record.to() ? null : Arrays.copyOfRange(record.bytes(), from, at);
  }

  byte[] rest() {
    return Arrays.copyOfRange(record.bytes(), at, record.to());
  }
}
