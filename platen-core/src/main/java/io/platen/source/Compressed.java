package io.platen.source;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** The content of a compressed source. Offsets count its decompressed bytes. */
public record Compressed(Source packed, boolean gzip) implements Source {
  private static final int BUFFER = 1 << 16;

  /** The source's content if its name ends in .gz or .bz2, or else the source itself. */
  public static Source byName(Source source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    return name.endsWith(".gz") || name.endsWith(".bz2")
        ? new Compressed(source, name.endsWith(".gz"))
        : source;
  }

  @Override
  public String name() {
    return packed.name();
  }

  @Override
  public long size() {
    return -1;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    InputStream in = packed.open(0);
    try {
      InputStream content =
          gzip
              ? new GZIPInputStream(in, BUFFER)
              : new BZip2CompressorInputStream(new BufferedInputStream(in, BUFFER), true);
      return StreamSource.skipped(content, offset);
    } catch (IOException e) {
      in.close();
      throw new IOException(name() + ": " + e.getMessage(), e);
    }
  }
}
