package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.ProxyInputStream;

/** A source that reports how many bytes each read took from it. */
record Metered(Source inner, LongConsumer meter) implements Wrapper {
  @Override
  public long size() throws IOException {
    return inner.size();
  }

  @Override
  public InputStream open(long offset) throws IOException {
    return new ProxyInputStream(inner.open(offset)) {
      @Override
      protected void afterRead(int count) {
        meter.accept(Math.max(0, count));
      }
    };
  }
}
