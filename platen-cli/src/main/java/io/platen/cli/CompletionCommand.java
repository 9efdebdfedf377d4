package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code platen completion}. */
@Command(
    name = "completion",
    description = "Prints a script that makes bash and zsh complete commands and options.",
    footer = "%nExample, for ~/.bashrc or ~/.zshrc:%n  source <(platen completion)")
final class CompletionCommand implements Callable<Integer> {
  private final Streams streams;

  CompletionCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws IOException {
    streams.out().write(AutoComplete.bash("platen", Main.commandLine(streams, "")).getBytes(UTF_8));
    return 0;
  }
}
