package io.platen.internal.files;

import io.platen.source.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Sends a large local file to the disk while it is being written. The system would keep it all in
 * memory, and the commit would then wait for the whole of it.
 */
final class WriteBack {
  private static final long BYTES_AT_ONCE = 16 << 20;

  private final Folder folder;
  private final String name;
  private long due;
  private CompletableFuture<?> pending = CompletableFuture.completedFuture(null);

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
      pending = CompletableFuture.runAsync(this::sync, WriteBack::start);
    }
  }

  private static void start(Runnable work) {
    var thread = new Thread(work, "platen-write-back");
    thread.setDaemon(true);
    thread.start();
  }

  private void sync() {
    try {
      folder.sync(List.of(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Must precede a commit: the system tells of a failed write once, and may have told it here. */
  void await() throws IOException {
    try {
      pending.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException failure) {
        throw failure.getCause();
      }
      throw e;
    }
  }
}
