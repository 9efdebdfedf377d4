package io.platen.apex.custom;

/**
 * A user's reader. Its fields are lost in a failure: keep what it needs to continue in {@link
 * ReaderContext#state}, and restore it in {@link #open}. An exception fails the operator, which the
 * engine then recovers.
 */
public interface CustomReader {
  /** Called at the start and after each failure. It may not emit. */
  default void open(ReaderContext context) throws Exception {}

  /**
   * Does a small piece of work, such as one record, and notes in the state how far it has come.
   *
   * @return false if nothing is left to do, which ends the stream unless an input is connected
   */
  default boolean step(ReaderContext context) throws Exception {
    return false;
  }

  /** Takes a tuple from an input port, numbered from 1. Steps follow, until one returns false. */
  default void receive(int port, Object tuple, ReaderContext context) throws Exception {
    throw new UnsupportedOperationException(
        "in" + port + " is connected, so the code must implement receive");
  }

  /** Releases what {@link #open} took. It may not emit. */
  default void close() throws Exception {}
}
