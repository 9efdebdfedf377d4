package io.platen.read;

import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scanners of a list of sources, one after another, for those who decode on their own.
 *
 * @hidden
 */
public final class Scanners {
  private record Current(Visit visit, Stretch stretch, RecordScanner scanner) {}

  private final Schema schema;
  private final List<? extends Source> sources;
  private final @Nullable Bookmarks bookmarks;
  private @Nullable Current current;
  private int index;

  /** With bookmarks, it gives only what is new, and moves them on. */
  public Scanners(Schema schema, List<? extends Source> sources, @Nullable Bookmarks bookmarks) {
    this.schema = schema;
    this.sources = List.copyOf(sources);
    this.bookmarks = bookmarks;
  }

  /**
   * The next; null after the last. The caller has read the one before to its end, and closed it.
   */
  public @Nullable RecordScanner next() throws IOException {
    Position from = Position.START;
    if (current != null) {
      Position reached = current.stretch().settle(current.scanner().position());
      current.visit().end(reached, current.stretch().unfinished());
      from = reached.nextSource();
      current = null;
    }
    if (index == sources.size()) {
      return null;
    }
    Visit visit = Visit.of(schema, sources, index++, from, bookmarks, System::currentTimeMillis);
    Stretch stretch = Stretch.of(schema, visit.source(), visit.start());
    current =
        new Current(visit, stretch, RecordScanner.open(schema, visit.source(), stretch.split()));
    return current.scanner();
  }
}
