package io.platen.apex;

import io.platen.problem.Problem;
import java.time.Instant;

/**
 * What a reader finds, on one stream and so in order. Each file, or member of an archive, gives a
 * {@link Start}, its records and problems, and an {@link End}.
 */
public sealed interface FileEvent {
  /**
   * A file begins. For a member of an archive, every value but the name describes the whole
   * archive.
   *
   * @param size in bytes, as it is stored
   * @param digest the SHA-256 of the stored bytes, in hex; empty unless the reader watches
   */
  record Start(String source, long size, Instant modified, String digest) implements FileEvent {}

  /**
   * A good record, or a whole group.
   *
   * @param type the name of the record's type, or of the group
   * @param value an object of the type's class, a map, or a {@code RecordGroup}
   */
  record Data(String type, Object value) implements FileEvent {}

  /** A bad record, a problem of order or totals, or a failure that ends the reading of the file. */
  record Rejected(Problem problem) implements FileEvent {}

  /** The last event of a file. */
  record End(FileVerdict verdict) implements FileEvent {}
}
