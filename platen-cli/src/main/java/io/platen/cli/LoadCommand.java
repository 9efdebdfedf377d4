package io.platen.cli;

import io.platen.jdbc.DatabaseException;
import io.platen.jdbc.Load;
import io.platen.jdbc.Loader;
import io.platen.jdbc.Login;
import io.platen.problem.Corrections;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.IfExists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code platen load}. */
@Command(
    name = "load",
    description = "Loads each file into a database once, in one transaction.",
    footer = {
      "%nThe password comes from " + Login.PASSWORD_VARIABLE + ".",
      "%nExample:%n  platen load --schema ads.json --url jdbc:postgresql:shop --create ads.txt"
    })
final class LoadCommand implements Callable<Integer> {
  private final Streams streams;

  @Mixin private final SchemaOption schemaOption = new SchemaOption();
  @Mixin private final InputFiles files = new InputFiles();
  @Mixin private final CorrectionOptions corrections = new CorrectionOptions();

  @Option(
      names = "--url",
      required = true,
      paramLabel = "JDBC",
      description =
          "Such as jdbc:postgresql://HOST/DATABASE. Add other drivers with PLATEN_CLASSPATH.")
  private String url = "";

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "The database user. Default: the driver's.")
  private @Nullable String user;

  @Option(
      names = "--table",
      paramLabel = "TABLE",
      description =
          "The table to load. With several record types, each goes to TABLE_TYPE. Default: the type's name, or else the schema file's.")
  private @Nullable String table;

  @Option(names = "--create", description = "Make the tables that are missing.")
  private boolean create;

  @Option(
      names = "--errors",
      paramLabel = "FILE",
      description =
          "Write each bad record's problem here, and load the others. Default: stop at the first, and load nothing of its file.")
  private @Nullable Path errors;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many threads read. Default: one for each core, up to 4.")
  private int threads = Math.min(4, Runtime.getRuntime().availableProcessors());

  LoadCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    Schema schema = schemaOption.load();
    Login login = Login.to(url).user(user).passwordFrom(Login.PASSWORD_VARIABLE);
    Loader.Builder settings =
        Loader.of(schema).table(table(schema)).create(create).threads(threads);
    List<Source> sources = files.sources(streams);
    Corrections fixes = corrections.load();
    if (fixes != null) {
      settings.corrections(fixes.forSources(sources.stream().map(Source::name).toList()));
    }
    List<Path> inputs = corrections.and(files.pathsAnd(schemaOption.path(), streams));
    try (var outputs = new Outputs(streams, inputs);
        Loader loader =
            settings.policy(outputs.errors(errors, IfExists.REPLACE, schema)).connect(login)) {
      boolean clean = true;
      for (Source source : sources) {
        Load load = loader.load(source);
        streams.complain(load.source() + ": " + describe(load));
        clean &= load.problems() == 0;
      }
      outputs.commit();
      return clean ? 0 : Main.BAD_DATA;
    } catch (DatabaseException e) {
      // It has no password or control character, and complain would take its end for the URL's.
      streams.err().println("platen: " + e.getMessage());
      return Main.BAD_CALL;
    }
  }

  private @Nullable String table(Schema schema) {
    if (table != null || schema.namesTypes()) {
      return table;
    }
    String file = String.valueOf(schemaOption.path().getFileName());
    return file.replaceFirst("(?<=.)\\.[^.]*$", "").replaceAll("[^\\p{L}\\p{N}]", "_");
  }

  private String describe(Load load) {
    String records = Plural.count(load.records(), "record");
    String outcome =
        switch (load.status()) {
          case LOADED -> "loaded " + records;
          case CORRECTED -> "added " + records;
          case FAILED -> load.loadedAs().isEmpty() ? "not loaded" : "nothing added";
          case ALREADY_LOADED ->
              "loaded before"
                  + (load.loadedAs().equals(load.source()) ? "" : ", as " + load.loadedAs());
        };
    String place =
        errors == null || corrections.isOnly()
            ? " in platen_rejects"
            : Outputs.isStandard(errors) ? " above" : " in " + errors;
    return outcome
        + (load.problems() == 0 ? "" : "; " + Plural.count(load.problems(), "problem") + place);
  }
}
