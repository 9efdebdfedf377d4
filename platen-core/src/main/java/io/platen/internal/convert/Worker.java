package io.platen.internal.convert;

import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.RecordDecoder;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.SchemaParser;
import io.platen.internal.read.SourceWalk;
import io.platen.internal.read.WholeRecords;
import io.platen.problem.Problem;
import io.platen.read.Position;
import io.platen.row.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Reads the portions of one task after another into chunks. */
final class Worker<C> {
  /** A chunk is handed over once its problems hold about so many bytes. */
  private static final int PROBLEM_BYTES = 1 << 21;

  private final Collector<C> collector;
  private final SchemaParser parser;
  private final RecordDecoder decoder;
  private final Row row;
  private List<Chunk.Event> events = new ArrayList<>();
  private long problemBytes;
  private long step;
  private long good;

  Worker(ReadSettings settings, Collector<C> collector) {
    this.collector = collector;
    this.parser = new SchemaParser(settings.schema(), settings.fields());
    this.decoder = new RecordDecoder(settings.schema(), settings.fields());
    this.row = new Row(settings.schema());
  }

  /** A failure to read ends the task, and is held back until the records before it are out. */
  void run(Queue<Portion> task, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    while (!task.isEmpty()) {
      Throwable failure = read(task.remove(), out);
      if (failure != null) {
        events.add(new Chunk.Failed(collector.mark(), failure, step));
        break;
      }
    }
    handOver(true, out);
  }

  private @Nullable Throwable read(Portion portion, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    if (portion instanceof Portion.Unread file) {
      begin(file.source(), file.extent());
      return readSplit(file, out);
    } else if (portion instanceof Portion.Framed stream) {
      begin(stream.source(), stream.extent());
      readBatch(stream, out);
      return null;
    }
    return ((Portion.Failed) portion).cause();
  }

  private void begin(SourceWalk.Opened source, WholeRecords extent) throws IOException {
    good = 0;
    events.add(new Chunk.Began(collector.mark(), source, extent));
  }

  private @Nullable Throwable readSplit(Portion.Unread file, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    RecordScanner scanner;
    try (parser) {
      scanner = parser.open(file.source().source(), file.split()).scanner();
      while (parser.next(row)) {
        take(parser.problem(), scanner.linesPassed(), out);
      }
    } catch (IOException e) {
      return e;
    }
    end(scanner.position(), scanner.linesPassed(), file.isLast());
    return null;
  }

  private void readBatch(Portion.Framed stream, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    Batch batch = stream.batch();
    batch.prepare(decoder);
    for (int i = 0; i < batch.size(); i++) {
      take(batch.decode(i, decoder, row), 0, out);
    }
    if (stream.end() != null) {
      end(stream.end(), 0, stream.isLast());
    }
  }

  private void end(Position end, long lines, boolean endsSource) throws IOException {
    events.add(new Chunk.Ended(collector.mark(), end, lines, good, endsSource));
    step = 0;
  }

  private void take(@Nullable Problem problem, long line, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    if (problem == null && collector.add(row)) {
      good++;
    } else {
      Problem bad = problem == null ? row.problem() : problem;
      long ownLine = bad.line() == 0 ? line : 0;
      events.add(new Chunk.Bad(collector.mark(), bad, step, ownLine, problem == null));
      problemBytes += Batch.weightOf(bad);
    }
    step++;
    if (problemBytes > PROBLEM_BYTES || collector.isFull()) {
      handOver(false, out);
    }
  }

  private void handOver(boolean taskEnded, BlockingQueue<Chunk<C>> out)
      throws IOException, InterruptedException {
    out.put(new Chunk<>(collector.take(taskEnded), events, taskEnded));
    events = new ArrayList<>();
    problemBytes = 0;
  }
}
