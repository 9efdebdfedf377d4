package io.platen.cli;

import io.platen.problem.Quoting;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** A command's standard streams. */
public record Streams(InputStream in, OutputStream out, PrintStream err) {
  /** Tells the user something, in words that cannot steer the terminal. */
  void complain(String message) {
    err.println("platen: " + Quoting.escape(message));
  }
}
