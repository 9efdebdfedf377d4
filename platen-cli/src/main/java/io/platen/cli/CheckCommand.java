package io.platen.cli;

import static io.platen.cli.Plural.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.cli.report.Report;
import io.platen.internal.files.SourceException;
import io.platen.internal.read.Inspection;
import io.platen.internal.structure.Comparison;
import io.platen.internal.text.Quoting;
import io.platen.problem.Code;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.IfExists;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen check}. */
@Command(
    name = "check",
    description = "Validates fields, order and control totals, and gives each file a verdict.",
    footer = "%nExample:%n  platen check --schema nacha payroll.ach")
final class CheckCommand implements Callable<Integer> {
  /** For each file: of its bad records, and as many again of its order and totals. */
  private static final int MOST_SHOWN = 50;

  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final InputFiles files = new InputFiles();
  @Mixin private final CorrectionOptions corrections = new CorrectionOptions();

  @Option(
      names = "--errors",
      paramLabel = "FILE",
      description = "Also write every problem to this file.")
  private @Nullable Path errors;

  @Option(names = "--totals", description = "List every count and sum, as stated and as computed.")
  private boolean listsTotals;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write a page of HTML, with the layout, ranges, totals and problems.")
  private @Nullable Path reportPath;

  private @Nullable Report report;

  CheckCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    Schema plain = schemaOption.load();
    List<Source> sources = files.sources(streams);
    Schema schema = corrections.applyTo(plain, sources);
    List<Path> inputs = corrections.and(files.pathsAnd(schemaOption.path(), streams));
    boolean clean = true;
    if (reportPath != null && Outputs.isStandard(reportPath)) {
      throw new IllegalArgumentException("--report needs a file's name");
    }
    report = reportPath == null ? null : new Report(schema, schemaOption.path().toString());
    try (var outputs = new Outputs(streams, inputs)) {
      OutputStream page = outputs.open(reportPath);
      Policy policy =
          errors == null ? Policy.lenient() : outputs.errors(errors, IfExists.REPLACE, schema);
      for (Source source : sources) {
        clean &= check(schema, source, policy);
      }
      if (report != null) {
        page.write(report.toHtml().getBytes(UTF_8));
      }
      outputs.commit();
    } finally {
      streams.out().flush();
    }
    return clean ? 0 : Main.BAD_DATA;
  }

  private boolean check(Schema schema, Source source, Policy policy) throws IOException {
    var printer = new Printer(policy);
    Inspection found;
    if (report != null) {
      report.begin(source.name());
    }
    try {
      found = Inspection.of(schema, source, printer);
    } catch (SourceException e) {
      String reason = String.valueOf(e.getMessage());
      Problem problem =
          Problem.of(source.name(), -1, 0, null, Code.UNREADABLE_FILE, reason, new byte[0]);
      policy.apply(problem, 1);
      if (report != null) {
        report.problem(problem);
        report.end(null);
      }
      print(reason);
      print(source.name() + ": FAILED: it could not be read to its end");
      return false;
    }
    if (report != null) {
      report.end(found);
    }
    if (printer.hidden > 0) {
      print("... and " + count(printer.hidden, "more problem") + "; --errors FILE keeps them all");
    }
    summarize(schema, found);
    return found.isClean();
  }

  private void summarize(Schema schema, Inspection found) {
    print(found.source() + (found.isClean() ? ": passed" : ": FAILED"));
    print("  records  " + found.records() + " good, " + found.rejected() + " bad");
    if (schema.namesTypes()) {
      found.types().forEach((name, count) -> print("           " + count + " " + name));
    }
    long order = found.verdict().orderProblems();
    long wrong = found.verdict().totalProblems();
    if (schema.layout().sequence().matters()) {
      print("  order    " + (order == 0 ? "right" : count(order, "problem")));
    }
    if (found.totals() + wrong > 0) {
      print(
          "  totals   "
              + found.totals()
              + " compared, "
              + (wrong == 0 ? "all agree" : count(wrong, "problem")));
    }
  }

  private void print(String line) {
    try {
      streams.out().write((Quoting.escape(line) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Printer implements Inspection.Listener {
    private final Policy policy;
    private long ofRecords;
    private long ofFile;
    private long hidden;
    private boolean shownLast;

    Printer(Policy policy) {
      this.policy = policy;
    }

    @Override
    public void record(Row row) {
      if (report != null) {
        report.record(row);
      }
    }

    @Override
    public void problem(Problem problem) {
      if (report != null) {
        report.problem(problem);
      }
      long rank = problem.code().failsFile() ? ++ofFile : ++ofRecords;
      policy.apply(problem, rank);
      if (rank <= MOST_SHOWN) {
        print(problem.toString());
      } else {
        hidden++;
      }
      shownLast = rank <= MOST_SHOWN;
    }

    @Override
    public void furtherFault(Problem fault) {
      if (shownLast) {
        print(fault.toString());
      }
    }

    @Override
    public void total(Comparison total) {
      if (report != null) {
        report.total(total);
      }
      if (listsTotals) {
        BigDecimal stated = total.stated();
        print(
            String.format(
                Locale.ROOT,
                "line %d: %s: stated %s, computed %s: %s",
                total.line(),
                total.field(),
                stated == null ? "nothing" : stated.toPlainString(),
                total.computed().toPlainString(),
                total.agrees() ? "agrees" : "WRONG"));
      }
    }
  }
}
