package io.platen.apex.embedded;

import com.datatorrent.bufferserver.internal.DataList;
import com.datatorrent.bufferserver.server.Server;
import com.datatorrent.bufferserver.storage.DiskStorage;
import com.datatorrent.netlet.DefaultEventLoop;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Holds one container's outgoing tuples for replay: 8 MB a stream in memory, the rest on disk. */
final class LocalBufferServer extends Server {
  private static final int BLOCK_BYTES = 1 << 20;
  private static final int BLOCKS = 8;

  private final Map<?, ?> streams;
  private final Map<?, ?> subscribers;
  private final Executor sender;

  LocalBufferServer(DefaultEventLoop eventLoop, Path spool) throws IllegalAccessException {
    super(new LoopbackEventLoop(eventLoop), 0, BLOCK_BYTES, BLOCKS);
    setSpoolStorage(new DiskStorage(spool.toString()));
    streams = (Map<?, ?>) FieldUtils.readField(this, "publisherBuffers", true);
    subscribers = (Map<?, ?>) FieldUtils.readField(this, "subscriberGroups", true);
    sender = (Executor) FieldUtils.readField(this, "serverHelperExecutor", true);
  }

  /**
   * Purging overwrites old tuples in place, and a restored subscriber that is skipping through them
   * would lose its way. So it happens in the thread that serves the subscribers, and waits for a
   * later commit while one of them is still skipping.
   */
  @Override
  public void purge(long windowId) {
    CompletableFuture.runAsync(
            () -> {
              if (subscribers.values().stream().allMatch(LocalBufferServer::hasCaughtUp)) {
                purgeStreams(windowId);
              }
            },
            sender)
        .join();
  }

  private static boolean hasCaughtUp(Object subscriber) {
    try {
      return (Boolean) FieldUtils.readField(subscriber, "caughtup", true);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("this is not the buffer server of Apex 3.7", e);
    }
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
