package io.platen.apex;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.DefaultPartition;
import com.datatorrent.api.Operator;
import com.datatorrent.api.Partitioner;
import com.datatorrent.api.StatsListener;
import com.datatorrent.api.annotation.InputPortFieldAnnotation;
import com.datatorrent.lib.partitioner.StatelessThroughputBasedPartitioner;
import com.datatorrent.lib.util.KryoCloneUtils;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.Locations;
import io.platen.apex.internal.write.HandsOver;
import io.platen.apex.internal.write.Lines;
import io.platen.apex.partition.SafelyPartitioned;
import io.platen.apex.partition.ThroughputPartitioner;
import io.platen.apex.state.Versions;
import io.platen.apex.stream.BorrowingPort;
import io.platen.apex.stream.TuplePort;
import io.platen.apex.write.WriterSettings;
import io.platen.internal.bind.Unbinder;
import io.platen.internal.write.RouteKeys;
import io.platen.internal.write.stage.Destination;
import io.platen.internal.write.stage.Launch;
import io.platen.internal.write.stage.StagedWriter;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Folder;
import io.platen.write.FixedWidth;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record to exactly one file, on a local disk or HDFS, through failures, changes of
 * partitions and compression. A file appears under its name when it is whole and its windows are
 * committed, or when the input ends. No existing file is replaced.
 *
 * <p>With a schema it writes POJOs, Java records, maps and rows in any format; with none it writes
 * bytes, text and problems as lines. The input must replay the same tuples in the same windows.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class FlatFileWriter extends WriterSettings
    implements Operator.CheckpointNotificationListener,
        Partitioner<FlatFileWriter>,
        HandsOver<FlatFileWriter>,
        SafelyPartitioned {

  private static final int UNASSIGNED = -1;

  /** Objects or maps; or, with no schema, bytes, text and problems. */
  @InputPortFieldAnnotation(optional = true)
  public final transient DefaultInputPort<Object> in =
      new Input<>() {
        @Override
        public void process(Object tuple) {
          requireNonNull(work).unbindAndWrite(tuple);
        }
      };

  /** The rows of a {@link RecordParser} in the same thread, which must have the same schema. */
  @InputPortFieldAnnotation(optional = true)
  public final transient DefaultInputPort<Row> rows =
      new Input<>() {
        @Override
        public void process(Row row) {
          requireNonNull(work).checkAndWrite(row);
        }
      };

  /** Each record that the format cannot hold. No part of it is written. */
  public final transient TuplePort<Problem> err = new TuplePort<>();

  @AutoMetric private long recordCount;

  private int version = Versions.FIRST;
  private Rejects rejects = new Rejects();
  private String launch = newToken().substring(0, 12);
  private String token = newToken();
  private int partition = UNASSIGNED;
  private int owner = UNASSIGNED;
  private ArrayList<String> checkpoints = new ArrayList<>();

  private transient @Nullable Work work;
  private transient boolean everConnected;

  /** Creates a writer, which needs {@link #setFilePath} before it runs. */
  public FlatFileWriter() {}

  private static String newToken() {
    return UUID.randomUUID().toString().replace("-", "");
  }

  /** A partitioner of another kind starts with copies that only their operator ids tell apart. */
  private String tokenAs(int operatorId) {
    return partition == UNASSIGNED ? token + "x" + operatorId : token;
  }

  @Override
  public void setup(OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    if (isLossy(context.getValue(OperatorContext.PARTITIONER))
        || (owner != UNASSIGNED && owner != context.getId())) {
      throw new IllegalStateException(
          "the partitioner of FlatFileWriter would not hand its files over; use ThroughputPartitioner, or partition it in parallel with its input");
    }
    token = tokenAs(context.getId());
    partition = partition == UNASSIGNED ? context.getId() : partition;
    owner = context.getId();
    rejects.setup(context);
    unchecked(() -> work = new Work(context));
  }

  /** Whether it changes partitions by their load, and is not one that hands over. */
  @SuppressWarnings("deprecation") // Partitioners that follow the load implement it all the same.
  private static boolean isLossy(@Nullable Object partitioner) {
    return partitioner instanceof StatsListener
        && !(partitioner instanceof ThroughputPartitioner
            || partitioner instanceof StatelessThroughputBasedPartitioner);
  }

  @Override
  public void beginWindow(long windowId) {
    recordCount = 0;
    rejects.beginWindow(windowId);
    requireNonNull(work).started = true;
    work.files.beginWindow(windowId);
  }

  @Override
  public void endWindow() {
    unchecked(requireNonNull(work).files::endWindow);
    rejects.endWindow();
  }

  @Override
  public void beforeCheckpoint(long windowId) {
    unchecked(
        () ->
            checkpoints =
                new ArrayList<>(List.of(requireNonNull(work).files.checkpoint(windowId))));
  }

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {
    unchecked(() -> requireNonNull(work).files.commit(windowId));
  }

  @Override
  public void teardown() {
    if (work != null) {
      if (!work.started && everConnected && isCutOff()) {
        // It was restored, and its input ended before another window came.
        unchecked(work.files::end);
      }
      unchecked(work.files::close);
    }
    rejects.teardown();
  }

  /** One partition or, with parallel partitioning, as many as the upstream operator has. */
  @Override
  public Collection<Partition<FlatFileWriter>> definePartitions(
      Collection<Partition<FlatFileWriter>> partitions, PartitioningContext context) {

    int count = DefaultPartition.getRequiredPartitionCount(context, 1);
    if (count == partitions.size() && partitions.iterator().next().getStats() != null) {
      // The engine keeps each, or moves it along with the partition before it.
      partitions.forEach(each -> each.getPartitionedInstance().owner = UNASSIGNED);
      return partitions;
    }
    return successors(List.copyOf(partitions), count).stream()
        .<Partition<FlatFileWriter>>map(DefaultPartition::new)
        .toList();
  }

  @Override
  public void partitioned(Map<Integer, Partition<FlatFileWriter>> partitions) {}

  @Override
  public List<FlatFileWriter> successors(List<Partition<FlatFileWriter>> predecessors, int count) {
    List<FlatFileWriter> successors = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      FlatFileWriter successor = KryoCloneUtils.cloneObject(this);
      successor.token = newToken();
      successor.partition = index;
      successor.owner = UNASSIGNED;
      successor.checkpoints = new ArrayList<>(List.of(StagedWriter.unstarted(successor.token)));
      for (int old = index; old < predecessors.size(); old += count) {
        successor.checkpoints.addAll(legacy(predecessors.get(old)));
      }
      successors.add(successor);
    }
    return successors;
  }

  /** A partition with no checkpoint yet may have begun files all the same. */
  private static List<String> legacy(Partition<FlatFileWriter> old) {
    FlatFileWriter writer = old.getPartitionedInstance();
    return writer.checkpoints.isEmpty() && old.getStats() != null
        ? List.of(StagedWriter.unstarted(writer.tokenAs(old.getStats().getOperatorId())))
        : writer.checkpoints;
  }

  /** The records written in this window. */
  public long getRecordCount() {
    return recordCount;
  }

  public String getPolicy() {
    return rejects.policy();
  }

  /** Sets {@code strict}, {@code controlled} (the default) or {@code lenient}. */
  public void setPolicy(String policy) {
    rejects.policy(policy);
  }

  boolean needsOrder() {
    return provider() instanceof FixedWidth && schema().layout().sequence().matters();
  }

  private boolean isCutOff() {
    return !in.isConnected() && !rows.isConnected();
  }

  /** A port that notices the end of its stream. */
  private abstract class Input<T> extends BorrowingPort<T> {
    @Override
    public void setConnected(boolean connected) {
      super.setConnected(connected);
      everConnected |= connected;
      // A restored port is also disconnected once, before its first window.
      if (work != null && work.started && isCutOff()) {
        unchecked(work.files::end);
      }
    }
  }

  /** All that is opened at set-up. */
  private final class Work {
    private final Schema schema = schema();
    private final Row own = new Row(schema);
    private final @Nullable Unbinder unbinder =
        getJsonSchema() == null ? null : new Unbinder(schema);
    private final RouteKeys keys = keys(schema);
    private final StagedWriter files;
    private Schema checked = schema;
    private boolean started;

    Work(OperatorContext context) throws IOException {
      var locations = new Locations();
      Folder output = locations.forCheckpoints(getFilePath());
      files =
          new StagedWriter(
              new Destination(
                  output,
                  locations.notes(context, "receipts"),
                  token,
                  new Launch(
                      context.getValue(DAGContext.APPLICATION_NAME) + "/" + context.getName(),
                      launch),
                  names(partition)),
              keys::formatter,
              rolling(),
              checkpoints,
              context.getValue(OperatorContext.ACTIVATION_WINDOW_ID));
    }

    void unbindAndWrite(Object tuple) {
      if (unbinder == null) {
        Lines.fill(tuple, own);
      } else if (unbinder.isGroup(tuple)) {
        writeGroup(unbinder, tuple);
        return;
      } else if (!unbinder.unbind(tuple, own)) {
        reject(own.problem());
        return;
      }
      write(own);
    }

    private void writeGroup(Unbinder parts, Object group) {
      try {
        parts.unbindGroup(
            group,
            own,
            (row, given) -> {
              if (row.cells().failed()) {
                reject(row.problem());
                return false;
              }
              return write(row);
            });
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    void checkAndWrite(Row row) {
      if (row.schema() != checked) {
        if (!layouts(row.schema()).equals(layouts(schema))) {
          throw new IllegalStateException(
              "the rows have another schema than FlatFileWriter's; to change the layout, send objects or maps to \"in\"");
        }
        checked = row.schema();
      }
      write(row);
    }

    private static List<?> layouts(Schema of) {
      return of.types().stream().map(type -> List.of(type.name(), type.layout().fields())).toList();
    }

    private boolean write(Row row) {
      try {
        if (files.write(keys.of(row), row)) {
          recordCount++;
          return true;
        }
        reject(row.problem());
        return false;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void reject(Problem problem) {
      err.emit(problem);
      rejects.report(problem, err.isConnected());
    }
  }
}
