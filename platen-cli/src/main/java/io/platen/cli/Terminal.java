package io.platen.cli;

import java.util.Objects;

/**
 * Which of the command's streams a person is looking at.
 *
 * @param colour whether standard output may be coloured
 * @param movesCursor whether standard error can redraw a line
 * @param width in columns
 */
record Terminal(boolean out, boolean err, boolean colour, boolean movesCursor, int width) {
  static final Terminal NONE = new Terminal(false, false, false, false, 80);

  /** The terminal of this process. Java cannot ask about each stream, so the launcher tells it. */
  static Terminal detect() {
    String streams = System.getProperty("platen.terminal");
    if (streams == null) {
      // These releases have a console even on a pipe.
      boolean unsure = Runtime.version().feature() >= 22 && Runtime.version().feature() < 25;
      streams = !unsure && hasConsole() ? "out,err" : "";
    }
    boolean able = !"dumb".equals(System.getenv("TERM"));
    boolean plain = !Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    boolean out = streams.contains("out");
    boolean err = streams.contains("err");
    int width = Integer.getInteger("platen.columns", 0);
    return new Terminal(out, err, out && able && !plain, err && able, width > 0 ? width : 80);
  }

  @SuppressWarnings(
      "SystemConsoleNull") // The caller rules out the releases where it is never null.
  private static boolean hasConsole() {
    return System.console() != null;
  }
}
