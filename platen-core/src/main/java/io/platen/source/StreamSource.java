package io.platen.source;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is already open. */
record StreamSource(String name, InputStream in) implements Source {
  @Override
  public long size() {
    return -1;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    return skipped(in, offset);
  }

  static InputStream skipped(InputStream in, long count) throws IOException {
    try {
      in.skipNBytes(count);
      return in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }
}
