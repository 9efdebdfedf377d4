package io.platen.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.benchmarks.Contest.Entry;
import io.platen.benchmarks.read.PublicFiles;
import io.platen.source.Folder;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the contests, and prints each one's rows as it ends. */
public final class Report {
  private static final String USAGE =
      """
      Usage: bin/benchmark [--list] [--forks=N] [--data=FOLDER] [PATTERN]
      Prints a table of each contender whose "contest: name" holds the regular expression.
      With no pattern it runs all, which takes about 30 minutes and 7 GB of temporary files.

        --list         Only name the contenders.
        --forks=N      Take each of JMH's figures from N JVMs (default 1).
        --data=FOLDER  Also read the public files, each in a folder with its schema and facts.json.
        --chart        Only draw the manual's chart again, from the tables on its page.

      The exit status is 1 if a contender failed or gave a wrong value.""";

  private final PrintStream out = new PrintStream(System.out, true, UTF_8);
  private final Table table = new Table();
  private Pattern wanted = Pattern.compile("");
  private boolean list;
  private int forks = 1;

  private Report() {}

  public static void main(String[] args) throws IOException {
    var report = new Report();
    for (String word : args) {
      String value = word.substring(word.indexOf('=') + 1);
      if (word.equals("--list")) {
        report.list = true;
      } else if (word.equals("--chart")) {
        Chart.redraw(Path.of(System.getProperty("platen.home")));
        return;
      } else if (word.matches("--forks=[1-9]\\d?")) {
        report.forks = Integer.parseInt(value);
      } else if (word.startsWith("--data=")) {
        System.setProperty(PublicFiles.FOLDER, value);
      } else if (word.startsWith("--")) {
        System.out.println(USAGE);
        System.exit(word.equals("--help") ? 0 : 2);
      } else {
        report.wanted = Pattern.compile(word);
      }
    }
    System.exit(report.print() ? 0 : 1);
  }

  private boolean print() throws IOException {
    if (!list) {
      out.println(Table.HEAD);
    }
    boolean sound = true;
    for (Contest contest : Contests.all()) {
      List<Entry> entries =
          contest.entries().stream().filter(e -> wanted.matcher(contest.id(e)).find()).toList();
      if (list) {
        entries.forEach(entry -> out.println(contest.id(entry)));
      } else {
        Map<Entry, Figures> results = measure(contest, entries);
        table.rows(contest, entries, results).forEach(out::println);
        sound &= results.size() == entries.size();
      }
    }
    return sound;
  }

  /** Leaves out those that fail, and says why on standard error. */
  private Map<Entry, Figures> measure(Contest contest, List<Entry> entries) throws IOException {
    Map<Entry, Figures> results = new HashMap<>();
    Path folder = Files.createTempDirectory("platen-benchmark");
    for (Entry entry : entries) {
      try {
        results.put(
            entry,
            entry.trial() instanceof Contest.Whole process
                ? process.measure(folder)
                : Race.measure(contest, entry, forks));
      } catch (Exception e) {
        System.err.println(contest.id(entry) + " failed:");
        e.printStackTrace(System.err);
      }
    }
    Folder.of(folder).delete("");
    return results;
  }
}
