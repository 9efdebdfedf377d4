package io.platen.read;

import io.platen.source.Source;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Where reading stopped in one source.
 *
 * @param fingerprint of every byte before the position
 */
record Bookmark(Position position, String fingerprint) {
  /** The fingerprint of the source up to here; null if those are not the bytes that were read. */
  @Nullable Fingerprint verify(Source source) throws IOException {
    var read = new Fingerprint(0);
    return read.extendTo(source, position.offset()) && read.value().equals(fingerprint)
        ? read
        : null;
  }
}
