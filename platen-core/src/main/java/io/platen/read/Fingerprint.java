package io.platen.read;

import io.platen.source.Source;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** Tells whether a source still begins as it did, without reading all of it. */
final class Fingerprint {
  /** Saved states depend on this number. */
  private static final int SAMPLE = 1 << 16;

  private Fingerprint() {}

  /** A digest of the first and the last bytes before an offset; empty if the source is shorter. */
  static String of(Source source, long offset) throws IOException {
    if (source.size() >= 0 && source.size() < offset) {
      return "";
    }
    int head = (int) Math.min(SAMPLE, offset);
    int tail = (int) Math.min(SAMPLE, offset - head);
    MessageDigest digest = DigestUtils.getSha256Digest();
    try {
      add(digest, source, 0, head);
      add(digest, source, offset - tail, tail);
    } catch (EOFException shorter) {
      return "";
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static void add(MessageDigest digest, Source source, long from, int count)
      throws IOException {
    if (count > 0) {
      try (InputStream in = source.open(from)) {
        digest.update(in.readNBytes(count));
      }
    }
  }
}
