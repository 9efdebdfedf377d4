package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

/** The clean-up that Ctrl-C starts. */
class AbandonedRunTest {
  @Test
  void aFailedCleanUpIsToldInOneLine() {
    var err = new ByteArrayOutputStream();
    var streams =
        new Streams(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, UTF_8));

    new RunCommand(streams)
        .abandon(
            () -> {
              throw new IOException("the disk is gone");
            },
            null);

    assertThat(err.toString(UTF_8).lines())
        .singleElement()
        .asString()
        .endsWith("cannot remove the temporary files: the disk is gone");
  }
}
