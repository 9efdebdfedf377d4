package io.platen.internal.files;

import io.platen.source.Folder;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Sends a large local file to the disk while it is being written. The system would keep it all in
 * memory, and the commit would then wait for the whole of it.
 */
final class WriteBack {
  private static final long BYTES_AT_ONCE = 16 << 20;

  private final Folder folder;
  private final String name;
  private long due;
  private Future<?> pending = CompletableFuture.completedFuture(null);

  WriteBack(Folder folder, String name) {
    this.folder = folder;
    this.name = name;
    due = folder instanceof LocalFolder ? BYTES_AT_ONCE : Long.MAX_VALUE;
  }

  /** Is told the file's length after each write, and never waits. */
  void reached(long length) throws IOException {
    if (length >= due && pending.isDone()) {
      await();
      due = length + BYTES_AT_ONCE;
      var sync = new FutureTask<>(this::sync);
      var thread = new Thread(sync, "platen-write-back");
      thread.setDaemon(true);
      thread.start();
      pending = sync;
    }
  }

  private String sync() throws IOException {
    folder.sync(List.of(name));
    return name;
  }

  /** Must precede a commit: the system tells of a failed write once, and may have told it here. */
  void await() throws IOException {
    OrderedTasks.resultOf(pending);
  }
}
