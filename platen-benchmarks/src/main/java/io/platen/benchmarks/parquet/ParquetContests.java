package io.platen.benchmarks.parquet;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Figures;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.nacha.NachaFile;
import io.platen.benchmarks.process.Processes;
import io.platen.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The command as a whole process in a heap of 128 MB, beside DuckDB's statement alone, with its
 * default settings. DuckDB reads each line as one text, and cuts, trims and casts it. Both files
 * must hold the same rows.
 */
public final class ParquetContests {
  private static final String LINES = "lines.txt";
  private static final String INPUT = "in";
  private static final String SCHEMA = "schema.json";
  private static final double MOST_SIZE = 1.1;

  private static final String ENTRY_COLUMNS =
      """
      substr(line, 2, 2), CAST(substr(line, 4, 8) AS INTEGER), substr(line, 12, 1),
      trim(substr(line, 13, 17)), CAST(substr(line, 30, 10) AS DECIMAL(12, 0)) * 0.01,
      trim(substr(line, 40, 15)), trim(substr(line, 55, 22)), nullif(trim(substr(line, 77, 2)), ''),
      substr(line, 79, 1), substr(line, 80, 15)""";

  /** Writes the lines for DuckDB, and Platen's input and schema. */
  private interface Input {
    void make(Path folder) throws IOException;
  }

  private final int records;
  private final Input input;
  private final String query;
  private final String output;

  /** What the names of the outputs end in. */
  private final String ending;

  private ParquetContests(int records, Input input, String query, String output) {
    this.records = records;
    this.input = input;
    this.query = query;
    this.output = output;
    this.ending = output.substring(output.lastIndexOf('.'));
  }

  public static List<Contest> all() {
    return List.of(
        of(Layouts.narrow(), 12_000_000, false).contest("1 GB of 6 fields", Target.times(2)),
        of(Layouts.narrow(), 12_000_000, false).toCsv("1 GB of 6 fields", Target.times(3)),
        of(Layouts.wide(), 600_000, false).contest("0.5 GB of 300 numbers", Target.times(5)),
        of(Layouts.accounts(), 4_000_000, true).contest("0.4 GB of EBCDIC", null),
        nacha(3_000_000).contest("0.3 GB of NACHA", null),
        of(Layouts.readings(), 4_000_000, false).contest("0.5 GB of readings", null),
        of(Layouts.catalogue(), 1_500_000, false).contest("0.4 GB of UTF-8 text", null));
  }

  /** DuckDB knows no packed decimals, so in place of EBCDIC it gets the same values as text. */
  private static ParquetContests of(Layout layout, int records, boolean ebcdic) {
    Input input =
        folder -> {
          layout.writeText(folder.resolve(LINES), records);
          if (ebcdic) {
            layout.writeEbcdic(folder.resolve(INPUT), records);
          } else {
            Files.createLink(folder.resolve(INPUT), folder.resolve(LINES));
          }
          Files.writeString(folder.resolve(SCHEMA), layout.schema(ebcdic));
        };
    return new ParquetContests(records, input, layout.columns() + " FROM lines", "out.parquet");
  }

  /** Platen writes every record type and checks the totals. DuckDB writes only the entries. */
  private static ParquetContests nacha(int records) {
    Input input =
        folder -> {
          Files.write(folder.resolve(LINES), NachaFile.lines(records));
          Files.createLink(folder.resolve(INPUT), folder.resolve(LINES));
          Files.writeString(folder.resolve(SCHEMA), Schema.parse("nacha").json());
        };
    String query = ENTRY_COLUMNS + " FROM lines WHERE starts_with(line, '6')";
    return new ParquetContests(records, input, query, "out.entry.parquet");
  }

  private Contest contest(String name, @Nullable Target target) {
    return race("parquet " + name).target(new Target.Small(MOST_SIZE, target));
  }

  private Contest toCsv(String name, Target target) {
    return new ParquetContests(records, input, query, "out.csv").race("csv " + name).target(target);
  }

  private Contest race(String name) {
    return new Contest(name, records)
        .add("DuckDB", Role.PEER, this::duckDb)
        .add("convert", Role.PLATEN, this::platen);
  }

  private Path ducks(Path folder) {
    return folder.resolve("duckdb" + ending);
  }

  private void prepare(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(SCHEMA))) {
      input.make(folder);
    }
  }

  private Figures duckDb(Path folder) throws Exception {
    prepare(folder);
    return Processes.best(records, () -> copy(folder)).withFile(ducks(folder));
  }

  private Figures copy(Path folder) throws SQLException {
    String sql =
        """
        COPY (WITH lines AS (FROM read_csv('%s', columns = {'line': 'VARCHAR'}, header = false,
          delim = '\t', quote = '', escape = '', auto_detect = false)) SELECT %s) TO '%s'"""
            .formatted(folder.resolve(LINES), query, ducks(folder));
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      long start = System.nanoTime();
      statement.execute(sql);
      return new Figures((double) (System.nanoTime() - start) / records, Double.NaN);
    }
  }

  private Figures platen(Path folder) throws Exception {
    prepare(folder);
    String platen = System.getProperty("platen.home") + "/bin/platen";
    var command =
        new ProcessBuilder(platen, "convert", "-s", SCHEMA, "-o", "out" + ending, INPUT)
            .directory(folder.toFile());
    command.environment().put("JAVA_OPTS", "-Xmx128m " + Processes.heapLog(folder));
    Processes.run(command, folder, records);
    if (!Files.exists(ducks(folder))) {
      copy(folder);
    }
    if (ending.equals(".csv")) {
      Contest.expect(
          "first other byte", Files.mismatch(folder.resolve(output), ducks(folder)), -1L);
    } else {
      Contest.expect("rows", digest(folder.resolve(output)), digest(ducks(folder)));
    }
    return Processes.best(records, () -> Processes.run(command, folder, records))
        .withFile(folder.resolve(output));
  }

  /** Of each row's number and the text of its values. */
  private static String digest(Path file) throws SQLException {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement();
        ResultSet result =
            statement.executeQuery(
                """
                SELECT count(*) || ' ' || sum(hash(concat_ws('|', *COLUMNS(*))))
                FROM read_parquet('%s', file_row_number = true)"""
                    .formatted(file))) {
      result.next();
      return result.getString(1);
    }
  }
}
