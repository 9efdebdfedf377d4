package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String MARKUP = "\"><b id=x>&amp;</b>";

  @TempDir Path directory;
  private Path page;

  @BeforeEach
  void check() throws IOException {
    String schema =
        """
        {"fields": [{"name": "n", "type": "Integer", "length": 1},
          {"name": "qty", "type": "Integer", "length": 2, "occurs": {"dependsOn": "n", "max": 2}},
          {"name": "\\"><i>", "type": "String", "length": "rest"}]}""";
    String data = "2 9  " + MARKUP + "\n110z\n0\n" + ("11x" + MARKUP + "\u001b\n").repeat(5);
    page = directory.resolve("report.html");
    Call call =
        Call.of(
            "check",
            "--schema",
            Files.writeString(directory.resolve("schema.json"), schema),
            "--report",
            page,
            Files.writeString(directory.resolve("in.txt"), data));
    assertThat(call.status()).as(call.err()).isEqualTo(1);
  }

  @Test
  void tellsTheVerdictTheRangesAndTheCauses() throws IOException {
    String html = Files.readString(page);
    assertThat(html.replaceAll("(<[^>]*>)+", "|"))
        .contains("|Failed: ", "|3 good records and 5 problems")
        .contains("|qty[]|2–3|Integer|2|1|9|10|")
        .contains("|bad-number| in qty[] |5 times; the first 3|");
    assertThat(html)
        .contains("1<mark>1x</mark>&quot;&gt;&lt;b id=x&gt;&amp;amp;&lt;/b&gt;\\u001b")
        .doesNotContain("<b ", "<i>", "src=", "href=", "url(");
  }

  @Test
  @Timeout(120)
  void aBrowserShowsTheFilesContentAsText() throws Exception {
    Optional<Path> browser =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .flatMap(bin -> Stream.of("chromium", "google-chrome").map(name -> Path.of(bin, name)))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(browser.isPresent(), "no browser is installed");
    List<String> command =
        new ArrayList<>(
            List.of(
                browser.get().toString(),
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir="
                    + Files.createDirectories(Path.of("target/browser")).toAbsolutePath(),
                "--dump-dom",
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String document = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    assertThat(document)
        .contains("<td class=\"value\">\"&gt;&lt;b id=x&gt;&amp;amp;&lt;/b&gt;</td>")
        .doesNotContain("<b id", "</i>");
  }
}
