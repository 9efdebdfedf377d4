package io.platen.apex.partition;

import com.datatorrent.api.Partitioner;
import java.util.List;

/**
 * An operator whose partitions hold work that their successors must finish.
 *
 * @hidden
 */
public interface HandsOver<T> {
  /** Makes so many operators, which between them take over from all of these. */
  List<T> successors(List<Partitioner.Partition<T>> predecessors, int count);
}
