package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.apex.embedded.EmbeddedApex;
import io.platen.cli.ManualPage.Block;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tries the README and the manual as a reader would. Each page gets a directory with a copy of
 * {@code examples} and the files that it declares (see {@link ManualPage}). By a block's language:
 *
 * <ul>
 *   <li>json must parse, and a whole schema must load;
 *   <li>console is run, and must print what it shows, where {@code ...} stands for anything;
 *   <li>sh is not run, but its calls of platen must be well formed;
 *   <li>java is compiled and run (see {@link JavaExample}).
 * </ul>
 */
@Timeout(300)
class ManualTest {
  private static final Path SITE = Installation.CHECKOUT.resolve("src/site");
  private static final Pattern CALL =
      Pattern.compile(
          "(?m)(?:^|\\| )(?:\\w+=\\S+ )?(?:bin/)?platen ((?:'[^']*'|\"[^\"]*\"|[^|<>#&;\n])*)");
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

  @TempDir static Path home;
  private static Installation platen;
  @TempDir Path directory;

  @BeforeAll
  static void install() throws IOException {
    platen = Installation.in(home);
  }

  static List<ManualPage> pages() throws IOException {
    List<ManualPage> pages = new ArrayList<>();
    for (Path folder : List.of(Installation.CHECKOUT, SITE.resolve("markdown"))) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(each -> each.toString().endsWith(".md")).sorted().toList()) {
          pages.add(new ManualPage(file));
        }
      }
    }
    return pages;
  }

  @Test
  void theMenuListsEveryPage() throws IOException {
    Stream<String> menu =
        Pattern.compile("href=\"(.*?)\\.html\"")
            .matcher(Files.readString(SITE.resolve("site.xml")))
            .results()
            .map(link -> link.group(1) + ".md");
    assertThat(menu)
        .as("src/site/site.xml")
        .containsExactlyInAnyOrder(
            SITE.resolve("markdown").toFile().list((folder, name) -> name.endsWith(".md")));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(ManualPage page) throws IOException {
    for (String link : page.links.stream().filter(each -> !each.contains(":")).toList()) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page.path : page.path.resolveSibling(parts[0]);
      assertThat(target).as("%s: %s", page, link).exists();
      if (parts.length > 1) {
        assertThat(new ManualPage(target).anchors).as("%s: %s", page, link).contains(parts[1]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void schemasLoadAndCallsAreWellFormed(ManualPage page) throws IOException {
    var json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    for (Block block : page.blocks("json")) {
      String text = block.text().strip();
      JsonNode tree = json.readTree(text.startsWith("\"") ? "{" + text + "}" : text);
      if (text.startsWith("{")
          && (tree.path("fields").isArray() || tree.path("records").isArray())
          && !tree.has("name")) {
        Schema.parse(text);
      }
    }
    var streams = new Streams(System.in, System.out, System.err);
    for (Block block : page.blocks("sh")) {
      for (var call : CALL.matcher(block.text().replace("\\\n", " ")).results().toList()) {
        String[] args =
            WORD.matcher(call.group(1)).results().map(word -> word.group()).toArray(String[]::new);
        Main.commandLine(streams, args[0]).parseArgs(args);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesRun(ManualPage page) throws IOException {
    PathUtils.copyDirectory(
        Installation.CHECKOUT.resolve("examples"), directory.resolve("examples"));
    Files.createSymbolicLink(directory.resolve("bin"), home.resolve("bin"));
    for (Block block : page.blocks) {
      if (!block.file().isEmpty()) {
        Path file = directory.resolve(block.file());
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.text());
      } else if (block.language().equals("console")) {
        for (String turn : block.text().replaceFirst("^\\$ ", "").split("(?m)^\\$ ", -1)) {
          String[] parts = turn.split("(?<!\\\\)\n", 2);
          assertPrints(page, parts[0], parts[1]);
        }
      }
    }
    if (!page.blocks("java").isEmpty()) {
      runJava(page);
    }
  }

  private void assertPrints(ManualPage page, String command, String shown) throws IOException {
    String pattern =
        Stream.of(tidy(shown).split("\\s*\\.\\.\\.\\s*", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*"));
    String printed = tidy(platen.run(directory, command));
    if (!Pattern.compile(pattern, Pattern.DOTALL).matcher(printed).matches()) {
      assertThat(printed).as("%s: %s", page, command).isEqualTo(tidy(shown));
    }
  }

  private static String tidy(String text) {
    return text.replaceAll("(?m)[ \r]+$", "").stripTrailing();
  }

  private void runJava(ManualPage page) throws IOException {
    Path source =
        Files.writeString(directory.resolve("Example.java"), JavaExample.of(page.blocks("java")));
    var errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-sourcepath",
                "" + directory,
                source.toString());
    assertThat(status).as("%s: %s", page, errors.toString(UTF_8)).isZero();
    String java =
        "\"$JAVA_HOME/bin/java\" $JAVA_OPTS %s -cp '.:%s' Example; echo \" status $?\""
            .formatted(EmbeddedApex.JVM_OPTIONS, home.resolve("platen.jar"));
    assertThat(platen.run(directory, java)).as(page.toString()).endsWith(" status 0\n");
  }
}
