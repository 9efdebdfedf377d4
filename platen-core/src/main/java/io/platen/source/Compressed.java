package io.platen.source;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * The content of a compressed source. Offsets count its decompressed bytes.
 *
 * @hidden
 */
public record Compressed(Source inner, boolean gzip) implements Wrapper {
  private static final int BUFFER = 1 << 16;

  /** The source's content if its name ends in .gz or .bz2, or else the source itself. */
  public static Source byName(Source source) {
    boolean gzip = Sources.endsIn(source.name(), ".gz", ".tgz");
    return gzip || Sources.endsIn(source.name(), ".bz2", ".tbz2")
        ? new Compressed(source, gzip)
        : source;
  }

  @Override
  public long size() {
    return -1;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    InputStream in = new BufferedInputStream(inner.open(0), BUFFER);
    try {
      // The JDK's gzip takes a damaged later member for the file's end, and says nothing.
      InputStream content =
          gzip
              ? GzipCompressorInputStream.builder()
                  .setInputStream(in)
                  .setDecompressConcatenated(true)
                  .get()
              : new BZip2CompressorInputStream(in, true);
      return StreamSource.skipped(content, offset);
    } catch (IOException e) {
      in.close();
      throw SourceException.of(this, "cannot read it as " + (gzip ? "gzip" : "bzip2"), e);
    }
  }
}
