package io.platen.internal.files;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * What the end of a file's name says of its bytes. In each of these formats, files that are joined
 * end to end are a valid file.
 */
public enum Compression {
  NONE("plain"),
  GZIP("gzip", ".gz", ".tgz"),
  BZIP2("bzip2", ".bz2", ".tbz2"),
  ZSTD("Zstandard", ".zst", ".tzst");

  private static final int BUFFER = 1 << 16;
  private static final List<String> ARCHIVES =
      List.of(".zip", ".tar", ".tar.gz", ".tar.bz2", ".tar.zst", ".tgz", ".tbz2", ".tzst");
  private static final Pattern UNKNOWN =
      Pattern.compile("(?is).*\\.(xz|txz|lzma|lz4|lzo|7z|rar|snappy|deflate|zstd|gzip|bzip2)");

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
  private final List<String> endings;

  Compression(String label, String... endings) {
    this.label = label;
    this.endings = List.of(endings);
  }

  public static Compression of(String name) {
    for (Compression each : values()) {
      if (endsIn(name, each.endings)) {
        return each;
      }
    }
    return NONE;
  }

  /** That of a file to be written, which is refused if it could not be what its name says. */
  public static Compression ofOutput(String name) {
    if (isArchive(name) || UNKNOWN.matcher(name).matches()) {
      throw new IllegalArgumentException(
          name + ": Platen cannot write such a file; to compress it, name it .gz, .zst or .bz2");
    }
    return of(name);
  }

  /** Whether a name is that of a zip or tar file. */
  public static boolean isArchive(String name) {
    return endsIn(name, ARCHIVES);
  }

  private static boolean endsIn(String name, List<String> endings) {
    for (String ending : endings) {
      if (InputNames.endsIn(name, ending)) {
        return true;
      }
    }
    return false;
  }

  /** The name of what a compressed file holds: {@code a.csv} for {@code a.csv.gz}. */
  public static String contentName(String name) {
    return of(name) == NONE ? name : name.substring(0, name.lastIndexOf('.'));
  }

  /** Closing the stream ends the compressed data, and closes {@code out}. */
  public OutputStream compress(OutputStream out) throws IOException {
    return switch (this) {
      case NONE -> out;
      case GZIP -> new GzipOutput(out);
      case BZIP2 -> new BZip2CompressorOutputStream(out);
      case ZSTD -> new ZstdOutputStream(out);
    };
  }

  /** The content of all members. Reading fails if the data is cut short or damaged. */
  public InputStream decompress(InputStream stored) throws IOException {
    InputStream in = this == NONE ? stored : new BufferedInputStream(stored, BUFFER);
    return switch (this) {
      case NONE -> in;
      // The JDK's gzip takes a damaged later member for the file's end, and says nothing.
      case GZIP ->
          GzipCompressorInputStream.builder()
              .setInputStream(in)
              .setDecompressConcatenated(true)
              .get();
      case BZIP2 -> new BZip2CompressorInputStream(in, true);
      case ZSTD -> new ZstdInput(in);
    };
  }

  @Override
  public String toString() {
    return label;
  }
}
