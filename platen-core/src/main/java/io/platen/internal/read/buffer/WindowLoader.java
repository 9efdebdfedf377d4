package io.platen.internal.read.buffer;

import io.platen.internal.read.frame.Window;

/** Shows a framer bytes that are in memory already, and come from no stream. */
public final class WindowLoader {
  private WindowLoader() {}

  /** Makes a window hold just a range of bytes, and then some more. */
  public static void load(
      Window window, byte[] bytes, int from, int length, byte[] more, boolean ended) {
    window.restartAt(0);
    append(window, bytes, from, length);
    append(window, more, 0, more.length);
    window.added(ended ? -1 : 0);
  }

  /** The same for one whole array. */
  public static void load(Window window, byte[] bytes, boolean ended) {
    load(window, bytes, 0, 0, bytes, ended);
  }

  private static void append(Window window, byte[] bytes, int from, int length) {
    for (int done = 0, count; done < length; done += count) {
      count = Math.min(length - done, window.makeRoom(0));
      System.arraycopy(bytes, from + done, window.bytes(), window.limit(), count);
      window.added(count);
    }
  }
}
