package io.platen.write;

import io.platen.format.Existing;
import io.platen.format.Formatter;
import io.platen.row.Row;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of one key, of which one at a time is being written. */
final class Series {
  /** What a series needs of its writer. */
  interface Maker {
    Formatter formatter();

    /** The file that has the first free number after {@code last}. */
    Numbered next(String key, long last) throws IOException;

    void publish(List<PendingFile> files) throws IOException;
  }

  record Numbered(PendingFile file, long number) {}

  private final Maker maker;
  private final String key;
  private Numbered current;
  private boolean begun;
  private long records;

  /** Null while the series is suspended, and {@link #state} stands for it. */
  private @Nullable Formatter formatter;

  private String state = "";

  Series(Maker maker, String key) throws IOException {
    this.maker = maker;
    this.key = key;
    this.current = maker.next(key, 0);
  }

  private Formatter formatter() throws IOException {
    if (formatter == null) {
      formatter = maker.formatter();
      Existing existing = current.file().existing();
      if (begun) {
        formatter.resume(current.file(), state);
      } else if (existing != null) {
        formatter.append(current.file(), existing);
      } else {
        formatter.reset(current.file());
        formatter.header();
      }
      begun = true;
    }
    return formatter;
  }

  boolean write(Row row, long mostRecords, long mostBytes) throws IOException {
    Formatter own = formatter();
    boolean full = records >= mostRecords || current.file().size() + own.buffered() >= mostBytes;
    if (full && records > 0 && own.canEndBefore(row)) {
      maker.publish(List.of(finish()));
      current = maker.next(key, current.number());
      records = 0;
      formatter = own;
      own.roll(current.file());
    }
    boolean written = own.write(row);
    records += written ? 1 : 0;
    return written;
  }

  /** Whether the current file has none, since the record that began it was refused. */
  boolean isEmpty() {
    return records == 0;
  }

  /** That of the current file. */
  long number() {
    return current.number();
  }

  /** Closes the file, to be resumed by the next write. */
  void suspend() throws IOException {
    flush();
    String saved = formatter().state();
    if (saved == null) {
      throw new IOException(
          "a file of this format cannot be closed and resumed; raise the limit on open files");
    }
    state = saved;
    formatter = null;
    current.file().close();
  }

  void flush() throws IOException {
    formatter().flush();
    current.file().flush();
  }

  /** Ends the current file, which is then ready to be published. */
  PendingFile finish() throws IOException {
    formatter().footer();
    formatter().finish();
    formatter = null;
    current.file().complete();
    return current.file();
  }

  void discard() throws IOException {
    current.file().discard();
  }
}
