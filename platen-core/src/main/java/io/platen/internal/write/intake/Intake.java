package io.platen.internal.write.intake;

import io.platen.internal.convert.Batch;
import io.platen.internal.files.OrderedTasks;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.write.Target;
import io.platen.internal.write.record.RecordFormatter;
import io.platen.problem.Code;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Moves the records of JSON Lines and CSV sources to a target, and counts them. The output, the
 * problems and the point at which a policy stops are the same for any number of threads.
 */
public final class Intake {
  /** A batch with more bytes has a very long line, of which no two should be in memory at once. */
  private static final int HEAVY = 1 << 20;

  private static final long BYTES_A_FIELD = 100;
  private static final long BYTES_A_THREAD = 24 << 20;

  private final Schema schema;
  private final Target target;
  private final Policy policy;
  private final int threads;
  private final Row row;
  private final List<String> notices = new ArrayList<>();
  private long records;
  private long problems;

  public Intake(Schema schema, Target target, Policy policy, int threads) {
    this.schema = schema;
    this.target = target;
    this.policy = policy;
    this.threads = OrderedTasks.affordableThreads(threads, BYTES_A_THREAD);
    this.row = new Row(schema);
  }

  /** Takes one object from each line. */
  public void addJsonLines(Source source) throws IOException {
    add(new JsonRecords(schema, source));
  }

  /** Takes one record from each row under the column names. */
  public void addCsv(Source source, CsvHabits habits) throws IOException {
    add(new CsvRecords(schema, source, habits, notices::add));
  }

  private void add(TextRecords input) throws IOException {
    // One thread of them is this one. The others start with the first task.
    ExecutorService helpers = Executors.newFixedThreadPool(Math.max(1, threads - 1));
    try (RecordScanner scanner = input.scanner()) {
      new Run(input, scanner, threads > 1 ? helpers : Runnable::run).toEnd();
    } finally {
      helpers.shutdownNow();
    }
  }

  /** The way through one source. */
  private final class Run {
    private final TextRecords input;
    private final RecordScanner scanner;
    private final TextRecords.Filler filler;
    private final Target.Table table;
    private final OrderedTasks<Piece> pieces;
    private final Queue<Piece> spare = new ArrayDeque<>();

    Run(TextRecords input, RecordScanner scanner, Executor helpers) throws IOException {
      this.input = input;
      this.scanner = scanner;
      this.filler = input.newFiller(scanner.encoding());
      this.table = target.tables().get(0);
      this.pieces = new OrderedTasks<>(helpers, 2 * threads + 1, this::append);
    }

    void toEnd() throws IOException {
      // A short line may make a long record.
      int longest = schema.types().stream().mapToInt(RecordType::length).max().orElseThrow();
      int most = Math.max(1, Math.min(Batch.RECORDS, HEAVY / 2 / Math.max(1, longest)));
      // Each piece also has a row, and what fills it.
      long bulk =
          longest
              + BYTES_A_FIELD
                  * schema.types().stream().mapToLong(type -> type.leaves().size()).sum();
      for (boolean first = true, more = true; more; first = false) {
        Batch lines = spare.isEmpty() ? new Batch(scanner, first) : spare.element().lines().clear();
        try {
          more = lines.fill(scanner, most);
        } catch (IOException | RuntimeException e) {
          takeInTurn(lines);
          throw e;
        }
        if (more && records > 0 && lines.weight() + bulk < HEAVY && formatsRecordsAlone()) {
          Piece piece =
              spare.isEmpty()
                  ? new Piece(schema, input.newFiller(scanner.encoding()))
                  : spare.remove();
          TotalRows totals = totals();
          pieces.add(() -> piece.format(lines, totals));
        } else {
          takeInTurn(lines);
        }
      }
    }

    private boolean formatsRecordsAlone() {
      return table.formatter() instanceof RecordFormatter own && own.formatsRecordsAlone();
    }

    private @Nullable TotalRows totals() {
      TotalRows totals = input.totals();
      return totals == null || totals.areOver() ? null : totals;
    }

    private void append(Piece piece) throws IOException {
      int own = piece.appendTo(table, this::take);
      records += own;
      spare.add(piece);
    }

    private void takeInTurn(Batch lines) throws IOException {
      pieces.drain();
      // One of them may hold a very long line.
      spare.clear();
      for (int i = 0; i < lines.size(); i++) {
        take(lines, i);
      }
    }

    private void take(Batch lines, int index) throws IOException {
      Problem unframed = lines.problem(index);
      int from = lines.from(index);
      int to = lines.to(index);
      if (unframed != null) {
        report(unframed, unframed.raw());
      } else if (!filler.isBlank(lines.bytes(), from, to)) {
        lines.locate(index, row);
        if (filler.fill(lines, index, row) && isNoTotal() && target.write(row)) {
          records++;
        } else {
          report(row.problem(), Arrays.copyOfRange(lines.bytes(), from, to));
        }
      }
    }

    private boolean isNoTotal() {
      TotalRows totals = totals();
      return totals == null
          || !totals.is(row)
          || TextRecords.refuse(
              row,
              Code.BAD_INPUT,
              "the row looks like a total of those above it; remove it, or add --verbatim if it is a record");
    }
  }

  private void report(Problem found, byte[] raw) {
    boolean typed = found.code() != Code.UNKNOWN_TYPE && found.code() != Code.BAD_INPUT;
    policy.apply(
        new Problem(
            found.source(),
            found.offset(),
            found.line(),
            0,
            0,
            typed ? found.type() : null,
            found.field(),
            found.text(),
            found.code(),
            found.reason(),
            raw),
        ++problems);
  }

  /** What the user is to be told, though it is no problem: the titles that could be records. */
  public List<String> notices() {
    return List.copyOf(notices);
  }

  public long recordCount() {
    return records;
  }

  public long problemCount() {
    return problems;
  }
}
