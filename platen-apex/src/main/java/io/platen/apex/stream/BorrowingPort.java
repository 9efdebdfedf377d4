package io.platen.apex.stream;

import com.datatorrent.api.DefaultInputPort;

/**
 * An input port that is done with each tuple when {@code process} returns. Over a {@code
 * THREAD_LOCAL} stream, a {@link LendingPort} may then fill one object again for every record.
 *
 * @hidden
 */
public abstract class BorrowingPort<T> extends DefaultInputPort<T> {
  /** Creates a port, to be held in a {@code public final transient} field of an operator. */
  protected BorrowingPort() {}
}
