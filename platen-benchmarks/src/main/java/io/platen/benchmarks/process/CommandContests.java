package io.platen.benchmarks.process;

import static java.util.stream.Collectors.joining;

import io.platen.benchmarks.Contest;
import io.platen.benchmarks.Contest.Role;
import io.platen.benchmarks.Target;
import io.platen.benchmarks.data.Column;
import io.platen.benchmarks.data.Workload;
import io.platen.benchmarks.data.Workloads;
import io.platen.benchmarks.process.ShellContest.Input;
import io.platen.benchmarks.process.ShellContest.Result;
import io.platen.schema.FieldType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The command in a heap of 128 MB, beside mawk, which only cuts and trims the same columns or pads
 * them, and beside gzip.
 */
public final class CommandContests {
  private static final String CSV = "convert --to csv";

  private final Workload workload;
  private final ShellContest contest;
  private final Input text;

  private CommandContests(String name, Workload workload, int copies) {
    this.workload = workload;
    this.contest = new ShellContest(name, workload, copies);
    this.text = file("in", "", this::records);
  }

  public static List<Contest> all() {
    Workload ad = Workloads.ad();
    Workload wide = Workloads.wide();
    return List.of(
        new CommandContests("1 GB of ad", ad, 704).large(true),
        new CommandContests("1 GB of wide", wide, 100).large(false),
        new CommandContests("100 MB of ad in gzip", ad, 70).fromGzip(),
        new CommandContests("200 MB of ad to gzip", ad, 140).toGzip(),
        new CommandContests("guess 200 MB of wide", wide, 20).guess(),
        new CommandContests("100 records", ad.small(), 1).files(),
        new CommandContests("10,000 files of 100 records", ad.small(), 10_000).files(),
        new CommandContests("write 0.8 GB of ad", ad, 564).write(),
        new CommandContests("write 0.8 GB of wide", wide, 80).write());
  }

  private Contest large(boolean allWays) {
    platen(CSV, "in", text, new Result(this::csv)).target(Target.times(5));
    if (allWays) {
      platen(CSV + " --threads 1", "in", text, new Result(this::csv));
      platen("convert --to jsonl", "in", text, copiesOf(workload::jsonLines));
    }
    return contest.add("mawk", Role.PEER, "mawk '" + cutter() + "' in", text, copiesOf(this::cut));
  }

  private Contest fromGzip() {
    Input input = file("in.gz", "", this::records);
    platen(CSV, "in.gz", input, new Result(this::csv));
    String pipe = "gzip -dc in.gz | mawk '" + cutter() + "'";
    return contest.add("gzip -dc into mawk", Role.PEER, pipe, input, copiesOf(this::cut));
  }

  private Contest toGzip() {
    var unpacked = new Result(this::csv, "gzip -dc out.csv.gz");
    platen("convert --output out.csv.gz", "in", text, unpacked).target(Target.times(2));
    String pipe = line(CSV, "in") + " | gzip > out.csv.gz";
    return contest.add("convert into gzip", Role.PEER, pipe, text, unpacked);
  }

  /** Fields that touch cannot be told apart, but the guess must read each record whole. */
  private Contest guess() {
    platen(CSV, "in", text, new Result(this::csv));
    String values = "\"$PLATEN\" " + CSV + " --schema guessed.json in | tail -n +2 | tr -d ' ,'";
    IntFunction<Fingerprint> joined =
        copies -> Fingerprint.of(records().stream().map(r -> r.replace(" ", "")).toList(), copies);
    var found = new Result(joined, values);
    return contest
        .add("guess", Role.PLATEN, "\"$PLATEN\" guess in > guessed.json 2> doubts", text, found)
        .target(new Target.Faster(0.33, CSV));
  }

  private Contest files() {
    Input input =
        (folder, copies) -> {
          Path files = Files.createDirectories(folder.resolve("in"));
          List<String> lines = records();
          for (int i = 0; i < copies; i++) {
            Processes.repeat(files.resolve(i + ".txt"), "", lines, 1);
          }
        };
    platen(CSV, "in", input, new Result(this::csv));
    return contest.add(
        "mawk", Role.PEER, "mawk '" + cutter() + "' in/*", input, copiesOf(this::cut));
  }

  private Contest write() {
    Input csv = file("in.csv", workload.csvHeader() + "\n", workload::csv);
    Input json = file("in.jsonl", "", workload::jsonLines);
    platen("write --from csv", "in.csv", csv, copiesOf(this::records)).target(Target.times(2));
    platen("write --from jsonl", "in.jsonl", json, copiesOf(this::records)).target(Target.times(2));
    String pad = "mawk -F, '" + padder() + "' in.csv";
    return contest.add("mawk, from CSV", Role.PEER, pad, csv, copiesOf(this::padded));
  }

  private static Input file(String name, String title, Supplier<List<String>> lines) {
    return (folder, copies) -> Processes.repeat(folder.resolve(name), title, lines.get(), copies);
  }

  private static Result copiesOf(Supplier<List<String>> lines) {
    return new Result(copies -> Fingerprint.of(lines.get(), copies));
  }

  private List<String> records() {
    return workload.sample(workload.records()).lines();
  }

  private Fingerprint csv(int copies) {
    return Fingerprint.of(workload.csv(), copies).plus(Fingerprint.ofLine(workload.csvHeader()));
  }

  private List<String> cut() {
    return workload.lines((c, value) -> isTrimmed(c) ? c.unpadded(value) : c.spell(value), "", "");
  }

  private static boolean isTrimmed(Column column) {
    return column.width() > 1 && column.type() != FieldType.DATE && column.padding() != '0';
  }

  /** Trims each column on its padded side alone, and not at all where its values always fill it. */
  private String cutter() {
    var cuts = new StringBuilder();
    int start = 1;
    for (Column column : workload.columns()) {
      cuts.append(column.name() + "=substr($0," + start + "," + column.width() + ");");
      if (isTrimmed(column)) {
        String padding = column.right() ? "^" + column.padding() + "+" : column.padding() + "+$";
        cuts.append("sub(/" + padding + "/,\"\"," + column.name() + ");");
      }
      start += column.width();
    }
    return "BEGIN{OFS=\",\"}{" + cuts + "print " + workload.csvHeader() + "}";
  }

  /** Pads with blanks, and checks and respells nothing. */
  private String padder() {
    String cells =
        IntStream.rangeClosed(1, workload.columns().size())
            .mapToObj(i -> ",$" + i)
            .collect(joining());
    return "NR>1{printf \"" + padding() + "\\n\"" + cells + "}";
  }

  private String padding() {
    return workload.columns().stream()
        .map(c -> (c.right() ? "%" : "%-") + c.width() + "s")
        .collect(joining());
  }

  private List<String> padded() {
    String format = padding();
    return workload.csv().stream()
        .map(row -> format.formatted((Object[]) row.split(",", -1)))
        .toList();
  }

  private static String line(String words, String file) {
    return "\"$PLATEN\" " + words + " --schema schema.json " + file;
  }

  private Contest platen(String words, String file, Input input, Result result) {
    return contest.add(words, Role.PLATEN, line(words, file), input, result);
  }
}
