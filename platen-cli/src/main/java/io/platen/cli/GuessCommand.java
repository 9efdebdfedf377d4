package io.platen.cli;

import static io.platen.cli.Plural.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.draft.DraftException;
import io.platen.guess.Guess;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platen guess}. */
@Command(
    name = "guess",
    description = "Proposes a schema for a text file, and says where it is unsure.",
    footer = "%nExample:%n  platen guess --output stock.json stock.txt")
final class GuessCommand implements Callable<Integer> {
  private static final Pattern OVERALL_DOUBT =
      Pattern.compile("(?m)^  \"description\": \"" + Guess.UNSURE + "(.*)\",$");

  private final Streams streams;

  @Parameters(paramLabel = "FILE", description = "The file, or - for standard input.")
  private String name = "";

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "The file's charset. Default: UTF-8.")
  private Charset charset = UTF_8;

  @Option(
      names = "--header",
      negatable = true,
      description = "Whether a line names the columns. Default: guessed.")
  private @Nullable Boolean header;

  @Option(
      names = "--record-length",
      paramLabel = "N",
      description = "The record length of a file with no line ends. Default: guessed.")
  private @Nullable Integer recordLength;

  @Mixin private final SchemaOutput output = new SchemaOutput();

  GuessCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    Path path = Path.of(name);
    Source source = name.equals("-") ? Source.borrowed(name, streams.in()) : firstSource();
    Schema schema = source.stamp() == null ? guessFromCopy(source) : guess(source);
    output.write(schema, path, streams);
    long doubts = schema.json().lines().filter(line -> line.contains(Guess.UNSURE)).count();
    // A doubt about the whole file may mean that records are left out, so it is spelt out.
    Matcher overall = OVERALL_DOUBT.matcher(schema.json());
    if (overall.find()) {
      streams.complain(overall.group(1).replace("\\\"", "\""));
    }
    if (doubts > 0) {
      streams.complain(
          "unsure in " + count(doubts, "place") + "; see each \"description\" in the schema");
    }
    return 0;
  }

  private Source firstSource() throws IOException {
    List<Source> sources = Sources.matching(name);
    if (sources.isEmpty()) {
      throw new IllegalArgumentException(name + " holds no file");
    } else if (sources.size() > 1) {
      streams.complain(
          "guessing from " + sources.get(0).name() + ", the first of " + sources.size());
    }
    return sources.get(0);
  }

  /** A pipe can be read only once. */
  private Schema guessFromCopy(Source pipe) throws IOException {
    Path copy = Files.createTempFile("platen-guess", null);
    copy.toFile().deleteOnExit();
    try (InputStream in = pipe.open(0);
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
      return guess(Source.of(copy));
    } finally {
      Files.delete(copy);
    }
  }

  private Schema guess(Source source) throws IOException {
    Guess guess = Guess.of(source).charset(charset);
    if (header != null) {
      guess.header(header);
    }
    if (recordLength != null) {
      guess.recordLength(recordLength);
    }
    try {
      return Schema.parse(guess.toSchemaJson());
    } catch (DraftException e) {
      throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
    }
  }
}
