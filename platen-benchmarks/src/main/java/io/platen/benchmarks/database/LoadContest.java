package io.platen.benchmarks.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Figures;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.parquet.Layouts;
import io.platen.benchmarks.process.Processes;
import io.platen.source.Folder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * {@code platen load} of a fixed-width file beside psql's {@code \copy} of the same records as
 * ready CSV. Each is a whole process, with a new server on this machine, and fills an empty table
 * that has no index. Both must leave the same rows.
 */
public final class LoadContest {
  private static final int RECORDS = 5_000_000;
  private static final String TABLE =
      """
      DROP TABLE IF EXISTS t, platen_loads;
      CREATE TABLE t (f0 VARCHAR(9), f1 VARCHAR(16), f2 INTEGER, f3 DATE, f4 NUMERIC(12,2), f5 VARCHAR(27));
      CHECKPOINT""";

  private final String home = System.getProperty("platen.home");
  private final String password = UUID.randomUUID().toString();
  private final Path folder;
  private final String port;

  private LoadContest(Path folder) throws IOException {
    this.folder = folder;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = Integer.toString(free.getLocalPort());
    }
  }

  public static Contest create() {
    return new Contest("postgres 0.4 GB of 6 fields", RECORDS)
        .add("psql's \\copy", Role.PEER, folder -> new LoadContest(folder).copy())
        .add("load", Role.PLATEN, folder -> new LoadContest(folder).load())
        .target(Target.times(0.8));
  }

  private Figures copy() throws Exception {
    return measure(psql("\\copy t FROM 'in.csv' (FORMAT csv, HEADER)"));
  }

  private Figures load() throws Exception {
    String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    ProcessBuilder load = platen("load", "--url", url, "--user", "loader", "--table", "t");
    load.environment().put("JAVA_OPTS", "-Xmx128m " + Processes.heapLog(folder));
    return measure(load);
  }

  private Figures measure(ProcessBuilder contender) throws Exception {
    if (!Files.exists(folder.resolve("in.csv"))) {
      Layouts.narrow().writeText(folder.resolve("in"), RECORDS);
      Files.writeString(folder.resolve("schema.json"), Layouts.narrow().schema(false));
      output(platen("convert", "--output", "in.csv"));
    }
    // Not in the contest's folder, which the server's user may not enter.
    Path data = Files.createTempDirectory("platen-postgres");
    Process server =
        command("sh", home + "/platen-jdbc/src/test/sh/postgres", data.toString(), port)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("server.log").toFile())
            .start();
    try {
      while (psql("SELECT 1").start().waitFor() != 0) {
        if (!server.isAlive()) {
          throw new IOException(Files.readString(folder.resolve("server.log")));
        }
        Thread.sleep(200);
      }
      Figures figures =
          Processes.best(
              RECORDS,
              () -> {
                output(psql(TABLE));
                return Processes.run(contender, folder, RECORDS);
              });
      compareRows();
      return figures;
    } finally {
      server.destroy();
      server.waitFor();
      Folder.of(data).delete("");
    }
  }

  private void compareRows() throws IOException, InterruptedException {
    String rows = output(psql("SELECT count(*), sum(hash_record(t)) FROM t"));
    Contest.expect("rows", rows.split("\\|", -1)[0], Integer.toString(RECORDS));
    Path first = folder.resolve("rows");
    if (Files.exists(first)) {
      Contest.expect("values", rows, Files.readString(first));
    }
    Files.writeString(first, rows);
  }

  private ProcessBuilder platen(String... arguments) {
    ProcessBuilder platen = command(home + "/bin/platen");
    platen.command().addAll(List.of(arguments));
    platen.command().addAll(List.of("--schema", "schema.json", "in"));
    return platen;
  }

  private ProcessBuilder psql(String sql) {
    return command(
        "psql", "-XAtq", "-h", "127.0.0.1", "-p", port, "-U", "loader", "-c", sql, "postgres");
  }

  private ProcessBuilder command(String... words) {
    var command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().putAll(Map.of("PGPASSWORD", password, "PLATEN_DB_PASSWORD", password));
    return command;
  }

  private static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    Contest.expect(printed + "exit status", process.waitFor(), 0);
    return printed;
  }
}
