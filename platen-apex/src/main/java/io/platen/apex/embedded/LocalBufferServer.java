package io.platen.apex.embedded;

import com.datatorrent.bufferserver.internal.DataList;
import com.datatorrent.bufferserver.server.Server;
import com.datatorrent.bufferserver.storage.DiskStorage;
import com.datatorrent.netlet.DefaultEventLoop;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Holds one container's outgoing tuples for replay: 8 MB a stream in memory, the rest on disk. */
final class LocalBufferServer extends Server {
  private static final int BLOCK_BYTES = 1 << 20;
  private static final int BLOCKS = 8;

  private final Map<?, ?> streams;

  LocalBufferServer(DefaultEventLoop eventLoop, Path spool) throws IllegalAccessException {
    super(new LoopbackEventLoop(eventLoop), 0, BLOCK_BYTES, BLOCKS);
    setSpoolStorage(new DiskStorage(spool.toString()));
    streams = (Map<?, ?>) FieldUtils.readField(this, "publisherBuffers", true);
  }

  @Override
  public void purge(long windowId) {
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
