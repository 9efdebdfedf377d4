package io.platen.internal.read;

import io.platen.control.Verdict;
import io.platen.group.RecordGroup;
import io.platen.read.Position;
import io.platen.read.Progress;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What stands behind {@code Records}: one object after another, and the place before or after. */
public interface ObjectFeed<T> extends Closeable {
  /** The next; null at the end. */
  @Nullable T next() throws IOException;

  /** Says whether the last object is yet to be handled, so that progress stays before it. */
  void hold(boolean held);

  /** Gives the next object to the action, and holds it until that returns; false at the end. */
  default boolean handleNext(Consumer<? super T> action) throws IOException {
    T value = next();
    if (value != null) {
      hold(true);
      action.accept(value);
      hold(false);
    }
    return value != null;
  }

  default void forEach(Consumer<? super T> action) throws IOException {
    while (handleNext(action)) {
      // Each is handled by now.
    }
  }

  /** The same records in whole groups. */
  ObjectFeed<RecordGroup<T>> groups(String name, int limit);

  long problemCount();

  Verdict verdict();

  Position position();

  Progress progress();
}
