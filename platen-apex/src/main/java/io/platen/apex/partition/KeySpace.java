package io.platen.apex.partition;

import com.datatorrent.api.Partitioner.PartitionKeys;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Splits and merges partitions' shares of a stream. A share is every tuple whose hash, under a
 * mask, is one of some keys. Each result covers exactly the hashes that its arguments did, so every
 * hash keeps exactly one owner.
 */
final class KeySpace {
  /** The buffer server tries a share's keys one by one, so their number needs a bound. */
  private static final int FINEST_MASK = 0x3ff;

  private KeySpace() {}

  /** Returns two halves of the share, or the share alone if it is 1/1,024 of the stream or less. */
  static List<PartitionKeys> split(PartitionKeys share) {
    int mask = share.partitions.size() > 1 ? share.mask : share.mask << 1 | 1;
    if (mask > FINEST_MASK && mask != share.mask) {
      return List.of(share);
    }
    List<Integer> keys = List.copyOf(keys(mask, hash -> owns(share, hash)));
    Set<Integer> lower = Set.copyOf(keys.subList(0, keys.size() / 2));
    return List.of(
        share(mask, lower::contains),
        share(mask, hash -> owns(share, hash) && !lower.contains(hash)));
  }

  /** Returns the share that holds both of these. */
  static PartitionKeys merge(PartitionKeys first, PartitionKeys second) {
    return share(first.mask | second.mask, hash -> owns(first, hash) || owns(second, hash));
  }

  private static boolean owns(PartitionKeys share, int hash) {
    return share.partitions.contains(hash & share.mask);
  }

  /** Uses the shortest mask that can tell the owned hashes from the others. */
  private static PartitionKeys share(int mask, IntPredicate owned) {
    int topBit = Integer.highestOneBit(mask);
    boolean topBitMatters =
        IntStream.range(0, topBit).anyMatch(key -> owned.test(key) != owned.test(key | topBit));
    return mask == 0 || topBitMatters
        ? new PartitionKeys(mask, keys(mask, owned))
        : share(mask >>> 1, owned);
  }

  private static Set<Integer> keys(int mask, IntPredicate owned) {
    return IntStream.rangeClosed(0, mask)
        .filter(owned)
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
