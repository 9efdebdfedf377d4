package io.platen.fuzz;

import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A file in memory. */
final class Bytes implements Source {
  private final String name;
  private final byte[] content;

  Bytes(byte[] content) {
    this("bytes", content);
  }

  Bytes(String name, byte[] content) {
    this.name = name;
    this.content = content;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public long size() {
    return content.length;
  }

  @Override
  public InputStream open(long offset) {
    return new ByteArrayInputStream(
        content, (int) Math.min(offset, content.length), content.length);
  }
}
