package io.platen.read;

import io.platen.control.Verdict;
import io.platen.internal.read.Selection;
import io.platen.internal.read.SourceReader;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a list of sources through one {@link Parser}, as one run of records and problems. */
public final class MultiFileReader implements Closeable {
  private final SourceReader reader;

  /** Reads every record. */
  public MultiFileReader(Schema schema, Parser parser, List<? extends Source> sources) {
    reader =
        new SourceReader(
            schema, parser, sources, Selection.ALL, Progress.START, System::currentTimeMillis);
  }

  /**
   * Refills the row with the next record, or else finds a {@link #problem} in its place.
   *
   * @return false after the last
   */
  public boolean next(Row row) throws IOException {
    return reader.next(row);
  }

  /** Why the last record is bad; null if it is good, and in the row. */
  public @Nullable Problem problem() {
    return reader.problem();
  }

  /** Whether the order and the totals are right in all sources so far. */
  public Verdict verdict() {
    return reader.verdict();
  }

  /** The position after the last record. */
  public Progress progress() {
    return reader.progress();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
