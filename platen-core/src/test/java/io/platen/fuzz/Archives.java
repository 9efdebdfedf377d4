package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.internal.files.Compression;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Packed files give their content or an IOException. The first byte chooses the name's ending. */
final class Archives {
  private static final List<String> ENDINGS = List.of("zst", "gz", "bz2", "zip", "tar", "tzst");
  private static final byte[] TEXT =
      ("Hex bolt M8  12\nCordless drill 300\n".repeat(9) + "0".repeat(99)).getBytes(ISO_8859_1);
  private static final String SKIPPABLE_FRAME = "P*M\u0018\2\0\0\0ab";

  /** A few bytes may rightly stand for gigabytes. */
  private static final int MOST_READ = 1 << 20;

  private Archives() {}

  static void run(byte[] input) {
    if (input.length == 0) {
      return;
    }
    String name = "packed." + ENDINGS.get((input[0] & 0xFF) % ENDINGS.size());
    try {
      for (Source each :
          Sources.contents(new Bytes(name, Arrays.copyOfRange(input, 1, input.length)))) {
        try (InputStream in = each.open(0)) {
          in.readNBytes(MOST_READ);
        }
      }
    } catch (IOException refusal) {
      // Damage may be reported in any words, since the reader adds the name.
    }
  }

  static List<String> seeds() {
    try {
      String zstd = packed(Compression.ZSTD, TEXT);
      return List.of(
          "\0" + zstd + SKIPPABLE_FRAME + zstd,
          "\1" + packed(Compression.GZIP, TEXT).repeat(2),
          "\2" + packed(Compression.BZIP2, TEXT),
          "\3" + zip(),
          "\4" + new String(tar(), ISO_8859_1),
          "\5" + packed(Compression.ZSTD, tar()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String packed(Compression compression, byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (OutputStream out = compression.compress(bytes)) {
      out.write(content);
    }
    return bytes.toString(ISO_8859_1);
  }

  private static String zip() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (String name : List.of("a.txt", "b/.hidden")) {
        var entry = new ZipEntry(name);
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(TEXT);
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  private static byte[] tar() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(bytes)) {
      tar.setAddPaxHeadersForNonAsciiNames(true);
      var entry = new TarArchiveEntry("ä.txt");
      entry.setModTime(0);
      entry.setSize(TEXT.length);
      tar.putArchiveEntry(entry);
      tar.write(TEXT);
      tar.closeArchiveEntry();
    }
    return bytes.toByteArray();
  }
}
