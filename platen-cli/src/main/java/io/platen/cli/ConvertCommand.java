package io.platen.cli;

import io.platen.format.FormatterProvider;
import io.platen.internal.convert.Converter;
import io.platen.internal.files.SourceException;
import io.platen.internal.read.Range;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.ResumeState;
import io.platen.internal.read.Selection;
import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.Target;
import io.platen.internal.write.format.FormulaGuard;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.IfExists;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code platen convert}. */
@Command(
    name = "convert",
    description = "Converts files to an open format, in this process and in file order.",
    footer = "%nExample:%n  platen convert --schema ads.json --to csv --output ads.csv ads.txt")
final class ConvertCommand implements Callable<Integer> {
  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final FormatOption format = new FormatOption();
  @Mixin private final InputFiles files = new InputFiles();
  @Mixin private final CorrectionOptions corrections = new CorrectionOptions();
  @Mixin private final ResumeOptions resume = new ResumeOptions();
  @Mixin private final OutputOptions options = new OutputOptions();

  @Mixin private final ThreadsOption threadsOption = new ThreadsOption();

  ConvertCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    int threads = threadsOption.count();
    Schema schema = schemaOption.load();
    FormatterProvider provider = provider();
    List<Source> sources = files.sources(streams, resume.resumes());
    List<Path> inputs = corrections.and(files.pathsAnd(schemaOption.path(), streams));
    if (corrections.isOnly() && resume.resumes()) {
      throw new IllegalArgumentException(
          "--only-corrected passes over all other records, so it cannot go with --resume");
    }
    Schema corrected = corrections.applyTo(schema, sources);
    try (ResumeState state = resume.load(inputs, streams);
        var outputs = new Outputs(streams, inputs, state)) {
      Target target = outputs.records(schema, provider, options.output(), resume.ifExists());
      int tables = outputs.files().size();
      Policy policy = outputs.errors(options.errors(), resume.ifExists(), schema);
      resume.willWrite(outputs.files());
      CorrectionOptions.notePassed(corrected, sources, state, streams);
      ReadSettings settings =
          ReadSettings.of(corrected)
              .withThreads(threads)
              .with(new Selection(Range.ALL, Range.ALL, state));
      Converter.Counts counts;
      try {
        counts = Converter.convert(settings, sources, provider, target, policy, policy);
      } catch (ProblemException
          | SourceException
          | NoSuchFileException
          | AccessDeniedException stop) {
        // What has gone to a stream cannot be taken back, and must not come again.
        if (target instanceof StreamTarget && provider.formatsRecordsAlone()) {
          target.flush();
          if (state != null) {
            outputs.commit();
          }
        }
        throw stop;
      }
      outputs.commit(target);
      if (tables > 1) {
        streams.complain(
            "wrote "
                + tables
                + " files, one for each record type, such as "
                + outputs.files().get(0));
      }
      if (counts.guardedCells() > 0) {
        streams.complain(FormulaGuard.notice(counts.guardedCells()));
      }
      ResumeOptions.report(state, streams);
      return options.report(counts.records(), counts.problems(), streams);
    }
  }

  private FormatterProvider provider() {
    Path output = options.output();
    FormatterProvider provider = format.provider(output);
    String name = format.format(output).toString();
    options.requireFormat(name);
    boolean appends = resume.ifExists() == IfExists.APPEND;
    if (appends && Outputs.isStream(output)) {
      throw new IllegalArgumentException("--append needs --output FILE");
    } else if (appends && !provider.formatsRecordsAlone()) {
      throw new IllegalArgumentException(
          "a finished " + name + " file takes no more records; give each run its own --output");
    } else if (streams.terminal().out()
        && Outputs.isStandard(output)
        && !provider.formatsRecordsAlone()) {
      throw new IllegalArgumentException(name + " is not text for a terminal; give --output FILE");
    }
    return provider;
  }
}
