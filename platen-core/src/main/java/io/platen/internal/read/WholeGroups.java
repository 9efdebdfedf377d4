package io.platen.internal.read;

import io.platen.group.RecordGroup;
import io.platen.internal.bind.Binder;
import io.platen.internal.structure.Grouper;
import io.platen.problem.Problem;
import io.platen.read.Progress;
import io.platen.row.Row;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads groups whole. A record outside them comes as a group of its own, named after its type.
 * Progress stays before the first record of the earliest group that has not been handled.
 */
final class WholeGroups<T> extends SequentialFeed<RecordGroup<T>> {
  private record Ready<T>(RecordGroup<T> group, Progress start) {}

  private final SourceReader reader;
  private final List<? extends Binder<? extends T>> binders;
  private final Queue<Ready<T>> ready = new ArrayDeque<>();
  private final Grouper<T> grouper;
  private Progress openStart = Progress.START;
  private Progress lastStart = Progress.START;
  private long begun;

  WholeGroups(
      RowFeed rows, List<? extends Binder<? extends T>> binders, Set<String> names, int limit) {
    super(rows);
    this.reader = rows.reader();
    this.binders = binders;
    this.grouper =
        new Grouper<>(
            rows.row().schema(),
            names,
            limit,
            group -> ready.add(new Ready<>(group, openStart)),
            this::report);
  }

  @Override
  public @Nullable RecordGroup<T> next() throws IOException {
    hold(false);
    Row row = rows.row();
    while (ready.isEmpty()) {
      if (!reader.next(row)) {
        grouper.flush();
        break;
      }
      take(row);
      settle();
    }
    Ready<T> next = ready.poll();
    lastStart = next == null ? lastStart : next.start();
    hold(false);
    return next == null ? null : next.group();
  }

  private void take(Row row) {
    Problem problem = reader.problem();
    T value = problem == null ? binders.get(row.type().index()).bind(row) : null;
    if (value != null) {
      if (!grouper.offer(reader.nesting(), row, value)) {
        var alone = new RecordGroup<>(row.type().name(), null, null, List.of(value), List.of(), 0);
        ready.add(new Ready<>(alone, reader.beforeLast()));
      }
      return;
    }
    if (problem == null || !problem.code().failsFile()) {
      grouper.offerBad(reader.nesting());
    } else {
      grouper.offerFinding(reader.nesting());
    }
    if (problem == null) {
      reader.reject();
    }
    report(problem == null ? row.problem() : problem);
  }

  private void report(Problem problem) {
    settle();
    rows.report(problem);
  }

  /** Notes where a group that has just begun starts. */
  private void settle() {
    if (begun != grouper.begun()) {
      begun = grouper.begun();
      openStart = reader.beforeLast();
    }
    hold(false);
  }

  @Override
  public void hold(boolean held) {
    Ready<T> first = ready.peek();
    reader.holdFrom(
        held ? lastStart : first != null ? first.start() : grouper.isOpen() ? openStart : null);
  }

  @Override
  public ObjectFeed<RecordGroup<RecordGroup<T>>> groups(String name, int limit) {
    throw new IllegalStateException("the records are read in groups already");
  }
}
