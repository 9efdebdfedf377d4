package io.platen.internal.read;

import io.platen.group.RecordGroup;
import io.platen.internal.bind.Binder;
import io.platen.row.Row;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Objects that are made in the caller's thread. */
public final class BoundRecords<T> extends SequentialFeed<T> {
  private final Binder<? extends T>[] binders;
  private final SourceReader reader;

  /** {@code binders} has one for each of the schema's types, in order. */
  @SuppressWarnings("unchecked") // The array holds just what the list does.
  public BoundRecords(RowFeed rows, List<? extends Binder<? extends T>> binders) {
    super(rows);
    this.reader = rows.reader();
    this.binders = (Binder<? extends T>[]) binders.toArray(Binder<?>[]::new);
  }

  @Override
  public @Nullable T next() throws IOException {
    return next(reader, rows.row());
  }

  /**
   * Making an object ends in a memory fence, after which each field on the way to the next record
   * is loaded in turn. Local variables shorten that way.
   */
  @Override
  public void forEach(Consumer<? super T> action) throws IOException {
    SourceReader from = reader;
    Row row = rows.row();
    T value;
    while ((value = next(from, row)) != null) {
      from.holdLast(true);
      action.accept(value);
    }
  }

  private @Nullable T next(SourceReader from, Row row) throws IOException {
    while (rows.next(from, row)) {
      T value = binders[row.type().index()].bind(row);
      if (value != null) {
        return value;
      }
      rows.reject();
    }
    return null;
  }

  @Override
  public void hold(boolean held) {
    reader.holdLast(held);
  }

  @Override
  public ObjectFeed<RecordGroup<T>> groups(String name, int limit) {
    return new WholeGroups<>(rows, List.of(binders), Set.of(name), limit);
  }
}
