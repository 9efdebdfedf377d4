package io.platen.read;

import io.platen.internal.text.StoredText;
import java.util.List;

/**
 * A position within a list of sources, from which a later read can continue.
 *
 * @param source the index of the current source
 * @param inSource the records before the position, skipped ones too
 * @param overall the records of all sources so far, except those left out by a per-source skip or
 *     limit
 */
public record Progress(int source, Position position, long inSource, long overall) {
  public static final Progress START = new Progress(0, Position.START, 0, 0);

  /**
   * Encodes it as one line of text, which {@link #decode} reads in this and every later release.
   */
  public String encode() {
    return StoredText.join(" ", source, inSource, overall, position.encode());
  }

  public static Progress decode(String text) {
    List<String> parts = StoredText.split("a reader's progress", text, " ", 4);
    return new Progress(
        Integer.parseInt(parts.get(0)),
        Position.decode(parts.get(3)),
        Long.parseLong(parts.get(1)),
        Long.parseLong(parts.get(2)));
  }
}
