package io.platen.internal.convert;

import io.platen.internal.files.Closing;
import io.platen.internal.files.OrderedTasks;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.SchemaParser;
import io.platen.internal.read.SourceWalk;
import io.platen.problem.Problem;
import io.platen.read.Position;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the events of a {@link ParallelRead} in their order. It gives problems their lines, and
 * moves the bookmarks as far as the consumer has come.
 */
final class Tracker implements Closeable {
  private final ReadSettings settings;
  private final SourceWalk walk;
  private Chunk.@Nullable Began portion;
  private boolean sourceEnded = true;

  /** The place at which the current portion starts, and the steps that were handled after it. */
  private Position start;

  private long steps;

  // Reads those steps again where their place is asked for, and keeps up from then on.
  private final SchemaParser follower;
  private long followed = -1;
  private boolean closed;

  Tracker(ReadSettings settings, SourceWalk walk) {
    this.settings = settings;
    this.walk = walk;
    this.start = walk.nextStart();
    this.follower = new SchemaParser(settings.schema(), settings.fields());
  }

  /**
   * Takes an event, once all that came before it has been handled.
   *
   * @param problems handles one, and may throw to stop there
   */
  void accept(Chunk.Event event, Consumer<Problem> problems) throws IOException {
    if (event instanceof Chunk.Began began) {
      start = sourceEnded ? began.source().start() : start;
      sourceEnded = false;
      portion = began;
    } else if (event instanceof Chunk.Bad bad) {
      steps = bad.step();
      problems.accept(bad.ownLine() == 0 ? bad.problem() : onLine(bad.problem(), bad.ownLine()));
      steps = bad.step() + 1;
    } else if (event instanceof Chunk.Ended ended) {
      end(ended);
    } else if (event instanceof Chunk.Failed failed) {
      steps = failed.step();
      throw OrderedTasks.rethrown(failed.cause());
    }
  }

  private Problem onLine(Problem p, long ownLine) {
    long line = start.line() < 0 ? 0 : start.line() + ownLine;
    return new Problem(
        p.source(),
        p.offset(),
        line,
        p.column(),
        p.width(),
        p.type(),
        p.field(),
        p.text(),
        p.code(),
        p.reason(),
        p.raw());
  }

  private void end(Chunk.Ended ended) throws IOException {
    Chunk.Began done = Objects.requireNonNull(portion);
    Position end = ended.end();
    long line = end.line() >= 0 || start.line() < 0 ? end.line() : start.line() + ended.lines();
    // A split that lies within one long record has passed none.
    if (end.line() >= 0 || ended.lines() > 0) {
      start = new Position(end.offset(), line, end.framer(), end.sequence(), end.counts());
    }
    steps = 0;
    followed = -1;
    follower.close();
    if (ended.endsSource()) {
      sourceEnded = true;
      start = done.extent().settle(start);
      done.source().handledUpTo(start, done.extent().unfinished());
    }
  }

  /** Notes that one more good record has been handled. */
  void step() {
    steps++;
  }

  /** The index of the current source. */
  int source() {
    return portion == null ? settings.start().source() : portion.source().index();
  }

  /** The place after all that has been handled, but for its last so many records. */
  Position position(int back) throws IOException {
    long wanted = steps - back;
    if (portion == null || sourceEnded) {
      return start;
    } else if (wanted == 0) {
      return portion.extent().settle(start);
    }
    if (followed < 0 || followed > wanted || closed) {
      follower.open(portion.source().source(), portion.extent().split().after(start));
      followed = 0;
    }
    while (followed < wanted && follower.scanner().next()) {
      followed++;
    }
    if (closed) {
      follower.close();
    }
    return portion.extent().settle(follower.position());
  }

  /** Moves the bookmark of a source that is left before its end. */
  void stop(int back) throws IOException {
    if (portion != null && !sourceEnded && portion.source().bookmark() != null) {
      portion.source().handledUpTo(position(back), false);
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    Closing.all(List.of(follower, walk));
  }
}
