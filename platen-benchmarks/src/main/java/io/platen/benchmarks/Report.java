package io.platen.benchmarks;

import io.platen.benchmarks.command.CommandRace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the contests, and prints a table in Markdown. */
public final class Report {
  private static final String USAGE =
      """
      Usage: bin/benchmark [--list] [--forks=N] [PATTERN]
      Runs each contender whose "contest: name" holds the regular expression; by default, all.

             bin/benchmark --command
      Times whole runs of the command.""";

  private record Figures(double nanos, double bytes) {}

  private Report() {}

  public static void main(String[] args) throws Exception {
    List<String> words = List.of(args);
    if (words.contains("--help")) {
      System.out.println(USAGE);
      return;
    } else if (words.contains("--command")) {
      CommandRace.run();
      return;
    }
    Pattern wanted =
        Pattern.compile(
            words.stream().filter(word -> !word.startsWith("--")).findFirst().orElse(""));
    int forks =
        words.stream()
            .filter(word -> word.startsWith("--forks="))
            .mapToInt(word -> Integer.parseInt(word.substring(8)))
            .findFirst()
            .orElse(1);
    System.out.println(
        "| Contest | Contender | ns a record | Bytes allocated | Times the fastest peer |");
    System.out.println("|---|---|--:|--:|--:|");
    for (Contest contest : Contests.all()) {
      Map<Contest.Entry, Figures> results = new LinkedHashMap<>();
      for (Contest.Entry entry : contest.entries()) {
        String id = Contests.id(contest, entry);
        if (wanted.matcher(id).find() && words.contains("--list")) {
          System.out.println("| " + contest.name() + " | " + entry.name() + " | | | |");
        } else if (wanted.matcher(id).find()) {
          results.put(entry, measure(id, forks, contest.records()));
        }
      }
      print(contest, results);
    }
  }

  private static Figures measure(String id, int forks, int records) throws RunnerException {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(Race.class.getName())
                    .param("id", id)
                    .forks(forks)
                    .operationsPerInvocation(records)
                    .jvmArgsAppend("-Xms1g", "-Xmx1g")
                    .warmupIterations(4)
                    .warmupTime(TimeValue.milliseconds(600))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.milliseconds(300))
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Figures(
        result.getPrimaryResult().getStatistics().getPercentile(50),
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
            .getStatistics()
            .getPercentile(50));
  }

  private static void print(Contest contest, Map<Contest.Entry, Figures> results) {
    double peer =
        results.entrySet().stream()
            .filter(result -> result.getKey().role() == Contest.Role.PEER)
            .mapToDouble(result -> result.getValue().nanos())
            .min()
            .orElse(0);
    results.forEach(
        (entry, figures) -> {
          boolean compared = entry.role() == Contest.Role.PLATEN && peer > 0;
          String ratio =
              compared ? String.format(Locale.ROOT, "**%.1f**", peer / figures.nanos()) : "";
          System.out.printf(
              Locale.ROOT,
              "| %s | %s | %,.0f | %,.0f | %s |%n",
              contest.name(),
              entry.name(),
              figures.nanos(),
              figures.bytes(),
              ratio);
        });
  }
}
