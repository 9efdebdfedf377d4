package io.platen.apex.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.files.Compression;
import io.platen.internal.files.LocalFolder;
import io.platen.internal.files.StagedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.GzipCodec;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HadoopGzipTest {
  @TempDir Path directory;

  /** Each checkpoint of a writer ends a member, and each member has blocks of 128 KiB. */
  @ParameterizedTest
  @CsvSource({"0, 1", "131072, 1", "3000000, 1", "131072, 3", "700001, 4"})
  void hadoopsOwnCodecReadsOurOutputWhole(int size, int members) throws IOException {
    byte[] content = new byte[size * members];
    var random = new Random(size);
    for (int i = 0; i < content.length; i++) {
      content[i] = i > 20_000 && i % 1000 < 600 ? content[i - 20_000] : (byte) random.nextInt();
    }
    var file = new StagedFile(new LocalFolder(directory), "a.gz", "a.gz", Compression.GZIP);
    for (int member = 0; member < members; member++) {
      file.write(content, member * size, size);
      file.mark();
    }
    file.finish();
    var codec = new GzipCodec();
    codec.setConf(new Configuration(false));
    try (InputStream in =
        codec.createInputStream(Files.newInputStream(directory.resolve("a.gz")))) {
      assertThat(in.readAllBytes()).isEqualTo(content);
    }
  }
}
