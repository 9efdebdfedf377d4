package io.platen.apex;

import io.platen.control.Verdict;

/**
 * How the reading of one file ended.
 *
 * @param records the good ones, emitted unless the file was held
 * @param rejected the bad ones
 * @param complete false if the file could not be read to its end
 * @param held whether it failed its validation, so that none of its records was emitted
 */
public record FileVerdict(
    String source, long records, long rejected, Verdict verdict, boolean complete, boolean held) {

  /** Whether it was read to its end, and its order and totals are right. */
  public boolean passed() {
    return complete && verdict.passed();
  }
}
