package io.platen.stage;

import io.platen.format.Formatter;
import io.platen.row.Row;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A hidden file with the formatter that is writing it. */
final class OpenFile {
  private final DraftFile file;
  private final Formatter formatter;
  private long records;
  private long windows;

  OpenFile(DraftFile file, Formatter formatter) {
    this.file = file;
    this.formatter = formatter;
  }

  DraftFile file() {
    return file;
  }

  Formatter formatter() {
    return formatter;
  }

  void resume(Draft draft) throws IOException {
    file.copy(draft);
    formatter.resume(file, draft.state());
    records = draft.records();
    windows = draft.windows();
  }

  boolean write(Row row) throws IOException {
    boolean written = formatter.write(row);
    records += written ? 1 : 0;
    return written;
  }

  boolean isFull(Rolling limits) {
    return records >= limits.records()
        || windows >= limits.windows()
        || (records > 0 && file.size() + formatter.buffered() >= limits.bytes());
  }

  /**
   * Counts a window, and says whether the file can be finished now. A format that carries something
   * from file to file, such as a header record, must wait for the next record instead.
   */
  boolean endWindow(Rolling limits) throws IOException {
    windows++;
    if (!isFull(limits) || !formatter.canEnd()) {
      return false;
    }
    formatter.flush();
    String state = formatter.state();
    return state == null || state.isEmpty();
  }

  /** The file so far; null if its format cannot be continued. */
  @Nullable Draft mark() throws IOException {
    formatter.flush();
    String state = formatter.state();
    return state == null ? null : file.mark(records, windows, state);
  }

  Draft finish() throws IOException {
    formatter.footer();
    formatter.finish();
    Draft draft = file.mark(records, windows, "");
    file.release();
    return draft;
  }
}
