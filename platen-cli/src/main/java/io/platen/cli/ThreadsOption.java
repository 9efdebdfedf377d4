package io.platen.cli;

import picocli.CommandLine.Option;

/** How many threads a command works on. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many threads to use. Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    if (threads < 1) {
      throw new IllegalArgumentException("--threads must be at least 1");
    }
    return threads;
  }
}
