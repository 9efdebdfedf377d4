package io.platen.benchmarks;

import java.util.function.Consumer;

/** One way to do a contest's work. */
@FunctionalInterface
public interface Contender {
  /** Works through all of the contest's records, and hands each result to the sink. */
  void run(Consumer<Object> sink) throws Exception;
}
