package io.platen.apex.block;

import io.platen.apex.fs.InputFile;
import io.platen.problem.Problem;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The files that a {@link BlockCutter} works through.
 *
 * @hidden
 */
public interface Inputs {

  /**
   * The file of this number; null if there is none just now.
   *
   * @param number how many files have been taken since the application was launched
   */
  @Nullable InputFile next(long number) throws IOException;

  /** Whether no file will come after so many. */
  boolean endAfter(long number);

  /** Why the file of this number must not be read; null if it is to be. */
  default @Nullable Problem refusal(long number) {
    return null;
  }

  /** Notes that all of the files before this number are committed. It may be told again. */
  default void finishedBefore(long number) throws IOException {}
}
