package io.platen.read;

import io.platen.internal.read.ResumeState;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where earlier runs stopped in each source, so that a later run reads only what was added. A
 * reader advances them in memory when a source ends or the reader is closed; {@link #save} them
 * once you have stored the records.
 */
public final class Bookmarks implements Closeable {
  private final ResumeState state;

  /** Bookmarks of a first run. */
  public Bookmarks() {
    this(new ResumeState());
  }

  private Bookmarks(ResumeState state) {
    this.state = state;
  }

  /**
   * Loads what {@link #save} wrote, or empty bookmarks if the file does not exist. Until they are
   * saved or closed, no other process can load the file. Nor can this process, while a reader is
   * using them.
   */
  public static Bookmarks load(Path file) throws IOException {
    return new Bookmarks(ResumeState.load(file));
  }

  /** Replaces the file in one step, so that a crash leaves the old state or the new. */
  public void save(Path file) throws IOException {
    state.save(file);
  }

  /**
   * Says that nothing more will be added to the sources, so that a last record without its line end
   * is read. This is not saved.
   */
  public Bookmarks complete() {
    state.complete();
    return this;
  }

  /** A message for each source whose last record was unfinished, and is left for a later run. */
  public List<String> unfinished() {
    return state.unfinished();
  }

  /**
   * A message for each source that was renamed, and continued from the bookmark of its old name.
   */
  public List<String> renamed() {
    return state.renamed();
  }

  /** Unlocks the file without saving. */
  @Override
  public void close() throws IOException {
    state.close();
  }

  /**
   * For Platen's own packages.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public ResumeState state() {
    return state;
  }
}
