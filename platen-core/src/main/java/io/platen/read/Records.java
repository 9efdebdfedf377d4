package io.platen.read;

import io.platen.control.Verdict;
import io.platen.group.RecordGroup;
import io.platen.internal.read.ObjectFeed;
import io.platen.internal.structure.Grouper;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The good records of a source as new objects, to be gone through once. Bad ones go to the policy,
 * which may throw a {@code ProblemException}; a failure to read is an {@link UncheckedIOException}.
 *
 * <p>Positions and bookmarks pass a record only once it has been handled: when {@link #read} or an
 * iterator's {@code next} has returned it, or the consumer of {@link #forEach} or a stream has
 * returned.
 */
public final class Records<T> implements Iterable<T>, Closeable {
  private final ObjectFeed<T> feed;
  private boolean iterated;

  /**
   * For {@code RecordReader}.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public Records(ObjectFeed<T> feed) {
    this.feed = feed;
  }

  /** As {@link #groups(String, int)}, with a limit of 10,000. */
  public Records<RecordGroup<T>> groups(String name) throws IOException {
    return groups(name, Grouper.DEFAULT_LIMIT);
  }

  /**
   * Reads each of the structure's groups of this name whole, in place of these records. A record
   * outside them comes as a group of its own, named after its type. Closing either closes both.
   *
   * @param limit each record of a group that has more becomes a problem
   */
  public Records<RecordGroup<T>> groups(String name, int limit) throws IOException {
    start();
    try {
      return new Records<>(feed.groups(name, limit));
    } catch (IllegalArgumentException e) {
      close();
      throw e;
    }
  }

  /** The next record; null at the end. */
  public @Nullable T read() throws IOException {
    return feed.next();
  }

  /** The next record, which is not yet handled. */
  private @Nullable T readAhead() {
    try {
      T value = feed.next();
      feed.hold(value != null);
      return value;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Iterator<T> iterator() {
    start();
    return new Iterator<>() {
      private @Nullable T ahead;

      @Override
      public boolean hasNext() {
        if (ahead == null) {
          ahead = readAhead();
        }
        return ahead != null;
      }

      @Override
      public T next() {
        T value = ahead == null ? readAhead() : ahead;
        if (value == null) {
          throw new NoSuchElementException();
        }
        ahead = null;
        feed.hold(false);
        return value;
      }

      @Override
      public void forEachRemaining(Consumer<? super T> action) {
        while (hasNext()) {
          action.accept(Objects.requireNonNull(ahead));
          next();
        }
      }
    };
  }

  @Override
  public void forEach(Consumer<? super T> action) {
    spliterator().forEachRemaining(action);
  }

  /** It does not split, since the parts would be read ahead of their consumers. */
  @Override
  public Spliterator<T> spliterator() {
    start();
    return new Spliterators.AbstractSpliterator<>(
        Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
      @Override
      public boolean tryAdvance(Consumer<? super T> action) {
        try {
          return feed.handleNext(action);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public void forEachRemaining(Consumer<? super T> action) {
        try {
          feed.forEach(action);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public @Nullable Spliterator<T> trySplit() {
        return null;
      }
    };
  }

  /** The records in file order. Closing the stream closes the source. */
  public Stream<T> stream() {
    return StreamSupport.stream(spliterator(), false)
        .onClose(
            () -> {
              try {
                close();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private void start() {
    if (iterated) {
      throw new IllegalStateException(
          "the records can be gone through once; open the source again");
    }
    iterated = true;
  }

  /** How many records were bad so far. */
  public long problemCount() {
    return feed.problemCount();
  }

  /** Whether the order and the totals are right; final once the last record has been read. */
  public Verdict verdict() {
    return feed.verdict();
  }

  /** The place after the last record that was handled. */
  public Position position() {
    return feed.position();
  }

  /** The same among several sources. */
  public Progress progress() {
    return feed.progress();
  }

  @Override
  public void close() throws IOException {
    feed.close();
  }
}
