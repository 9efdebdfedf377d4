package io.platen.apex.testing;

import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.common.util.BaseOperator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * A user's plain sink. The engine runs a copy of each operator, so what arrives is kept outside it.
 */
public final class Collector<T> extends BaseOperator {
  private static final Map<String, List<Object>> ARRIVALS = new ConcurrentHashMap<>();
  private static final Map<String, Map<Long, List<Object>>> WINDOWS = new ConcurrentHashMap<>();

  private final String id = UUID.randomUUID().toString();
  private transient List<Object> window;
  private transient long windowId;

  public final transient DefaultInputPort<T> in =
      new DefaultInputPort<>() {
        @Override
        public void process(T tuple) {
          arrivals().add(tuple);
          window.add(tuple);
        }
      };

  @Override
  public void beginWindow(long windowId) {
    this.windowId = windowId;
    window = Collections.synchronizedList(new ArrayList<>());
    // A replay starts here: a sink that is exactly-once forgets this window and all later ones.
    var windows = (ConcurrentSkipListMap<Long, List<Object>>) windows();
    windows.tailMap(windowId, true).clear();
    windows.put(this.windowId, window);
  }

  /** Every tuple that has arrived, replays included. */
  public List<T> all() {
    return cast(new ArrayList<>(arrivals()));
  }

  /** The tuples of each window's latest replay: what an exactly-once sink would hold. */
  public List<T> kept() {
    List<Object> kept = new ArrayList<>();
    windows().values().forEach(kept::addAll);
    return cast(kept);
  }

  public int count() {
    return arrivals().size();
  }

  private List<Object> arrivals() {
    return ARRIVALS.computeIfAbsent(id, key -> Collections.synchronizedList(new ArrayList<>()));
  }

  private Map<Long, List<Object>> windows() {
    return WINDOWS.computeIfAbsent(id, key -> new ConcurrentSkipListMap<>());
  }

  @SuppressWarnings("unchecked") // Only the port, which takes T, adds to the lists.
  private List<T> cast(List<Object> tuples) {
    return (List<T>) tuples;
  }
}
