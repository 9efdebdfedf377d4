package io.platen.internal.convert;

import io.platen.control.Verdict;
import io.platen.group.RecordGroup;
import io.platen.internal.bind.Binder;
import io.platen.internal.read.ObjectFeed;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.SourceReader;
import io.platen.internal.read.SourceWalk;
import io.platen.problem.Policy;
import io.platen.read.Position;
import io.platen.read.Progress;
import io.platen.row.Row;
import io.platen.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects that are made on several threads, and handed over in file order. */
public final class ParallelRecords<T> implements ObjectFeed<T> {
  /** Its objects are still in the cache when the consumer gets them. */
  private static final int TASK = 1 << 18;

  private static final int FULL = 1 << 14;

  private final Policy policy;
  private final Tracker tracker;
  private final ParallelRead<List<T>> read;
  private Chunk<List<T>> chunk = new Chunk<>(List.of(), List.of(), false);
  private int nextObject;
  private int nextEvent;
  private boolean held;
  private boolean closed;
  private long problems;
  private long inSource;
  private long overall;

  /** Whether a read gives the same in this way as on one thread. */
  public static boolean suits(ReadSettings settings, List<? extends Source> sources)
      throws IOException {
    // A class that refuses a header makes its children problems, which a split would not know.
    if (settings.threads() == 1
        || !settings.allowsSplits()
        || settings.schema().layout().sequence().matters()) {
      return false;
    }
    for (Source source : sources) {
      // A position is found by reading a few records again.
      if (source.stamp() == null && source.size() < 0) {
        return false;
      }
    }
    return true;
  }

  /** {@code binders} has one for each of the schema's types, in order. */
  public ParallelRecords(
      ReadSettings settings,
      List<? extends Source> sources,
      List<? extends Binder<? extends T>> binders,
      Policy policy) {
    this.policy = policy;
    this.inSource = settings.start().inSource();
    this.overall = settings.start().overall();
    SourceWalk walk = settings.walk(sources);
    tracker = new Tracker(settings, walk);
    read = new ParallelRead<>(settings, walk, TASK, () -> new Binding<T>(binders));
  }

  @Override
  public @Nullable T next() throws IOException {
    held = false;
    while (!closed) {
      boolean eventDue =
          nextEvent < chunk.events().size() && chunk.events().get(nextEvent).mark() == nextObject;
      if (eventDue) {
        accept(chunk.events().get(nextEvent++));
      } else if (nextObject < chunk.result().size()) {
        tracker.step();
        count();
        return chunk.result().get(nextObject++);
      } else {
        Chunk<List<T>> next = read.next();
        if (next == null) {
          return null;
        }
        chunk = next;
        nextObject = 0;
        nextEvent = 0;
      }
    }
    throw new IOException("the reader is closed");
  }

  private void accept(Chunk.Event event) throws IOException {
    if (event instanceof Chunk.Began began && began.source().index() != tracker.source()) {
      inSource = 0;
    } else if (event instanceof Chunk.Failed) {
      // Nothing after it may be handed over, should the caller go on.
      nextEvent--;
    }
    tracker.accept(
        event,
        problem -> {
          tracker.step();
          count();
          held = true;
          policy.apply(problem, ++problems);
          held = false;
        });
  }

  private void count() {
    inSource++;
    overall++;
  }

  @Override
  public void hold(boolean value) {
    held = value;
  }

  @Override
  public ObjectFeed<RecordGroup<T>> groups(String name, int limit) {
    throw new IllegalArgumentException("the schema has no \"structure\", and so no groups");
  }

  @Override
  public long problemCount() {
    return problems;
  }

  @Override
  public Verdict verdict() {
    return Verdict.PASSED;
  }

  @Override
  public Position position() {
    return SourceReader.inFirstSource(progress());
  }

  @Override
  public Progress progress() {
    int back = held ? 1 : 0;
    try {
      return new Progress(
          tracker.source(), tracker.position(back), inSource - back, overall - back);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    try (tracker;
        read) {
      tracker.stop(held ? 1 : 0);
    }
  }

  private static final class Binding<T> implements Collector<List<T>> {
    private final List<? extends Binder<? extends T>> binders;
    private List<T> objects = new ArrayList<>();

    Binding(List<? extends Binder<? extends T>> binders) {
      this.binders = binders;
    }

    @Override
    public boolean add(Row row) {
      T value = binders.get(row.type().index()).bind(row);
      return value != null && objects.add(value);
    }

    @Override
    public int mark() {
      return objects.size();
    }

    @Override
    public boolean isFull() {
      return objects.size() == FULL;
    }

    @Override
    public List<T> take(boolean taskEnded) {
      List<T> taken = objects;
      objects = new ArrayList<>(taken.size());
      return taken;
    }
  }
}
