package io.platen.apex.embedded;

import com.datatorrent.stram.engine.StreamingContainer;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * Keeps the engine's one event loop running until the JVM exits, since a run that started while it
 * was stopping would wait for ever.
 */
final class SharedEventLoop {
  /** The lowest, so that every application has drained by then. */
  private static final int HOOK_PRIORITY = 0;

  static {
    StreamingContainer.eventloop.start();
    // HotSpot puts off its exit by 0.3 s while a thread is in native code, as this one is when
    // idle.
    ShutdownHookManager.get()
        .addShutdownHook(StreamingContainer.eventloop::stop, HOOK_PRIORITY, 1, TimeUnit.SECONDS);
  }

  private SharedEventLoop() {}

  /** The first call starts it, by initialising this class. */
  static void keepRunning() {}
}
