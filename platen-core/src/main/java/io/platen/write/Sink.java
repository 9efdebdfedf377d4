package io.platen.write;

import io.platen.internal.bind.Unbinder;
import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.Target;
import io.platen.internal.write.record.Unwritten;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Takes records for one target. A record that cannot be written goes to the policy, which may throw
 * a {@link ProblemException}. One thread at a time may use it.
 *
 * <p>{@link #finish} completes the target. {@code close} does not, since it cannot know whether
 * your code failed. Closing without {@code finish} removes any unfinished file.
 */
public final class Sink implements Closeable {
  private final Target target;
  private final Unbinder unbinder;
  private final Policy policy;
  private final String name;
  private final Row row;
  private long records;
  private long problems;
  private boolean sound = true;
  private boolean closed;

  /**
   * {@code name} is what a problem gives as its source.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public Sink(Schema schema, Target target, Unbinder unbinder, Policy policy, String name) {
    this.target = target;
    this.unbinder = unbinder;
    this.policy = policy;
    this.name = name;
    this.row = new Row(schema);
  }

  /**
   * Writes a Java record, a POJO, a map or the object of a whole group; false if a record was bad
   * and the policy continued.
   */
  public boolean write(Object value) throws IOException {
    enter();
    if (unbinder.isGroup(value)) {
      boolean whole = unbinder.unbindGroup(value, row, this::writePart);
      sound = true;
      return whole;
    }
    return leave(unbinder.unbind(value, row) && target.write(row), row, value);
  }

  private boolean writePart(Row part, Object value) throws IOException {
    boolean written = leave(!part.cells().failed() && target.write(part), part, value);
    enter();
    return written;
  }

  /** Writes a row whose schema has the same text, such as a cursor's. */
  public boolean writeRow(Row given) throws IOException {
    if (!given.schema().json().equals(row.schema().json())) {
      throw new IllegalArgumentException("the row is of another Schema than the writer");
    }
    enter();
    return leave(target.write(given), given, null);
  }

  public void writeAll(Iterable<?> values) throws IOException {
    boolean whole = false;
    try {
      for (Object value : values) {
        write(value);
      }
      whole = true;
    } finally {
      sound &= whole;
    }
  }

  private void enter() {
    if (closed || !sound) {
      throw new IllegalStateException(name + (closed ? " is closed" : " has failed"));
    }
    sound = false;
  }

  private boolean leave(boolean written, Row culprit, @Nullable Object value) {
    if (written) {
      records++;
    } else {
      problems++;
      policy.apply(Unwritten.problem(placed(culprit), value), problems);
    }
    sound = true;
    return written;
  }

  /** A record that came from no source is known by its number. */
  private Row placed(Row culprit) {
    if (culprit.source().isEmpty() || culprit.source().equals(name)) {
      culprit.locate(name, -1, records + problems);
    }
    return culprit;
  }

  /** How many records were written so far. */
  public long recordCount() {
    return records;
  }

  public long problemCount() {
    return problems;
  }

  /** Hands what was written so far to the stream or the unfinished file. */
  public void flush() throws IOException {
    enter();
    target.flush();
    sound = true;
  }

  /**
   * Flushes, and gives all that {@code RecordWriter.resume} needs to continue from here.
   *
   * @throws IllegalStateException unless it writes to a stream, in a format that can be continued
   */
  public String state() throws IOException {
    flush();
    String state = target instanceof StreamTarget stream ? stream.state() : null;
    if (state == null) {
      throw new IllegalStateException(
          "only a stream of flat records, CSV or JSON Lines can be resumed");
    }
    return state;
  }

  /** Writes any trailers or footer, and gives the files their final names. */
  public void finish() throws IOException {
    enter();
    try (target) {
      target.commit();
    }
    closed = true;
  }

  /** Gives the target up, so that it may be closed unfinished. */
  public void abandon() {
    sound = false;
  }

  /** Throws {@link IllegalStateException} if nothing failed, yet {@link #finish} was not called. */
  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      target.close();
      if (sound) {
        throw new IllegalStateException(name + " was closed without finish(), and is not complete");
      }
    }
  }
}
