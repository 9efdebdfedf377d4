package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.cli.show.Listing;
import io.platen.cli.show.Specimen;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.SchemaParser;
import io.platen.problem.Problem;
import io.platen.read.Split;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen show}. */
@Command(
    name = "show",
    description = "Shows records under a ruler, with their fields and problems marked.",
    footer = {
      "%nExamples:",
      "  platen show --schema ads.json ads.txt",
      "  platen show --schema ads.json --problems ads.txt"
    })
final class ShowCommand implements Callable<Integer> {
  enum When {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final InputFiles files = new InputFiles();
  @Mixin private final CorrectionOptions corrections = new CorrectionOptions();

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description = "How many records to show, or 0 for all. Default: 20.")
  private long limit = 20;

  @Option(names = "--from", paramLabel = "LINE", description = "The first line or record to show.")
  private long from;

  @Option(names = "--problems", description = "Show only bad records.")
  private boolean onlyProblems;

  @Option(
      names = "--values",
      description = "Show what each field is read as, in place of its text.")
  private boolean values;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "The output's width. Default: the terminal's, and no limit in a pipe.")
  private @Nullable Integer width;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      description = "auto, always or never. Default: on a terminal, unless NO_COLOR is set.")
  private When colour = When.AUTO;

  private long shown;
  private boolean sawProblem;

  ShowCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    if (limit < 0) {
      throw new IllegalArgumentException("--limit must be 0 or more");
    }
    Schema plain = schemaOption.load();
    List<Source> sources = files.sources(streams);
    Schema schema = corrections.applyTo(plain, sources);
    Terminal terminal = streams.terminal();
    var listing =
        new Listing(
            new BufferedWriter(new OutputStreamWriter(streams.unguardedOut(), UTF_8)),
            new Listing.Style(
                width != null ? width : terminal.out() ? terminal.width() : Integer.MAX_VALUE,
                colour == When.AUTO ? terminal.colour() : colour == When.ALWAYS,
                values));
    boolean more = false;
    try {
      for (Source source : sources) {
        more = more || show(schema, source, listing);
      }
    } finally {
      listing.flush();
    }
    if (more && terminal.err()) {
      streams.complain("showed the first " + limit + "; see more with --limit N or --from LINE");
    } else if (shown == 0) {
      streams.complain(onlyProblems ? "no record is bad" : "there is no record to show");
    }
    return sawProblem ? Main.BAD_DATA : 0;
  }

  /** Returns whether a record was left out for the limit. */
  private boolean show(Schema schema, Source source, Listing listing) throws IOException {
    try (var parser = new SchemaParser(schema, ChosenFields.ALL).open(source, Split.WHOLE)) {
      RecordScanner scanner = parser.scanner();
      var row = new Row(schema);
      row.cells().keepAllFaults();
      while (parser.next(row)) {
        if (scanner.line() < from) {
          continue;
        }
        Problem problem = parser.problem();
        if (problem != null || !onlyProblems) {
          if (limit > 0 && shown == limit) {
            return true;
          }
          if (problem != null && problem.code().failsFile()) {
            listing.remark(problem);
          } else {
            listing.add(new Specimen(scanner, row, problem));
          }
          shown++;
          sawProblem |= problem != null;
        }
      }
    }
    return false;
  }
}
