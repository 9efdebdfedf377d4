package io.platen.apex.embedded;

import com.datatorrent.bufferserver.internal.DataList;
import com.datatorrent.bufferserver.server.Server;
import com.datatorrent.bufferserver.storage.DiskStorage;
import com.datatorrent.netlet.DefaultEventLoop;
import io.platen.apex.master.EngineFields;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Holds one container's outgoing tuples for replay: 8 MB a stream in memory, the rest on disk. */
final class LocalBufferServer extends Server {
  private static final int BLOCK_BYTES = 1 << 20;
  private static final int BLOCKS = 8;

  private final Map<?, ?> streams;
  private final Executor sender = new PausingSender();

  LocalBufferServer(DefaultEventLoop eventLoop, Path spool) {
    super(new LoopbackEventLoop(eventLoop), 0, BLOCK_BYTES, BLOCKS);
    setSpoolStorage(new DiskStorage(spool.toString()));
    streams = EngineFields.read(this, "publisherBuffers", Map.class);
    EngineFields.write(this, "serverHelperExecutor", sender);
  }

  /** Purging overwrites old tuples in place, so it happens in the thread that sends them. */
  @Override
  public void purge(long windowId) {
    CompletableFuture.runAsync(() -> purgeStreams(windowId), sender).join();
  }

  private void purgeStreams(long windowId) {
    for (Object stream : streams.values()) {
      try {
        ((DataList) stream).purge(windowId);
      } catch (IllegalArgumentException nothingLeft) {
        // The engine throws this on emptying the stream of a partition that has been removed. On a
        // cluster that costs a restart of the container; here it need not.
      }
    }
  }
}
