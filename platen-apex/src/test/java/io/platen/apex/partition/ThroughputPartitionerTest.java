package io.platen.apex.partition;

import static org.assertj.core.api.Assertions.assertThat;

import com.datatorrent.api.DefaultPartition;
import com.datatorrent.api.Operator.InputPort;
import com.datatorrent.api.Partitioner;
import com.datatorrent.api.Partitioner.Partition;
import com.datatorrent.api.Partitioner.PartitionKeys;
import com.datatorrent.api.StatsListener.BatchedOperatorStats;
import com.datatorrent.lib.partitioner.StatelessThroughputBasedPartitioner;
import io.platen.apex.testing.Collector;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThroughputPartitionerTest {
  private static final long QUIET = 1;
  private static final long FINE = 50;
  private static final long BUSY = 1000;

  private final Collector<Object> operator = new Collector<>();
  private final Partitioner.PartitioningContext context =
      new Partitioner.PartitioningContext() {
        @Override
        public int getParallelPartitionCount() {
          return 0;
        }

        @Override
        public List<InputPort<?>> getInputPorts() {
          return List.of(operator.in);
        }
      };

  private static ThroughputPartitioner<Collector<Object>> ours(int initialCount) {
    var partitioner = new ThroughputPartitioner<Collector<Object>>(initialCount);
    partitioner.setMinimumEvents(10);
    partitioner.setMaximumEvents(100);
    return partitioner;
  }

  @Test
  void everyHashHasExactlyOneOwnerWhateverTheLoads() {
    for (int seed = 0; seed < 60; seed++) {
      assertThat(keepsOneOwner(ours(1 + seed % 7), new Random(seed))).as("seed %d", seed).isTrue();
    }
  }

  @Test
  void theSameCheckCatchesMalharsPartitioner() {
    var stock = new StatelessThroughputBasedPartitioner<Collector<Object>>();
    stock.setMinimumEvents(10);
    stock.setMaximumEvents(100);
    stock.setCooldownMillis(0);
    assertThat(keepsOneOwner(stock, new Random(3))).isFalse();
  }

  @Test
  void growsToItsLimitAndShrinksToOne() {
    var partitioner = ours(3);
    partitioner.setMaximumPartitionCount(20);
    Collection<Partition<Collector<Object>>> partitions = start(partitioner);
    List<Integer> counts = new ArrayList<>();
    for (long load : new long[] {BUSY, BUSY, BUSY, BUSY, FINE, QUIET, QUIET, QUIET, QUIET, QUIET}) {
      partitions = repartition(partitioner, partitions, () -> load);
      counts.add(partitions.size());
    }
    assertThat(counts).containsExactly(6, 12, 20, 20, 20, 10, 5, 3, 2, 1);
    assertThat(partitions.iterator().next().getPartitionKeys().get(operator.in).mask).isZero();
  }

  @Test
  void doesNotMergeWhatItWouldHaveToSplitAgain() {
    var partitioner = ours(2);
    partitioner.setMinimumEvents(80);
    assertThat(repartition(partitioner, start(partitioner), () -> 70)).hasSize(2);
  }

  @Test
  void asksOnlyAfterTheCooldownAndOnlyIfSomethingCanChange() {
    var partitioner = ours(2);
    partitioner.setCooldownMillis(Long.MAX_VALUE);
    assertThat(partitioner.processStats(stats(1, BUSY), null).repartitionRequired).isFalse();
    partitioner.setCooldownMillis(0);
    assertThat(partitioner.processStats(stats(2, FINE), null).repartitionRequired).isFalse();
    assertThat(partitioner.processStats(stats(1, BUSY), null).repartitionRequired).isTrue();
    assertThat(partitioner.processStats(stats(1, QUIET), null).repartitionRequired).isFalse();
    assertThat(partitioner.processStats(stats(2, QUIET), null).repartitionRequired).isTrue();
  }

  private boolean keepsOneOwner(Partitioner<Collector<Object>> partitioner, Random random) {
    long[] loads = {QUIET, QUIET, FINE, BUSY, BUSY};
    Collection<Partition<Collector<Object>>> partitions = start(partitioner);
    for (int round = 0; round < 25; round++) {
      partitions = repartition(partitioner, partitions, () -> loads[random.nextInt(loads.length)]);
      List<PartitionKeys> shares =
          partitions.stream().map(p -> p.getPartitionKeys().get(operator.in)).toList();
      if (IntStream.range(-8, 1024).anyMatch(hash -> owners(shares, hash) != 1)) {
        return false;
      }
    }
    return true;
  }

  private static long owners(List<PartitionKeys> shares, int hash) {
    return shares.stream().filter(share -> share.partitions.contains(hash & share.mask)).count();
  }

  private Collection<Partition<Collector<Object>>> start(
      Partitioner<Collector<Object>> partitioner) {
    return partitioner.definePartitions(List.of(new DefaultPartition<>(operator)), context);
  }

  private Collection<Partition<Collector<Object>>> repartition(
      Partitioner<Collector<Object>> partitioner,
      Collection<Partition<Collector<Object>>> partitions,
      LongSupplier load) {
    Map<Integer, Partition<Collector<Object>>> running = new HashMap<>();
    for (var partition : partitions) {
      int id = running.size();
      running.put(
          id,
          new DefaultPartition<>(
              operator, partition.getPartitionKeys(), 0, stats(id, load.getAsLong())));
    }
    partitioner.partitioned(running);
    return partitioner.definePartitions(running.values(), context);
  }

  private static BatchedOperatorStats stats(int id, long tuplesPerSecond) {
    return (BatchedOperatorStats)
        Proxy.newProxyInstance(
            BatchedOperatorStats.class.getClassLoader(),
            new Class<?>[] {BatchedOperatorStats.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getOperatorId" -> (Object) id;
                  case "getTuplesProcessedPSMA" -> (Object) tuplesPerSecond;
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
