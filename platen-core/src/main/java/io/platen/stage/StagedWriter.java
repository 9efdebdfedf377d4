package io.platen.stage;

import io.platen.format.Formatter;
import io.platen.row.Row;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record to exactly one published file, however often its input is replayed. It follows
 * an engine that works in numbered windows, checkpoints after some, and later commits them.
 *
 * <p>After a failure, a new writer is made from a {@link #checkpoint} and is given the windows that
 * came after it. Nothing is truncated or appended to, and no file is ever replaced.
 */
public final class StagedWriter implements Closeable {
  private final Supplier<Formatter> formatters;
  private final Rolling limits;
  private final Publisher publisher;
  private final Map<String, OpenFile> open = new LinkedHashMap<>(16, 0.75f, true);
  private final List<Draft> finished = new ArrayList<>();

  private @Nullable OpenFile current;
  private long window;
  private long checkpointed;
  private boolean replaying;
  private boolean changed;
  private long firstChange = Long.MAX_VALUE;
  private long lastChange;

  /**
   * Starts, or goes on after a failure or a change of partitions.
   *
   * @param checkpoints of each writer whose files this one takes over; none at the first start
   * @param window the last window that will not be replayed; no checkpoint may be older
   * @throws IOException if a file that they list is missing or short
   */
  public StagedWriter(
      Destination destination,
      Supplier<Formatter> formatters,
      Rolling limits,
      List<String> checkpoints,
      long window)
      throws IOException {
    this.formatters = formatters;
    this.limits = limits;
    this.window = window;
    this.checkpointed = window;
    List<Checkpoint> parts = new ArrayList<>();
    for (String checkpoint : checkpoints) {
      parts.add(Checkpoint.parse(checkpoint));
    }
    publisher = new Publisher(destination, parts, window);
    try {
      for (Draft draft : publisher.open()) {
        if (open.containsKey(draft.key())) {
          finish(open.get(draft.key()));
        }
        add(draft.key(), formatters.get()).resume(draft);
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** The checkpoint of a writer that has yet to start, so that a successor clears up after it. */
  public static String unstarted(String token) {
    return new Checkpoint(List.of(token), 0, Checkpoint.NEVER, List.of()).text();
  }

  public void beginWindow(long id) {
    window = id;
    replaying = id <= publisher.endWindow();
  }

  /**
   * Adds a record to the open file of a key.
   *
   * @return false if the format refuses it; {@link Row#problem} then says why
   */
  public boolean write(String key, Row row) throws IOException {
    if (replaying) {
      return true;
    }
    OpenFile file = current;
    if (file == null || !file.file().key().equals(key)) {
      file = select(key);
    }
    if (file.isFull(limits) && file.formatter().canEndBefore(row)) {
      finish(file);
      file = add(key, file.formatter());
      file.formatter().roll(file.file());
    }
    changed = true;
    return file.write(row);
  }

  public void endWindow() throws IOException {
    for (OpenFile file : List.copyOf(open.values())) {
      if (file.endWindow(limits)) {
        finish(file);
      }
    }
    noteChange();
  }

  /** Makes all that was written outlast a power cut, and returns what a successor needs. */
  public String checkpoint(long id) throws IOException {
    mark();
    checkpointed = id;
    return publisher.checkpoint().text();
  }

  /** Publishes the files that were finished by a window which will never be replayed. */
  public void commit(long id) throws IOException {
    publisher.commit(id, Math.max(window, checkpointed));
  }

  /** Finishes and publishes every file, because the input has ended. */
  public void end() throws IOException {
    for (OpenFile file : List.copyOf(open.values())) {
      finish(file);
    }
    mark();
    publisher.end(window);
  }

  /** Lets go of the files, and removes those that no checkpoint knows of. */
  @Override
  public void close() throws IOException {
    for (OpenFile file : open.values()) {
      file.file().release();
      publisher.discard(file.file().temporary());
    }
    for (Draft draft : finished) {
      publisher.discard(draft.temporary());
    }
    open.clear();
    finished.clear();
  }

  private OpenFile select(String key) throws IOException {
    OpenFile file = open.get(key);
    if (file == null) {
      if (open.size() >= limits.openFiles()) {
        finishOldest();
      }
      file = add(key, formatters.get());
      file.formatter().reset(file.file());
      file.formatter().header();
    }
    current = file;
    return file;
  }

  private void finishOldest() throws IOException {
    for (OpenFile file : open.values()) {
      if (file.formatter().canEnd()) {
        finish(file);
        return;
      }
    }
    throw new IOException(
        "all " + open.size() + " open files are within a group of records; raise maxOpenFiles");
  }

  private OpenFile add(String key, Formatter formatter) throws IOException {
    var file = new OpenFile(publisher.create(key), formatter);
    open.put(key, file);
    current = file;
    changed = true;
    return file;
  }

  private void finish(OpenFile file) throws IOException {
    Draft draft = file.finish();
    open.remove(draft.key());
    current = null;
    changed = true;
    if (draft.records() > 0) {
      finished.add(draft);
    } else {
      publisher.abandon(draft.temporary(), window);
    }
  }

  private void noteChange() {
    if (changed) {
      changed = false;
      // An application window that spans a checkpoint still bears the number of its start.
      lastChange = Math.max(window, checkpointed + 1);
      firstChange = Math.min(firstChange, lastChange);
    }
  }

  private void mark() throws IOException {
    noteChange();
    if (firstChange == Long.MAX_VALUE) {
      return;
    }
    List<Draft> drafts = new ArrayList<>();
    for (OpenFile file : List.copyOf(open.values())) {
      Draft draft = file.mark();
      if (draft == null) {
        finish(file);
      } else {
        drafts.add(draft);
      }
    }
    publisher.add(new Mark(firstChange, lastChange, drafts, List.copyOf(finished)));
    finished.clear();
    changed = false;
    firstChange = Long.MAX_VALUE;
  }
}
