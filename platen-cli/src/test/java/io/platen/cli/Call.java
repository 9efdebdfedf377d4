package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** What one call of the command, in this process, printed and returned. */
record Call(int status, String out, String err) {
  static Call of(Object... args) {
    return on(Terminal.NONE, args);
  }

  static Call on(Terminal terminal, Object... args) {
    return call(InputStream.nullInputStream(), terminal, args);
  }

  static Call reading(String input, Object... args) {
    return call(new ByteArrayInputStream(input.getBytes(UTF_8)), Terminal.NONE, args);
  }

  private static Call call(InputStream in, Terminal terminal, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var streams = new Streams(in, out, new PrintStream(err, true, UTF_8), terminal);
    int status = Main.run(streams, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Call(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
