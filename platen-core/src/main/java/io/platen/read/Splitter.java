package io.platen.read;

import io.platen.internal.layout.Autofill;
import io.platen.internal.read.Origins;
import io.platen.internal.read.RecordCounts;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.SplitMethod;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a source into splits that can be read in any order, and together give what one read would.
 * Where a split can find its own first record this reads nothing; otherwise it {@linkplain #scans
 * scans} the source. A source of unknown size, such as a compressed one, is one split.
 */
public final class Splitter implements Closeable {
  private final Schema schema;
  private final Source source;
  private final long blockSize;
  private final long size;
  private final boolean rough;
  private @Nullable Split rest;
  private @Nullable RecordScanner scanner;

  /** Cuts about every {@code blockSize} bytes. */
  public Splitter(Schema schema, Source source, long blockSize) throws IOException {
    this(schema, source, blockSize, Split.WHOLE);
  }

  /** Continues from the {@link #rest} of an earlier splitter. */
  public Splitter(Schema schema, Source source, long blockSize, Split rest) throws IOException {
    if (blockSize < 1) {
      throw new IllegalArgumentException("the block size must be at least 1: " + blockSize);
    }
    this.schema = schema;
    this.source = source;
    this.blockSize = blockSize;
    this.size = Math.min(source.size(), rest.end());
    this.rough = !scans(schema);
    Position start = rest.exact();
    this.rest =
        start == null ? rest : rest.after(Origins.timed(schema, start, System.currentTimeMillis()));
  }

  /** Whether a schema's records can only be found by reading a source from its start. */
  public static boolean scans(Schema schema) {
    return SplitMethod.of(schema) == SplitMethod.SEQUENTIAL;
  }

  /** Whether a schema has states or a structure, so that a source has a verdict that may fail. */
  public static boolean checksOrder(Schema schema) {
    return schema.layout().sequence().matters();
  }

  /** Whether a source's first split depends on the sources before it: see {@link #following}. */
  public static boolean linksSources(Schema schema) {
    Set<Autofill> autofills = schema.layout().autofills();
    return !autofills.isEmpty() && autofills.stream().anyMatch(Autofill::spansSources);
  }

  /**
   * Given a source's last split, returns a split that covers all of the next source. If autofilled
   * counters continue from one source to the next, this scans the given split to count its records.
   */
  public static Split following(Schema schema, Source source, Split last) throws IOException {
    if (!linksSources(schema)) {
      return Split.WHOLE;
    }
    try (var rest = RecordScanner.open(schema, source, last)) {
      return Split.from(RecordCounts.nextSource(rest.toEnd()));
    }
  }

  /** The next split; null after the last. Even an empty source has one. */
  public @Nullable Split next() throws IOException {
    Split whole = rest;
    if (whole == null || size < 0 || size - whole.start() <= blockSize) {
      rest = null;
      return whole;
    }
    long target = whole.start() + blockSize;
    rest = rough ? new Split(target, whole.end(), null) : scanTo(whole, target);
    return rest == null ? whole : new Split(whole.start(), rest.start(), whole.exact());
  }

  private @Nullable Split scanTo(Split whole, long target) throws IOException {
    if (scanner == null) {
      scanner = RecordScanner.open(schema, source, whole);
    }
    while (scanner.next()) {
      if (scanner.nextOffset() >= target && !scanner.hasFindings()) {
        return scanner.nextOffset() < size ? whole.after(scanner.position()) : null;
      }
    }
    return null;
  }

  /** The part of the source that {@link #next} has not returned yet; null if there is none. */
  public @Nullable Split rest() {
    return rest;
  }

  @Override
  public void close() throws IOException {
    if (scanner != null) {
      scanner.close();
    }
  }
}
