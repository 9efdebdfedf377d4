package io.platen.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A bar on the terminal's last line, which shows only once the screen has been still a while. */
final class ProgressBar {
  private static final long STILL_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long REDRAW_MILLIS = 200;
  private static final int BAR = 24;
  private static final String ERASE = "\r\u001b[K";

  private final PrintStream screen;
  private final Terminal terminal;
  private long stillSince = System.nanoTime();
  private boolean drawn;
  private boolean midLine;
  private boolean ended;

  ProgressBar(PrintStream screen, Terminal terminal) {
    this.screen = screen;
    this.terminal = terminal;
  }

  /** Follows the work until {@link #end}. The total is in bytes, and negative if unknown. */
  void follow(LongSupplier done, long total) {
    long start = System.nanoTime();
    follow(() -> line(done.getAsLong(), total, (System.nanoTime() - start) / 1e9));
  }

  /** The same for work that says in words how far it has come. */
  void follow(Supplier<String> words) {
    if (!terminal.movesCursor()) {
      return;
    }
    var painter =
        new Thread(
            () -> {
              try {
                while (draw(words.get())) {
                  Thread.sleep(REDRAW_MILLIS);
                }
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            },
            "platen-progress");
    painter.setDaemon(true);
    painter.start();
  }

  private static String line(long done, long total, double seconds) {
    String rate =
        String.format(Locale.ROOT, "%,.0f MB  %,.0f MB/s", done / 1e6, done / 1e6 / seconds);
    if (total <= 0) {
      // Someone may be typing the input.
      return done < 1_000_000 ? "" : rate;
    }
    double share = Math.min(1, (double) done / total);
    int filled = (int) (share * BAR);
    long left = done == 0 ? 0 : Math.round(seconds / share - seconds);
    return String.format(
        Locale.ROOT,
        "%3d%% [%s]  %s%s",
        (int) (share * 100),
        "#".repeat(filled) + "-".repeat(BAR - filled),
        rate,
        left == 0 ? "" : String.format(Locale.ROOT, "  %d:%02d left", left / 60, left % 60));
  }

  private synchronized boolean draw(String line) {
    if (!ended && !midLine && !line.isEmpty() && System.nanoTime() - stillSince > STILL_NANOS) {
      screen.print(ERASE + line.substring(0, Math.min(line.length(), terminal.width() - 1)));
      screen.flush();
      drawn = true;
    }
    return !ended;
  }

  private synchronized void erase() {
    if (drawn) {
      screen.print(ERASE);
      screen.flush();
      drawn = false;
    }
  }

  /** Takes the bar away for good. */
  synchronized void end() {
    ended = true;
    erase();
  }

  /** Another stream to the same terminal, for which the bar makes way. */
  OutputStream sharing(OutputStream other) {
    return new FilterOutputStream(other) {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        synchronized (ProgressBar.this) {
          if (count > 0) {
            erase();
            out.write(bytes, from, count);
            out.flush();
            midLine = bytes[from + count - 1] != '\n';
            stillSince = System.nanoTime();
          }
        }
      }
    };
  }
}
