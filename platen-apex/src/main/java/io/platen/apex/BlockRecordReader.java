package io.platen.apex;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.StreamCodec;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.block.Block;
import io.platen.apex.block.Finished;
import io.platen.apex.fs.Locations;
import io.platen.apex.internal.input.BlockCounts;
import io.platen.apex.master.LongWindows;
import io.platen.apex.partition.SafelyPartitioned;
import io.platen.apex.stream.LendingPort;
import io.platen.apex.stream.TuplePort;
import io.platen.hadoop.HadoopFolder;
import io.platen.internal.files.Contents;
import io.platen.internal.files.InputNames;
import io.platen.internal.files.SourceException;
import io.platen.internal.files.watch.Outcome;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.RecordDecoder;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.SourceWalk;
import io.platen.internal.text.Encoding;
import io.platen.problem.Problem;
import io.platen.read.Position;
import io.platen.read.Progress;
import io.platen.read.Split;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the records of each {@link Block}: each whole and once, in any charset and framing,
 * whatever the block size. A block is read within the window in which it arrives, so the reader
 * keeps nothing between windows and may be partitioned in any way.
 *
 * <p>{@link BlockRecordReaderModule} joins it to a {@link BlockScanner}.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class BlockRecordReader extends AbstractRejectingOperator
    implements SafelyPartitioned, LongWindows {
  private static final Logger LOG = LoggerFactory.getLogger(BlockRecordReader.class);
  private static final int RECORDS_BETWEEN_LOOKS = 1 << 12;

  /** The blocks to read. */
  public final transient DefaultInputPort<Block> blocks =
      new DefaultInputPort<>() {
        @Override
        public void process(Block block) {
          unchecked(() -> read(block));
        }

        @Override
        public StreamCodec<Block> getStreamCodec() {
          return new Block.Codec();
        }
      };

  /** Each record's bytes, for {@link FixedWidthParser}. */
  public final transient TuplePort<byte[]> records = new TuplePort<>();

  /**
   * Each record with its file and offset, and each problem in file order, for {@link RecordParser}.
   */
  public final transient LendingPort<PositionedRecord> positioned = new LendingPort<>();

  /** Records whose end or type cannot be found, and files that cannot be read. */
  public final transient TuplePort<Problem> problems = new TuplePort<>();

  /** Each block, after its last record. */
  public final transient TuplePort<Finished> finished = new TuplePort<>();

  @AutoMetric private long recordCount;
  @AutoMetric private long problemCount;

  private @Nullable String jsonSchema;

  private transient @Nullable Schema schema;
  private final transient Locations locations = new Locations();
  private final transient FileTally tally = new FileTally();
  private transient @Nullable OperatorContext context;

  /** Creates a reader of UTF-8 lines, until {@link #setJsonSchema} says otherwise. */
  public BlockRecordReader() {}

  @Override
  public void setup(@Nullable OperatorContext context) {
    schema = Framings.schema(jsonSchema);
    this.context = context;
    super.setup(context);
  }

  @Override
  public void beginWindow(long windowId) {
    recordCount = 0;
    problemCount = 0;
    super.beginWindow(windowId);
  }

  private void read(Block block) throws IOException {
    Source file = locations.stored(block.file());
    List<Source> sources = List.of();
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    try {
      if (block.refusal() == null) {
        sources = Contents.of(file, name -> LOG.warn("{}", InputNames.notice(List.of(name))));
      } else {
        standIn(block.refusal());
      }
    } catch (IOException e) {
      report(file, block, e);
    }
    Split first = block.split();
    var start = new Progress(0, Objects.requireNonNullElse(first.exact(), Position.START), 0, 0);
    try (var walk = ReadSettings.of(requireNonNull(schema)).with(start).walk(sources)) {
      for (SourceWalk.Opened next = walk.open(); next != null; next = walk.open()) {
        Split split = next.index() == 0 ? first : Split.from(next.start());
        try (var scanner = RecordScanner.open(schema, next.source(), split)) {
          if (block.held()) {
            emitProblems(scanner);
          } else {
            emitAll(scanner, !block.counts().isEmpty());
          }
          walk.ended(scanner.position());
        } catch (IOException e) {
          report(next.source(), block, e);
        }
        outcomes.put(next.source().name(), outcome(block));
        finished.emit(new Finished(block, next.source().name(), next.index(), sources.size()));
      }
    }
    if (sources.isEmpty()) {
      outcomes.put(file.name(), outcome(block));
      finished.emit(new Finished(block, file.name(), 0, 1));
    }
    if (!block.counts().isEmpty()) {
      new BlockCounts(locations.notes(requireNonNull(context), block.counts()))
          .write(block, outcomes);
    }
  }

  private Outcome outcome(Block block) {
    tally.held = block.held();
    return tally.end(true);
  }

  /**
   * What another attempt would meet again is a problem. The rest is for the engine to recover from.
   */
  private void report(Source source, Block block, IOException failure) throws IOException {
    if (HadoopFolder.mayPass(failure)) {
      throw failure;
    }
    Problem problem = SourceException.problem(source, block.split().start(), failure);
    standIn(problem);
  }

  /** Reports a problem that comes with no record. */
  private void standIn(Problem problem) {
    positioned.emit(PositionedRecord.of(problem));
    report(problem);
  }

  private void emitAll(RecordScanner scanner, boolean counts) throws IOException {
    var record = new PositionedRecord(scanner);
    boolean wantsPlaces = positioned.isConnected();
    boolean wantsBytes = records.isConnected();
    boolean lends = positioned.lends();
    // A parser in this thread says which records it refuses. One elsewhere cannot.
    Function<PositionedRecord, @Nullable Problem> check =
        counts && wantsPlaces && !lends ? checker(scanner) : null;
    Encoding expected = requireNonNull(schema).layout().encoding();
    boolean swaps = !scanner.encoding().charset().equals(expected.charset());
    long before = recordCount;
    try {
      for (int count = 0; scanner.next(); count++) {
        stopIfInterrupted(count);
        record.pointAt(scanner);
        if (wantsPlaces) {
          positioned.emit(lends ? record : record.copy());
        }
        Problem problem = record.problem();
        if (problem != null) {
          report(problem);
          continue;
        }
        recordCount++;
        if (wantsBytes) {
          records.emit(swaps ? swapped(record.bytes(), expected.unit()) : record.bytes());
        }
        if (check != null && check.apply(record) != null) {
          record.refuse();
        }
      }
    } finally {
      tally.records += recordCount - before;
      tally.refuse(record.refusals());
    }
  }

  private void emitProblems(RecordScanner scanner) throws IOException {
    var record = new PositionedRecord(scanner);
    Function<PositionedRecord, @Nullable Problem> check = checker(scanner);
    for (int count = 0; scanner.next(); count++) {
      stopIfInterrupted(count);
      record.pointAt(scanner);
      Problem problem = record.problem() == null ? check.apply(record) : record.problem();
      if (problem == null) {
        tally.records++;
      } else {
        standIn(problem);
      }
    }
  }

  /** Gives the problem that a record's fields have, if any. */
  private Function<PositionedRecord, @Nullable Problem> checker(RecordScanner scanner) {
    var row = new Row(requireNonNull(schema));
    var decoder = new RecordDecoder(schema, ChosenFields.ALL);
    decoder.source(scanner.source(), scanner.encoding());
    return record -> record.decode(decoder, row);
  }

  /** The engine interrupts a reader that it no longer wants, and local files take no notice. */
  private static void stopIfInterrupted(int count) {
    if (count % RECORDS_BETWEEN_LOOKS == 0 && Thread.currentThread().isInterrupted()) {
      throw new IllegalStateException(new InterruptedException("the reader was stopped"));
    }
  }

  /** Bare bytes cannot say what the file's byte-order mark did, so they get the schema's order. */
  private static byte[] swapped(byte[] bytes, int unit) {
    for (int start = 0; start + unit <= bytes.length; start += unit) {
      ArrayUtils.reverse(bytes, start, start + unit);
    }
    return bytes;
  }

  private void report(Problem problem) {
    problemCount++;
    tally.count(problem);
    problems.emit(problem);
    applyPolicy(problem, problems.isConnected() || positioned.isConnected());
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the schema whose charset and framing say where records end. */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }

  /** The good records in this window. */
  public long getRecordCount() {
    return recordCount;
  }

  /** The problems in this window. */
  public long getProblemCount() {
    return problemCount;
  }
}
