package io.platen.apex.testing;

import com.datatorrent.api.DefaultOutputPort;
import com.datatorrent.api.InputOperator;
import com.datatorrent.common.util.BaseOperator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A user's plain source: emits a list, the same share of it in each window, even on a replay. */
public final class Feed<T> extends BaseOperator implements InputOperator {
  private static final Map<String, List<?>> TUPLES = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> ENDLESS = new ConcurrentHashMap<>();

  private final String id = UUID.randomUUID().toString();
  private int perWindow = Integer.MAX_VALUE;
  private int next;
  private transient boolean due;

  public final transient DefaultOutputPort<T> out = new DefaultOutputPort<>();

  public static <T> Feed<T> of(List<? extends T> tuples) {
    Feed<T> feed = new Feed<>();
    TUPLES.put(feed.id, tuples);
    return feed;
  }

  public Feed<T> perWindow(int count) {
    perWindow = count;
    return this;
  }

  /** Keeps the application running after the last tuple, until {@link #end}. */
  public Feed<T> endless() {
    ENDLESS.put(id, true);
    return this;
  }

  public void end() {
    ENDLESS.remove(id);
  }

  @Override
  public void beginWindow(long windowId) {
    due = true;
  }

  @Override
  @SuppressWarnings("unchecked") // The list was given as one of T.
  public void emitTuples() {
    if (!due) {
      return;
    }
    due = false;
    List<T> tuples = (List<T>) TUPLES.get(id);
    if (next == tuples.size() && !ENDLESS.containsKey(id)) {
      shutdown();
    }
    for (int sent = 0; sent < perWindow && next < tuples.size(); sent++) {
      out.emit(tuples.get(next++));
    }
  }
}
