package io.platen.read;

import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The reading of one source of a list: where it starts, and what is noted when it ends. */
record Visit(Source source, Position start, Bookmarks.@Nullable Opened bookmark) {
  /** {@code from} gives the overall counts and, unless there are bookmarks, the place. */
  static Visit of(
      Schema schema,
      List<? extends Source> sources,
      int index,
      Position from,
      @Nullable Bookmarks bookmarks,
      LongSupplier clock)
      throws IOException {
    Source source = sources.get(index);
    Bookmarks.Opened opened = bookmarks == null ? null : bookmarks.open(source, sources);
    Position start =
        Origins.timed(schema, opened == null ? from : opened.start(), clock.getAsLong());
    return new Visit(opened == null ? source : opened.source(), start, opened);
  }

  void end(Position reached, boolean unfinished) throws IOException {
    if (bookmark != null) {
      bookmark.moveTo(reached, unfinished);
    }
  }
}
