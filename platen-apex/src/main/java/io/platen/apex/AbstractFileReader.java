package io.platen.apex;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.InputOperator;
import com.datatorrent.api.Operator;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.InputFile;
import io.platen.apex.internal.input.FileSteps;
import io.platen.apex.internal.input.FileWindows;
import io.platen.apex.master.EndsBetweenFiles;
import io.platen.apex.master.LongWindows;
import io.platen.apex.stream.TuplePort;
import io.platen.control.Verdict;
import io.platen.internal.files.watch.Outcome;
import io.platen.internal.read.Range;
import io.platen.internal.read.Selection;
import io.platen.problem.Problem;
import io.platen.read.Parser;
import io.platen.read.Position;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import java.util.TreeMap;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * An input operator that reads files in order, and hands each good record to its subclass. After a
 * failure it continues at the exact byte, and fills the same windows with the same tuples. Unless
 * it watches, its stream ends once the last record is committed.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public abstract class AbstractFileReader extends AbstractFileInput
    implements InputOperator,
        LongWindows,
        EndsBetweenFiles,
        Operator.ActivationListener<OperatorContext>,
        Operator.CheckpointNotificationListener {
  private static final int STEPS_A_CALL = 1024;

  /** Each bad record, and each file that is refused or cannot be read. */
  public final transient TuplePort<Problem> problems = new TuplePort<>();

  @AutoMetric private long recordCount;
  @AutoMetric private long problemCount;

  private @Nullable String jsonSchema;
  private long skip;
  private long limit = Long.MAX_VALUE;
  private long skipPerSource;
  private long limitPerSource = Long.MAX_VALUE;
  private long maxRecordsPerWindow = Long.MAX_VALUE;
  private String place = FileSteps.START;

  private FileTally standing = new FileTally();

  /** By their number, the files that have given any counts and are not yet committed. */
  private TreeMap<Long, String> outcomes = new TreeMap<>();

  private transient @Nullable FileWindows windows;

  /** For subclasses, which supply the ports. */
  protected AbstractFileReader() {}

  /** Prepares for records of this schema once the ports are set up, and gives their parser. */
  protected abstract Parser prepare(Schema schema);

  /** Sends a good record on; false if it is refused, and {@link Row#problem} then says why. */
  protected abstract boolean emit(Row row);

  /** Follows the last record or problem of a source that was read to its end. */
  protected void sourceEnded(Source source, Verdict verdict) {}

  /** Whether none of this source's records is to go out. */
  boolean holds(Source source) throws IOException {
    return false;
  }

  /** Whether it {@link #holds} any member of the archive. */
  boolean holdsAnyIn(Source archive) throws IOException {
    return false;
  }

  /** The last chance to emit anything of the current source. */
  void beforeEnd(boolean complete) {}

  void announce(FileEvent event) {}

  /** The settings on whose change a held file is tried again. */
  String rules() {
    return String.valueOf(jsonSchema);
  }

  final FileTally tally() {
    return standing;
  }

  /** Sends a problem to its port, or else to the file of rejects, and applies the policy. */
  protected void report(Problem problem) {
    problemCount++;
    problems.emit(problem);
    if (standing.source != null) {
      announce(new FileEvent.Rejected(problem));
    }
    applyPolicy(problem, problems.isConnected());
  }

  @Override
  public void setup(@Nullable OperatorContext context) {
    if (context != null && context.getValue(OperatorContext.PARTITIONER) != null) {
      throw new IllegalStateException(
          "each partition of "
              + context.getName()
              + " would read every file; to read in parallel, use BlockRecordReaderModule");
    }
    super.setup(context);
  }

  @Override
  public void activate(OperatorContext context) {
    Schema schema = schema();
    var reading = new FileSteps.Reading(schema, prepare(schema), selection(), new Output());
    unchecked(() -> windows = new FileWindows(context, inputSettings(), rules(), reading, place));
  }

  @Override
  public void beginWindow(long windowId) {
    recordCount = 0;
    problemCount = 0;
    super.beginWindow(windowId);
    unchecked(() -> requireNonNull(windows).begin(windowId));
  }

  @Override
  public void emitTuples() {
    FileWindows open = requireNonNull(windows);
    if (open.isOver()) {
      shutdown();
    }
    unchecked(
        () -> open.fill(Math.min(STEPS_A_CALL, maxRecordsPerWindow - recordCount - problemCount)));
  }

  @Override
  public void endWindow() {
    unchecked(() -> place = requireNonNull(windows).end());
    super.endWindow();
  }

  @Override
  public final void drain() {
    requireNonNull(windows).drain();
  }

  @Override
  public final void stopped() {
    unchecked(requireNonNull(windows)::stopped);
  }

  @Override
  public final boolean hasDrained() {
    return requireNonNull(windows).hasDrained();
  }

  @Override
  public void beforeCheckpoint(long windowId) {
    if (inputSettings().watch) {
      unchecked(requireNonNull(windows)::beforeCheckpoint);
    }
  }

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {
    unchecked(
        () -> outcomes.headMap(requireNonNull(windows).commit(windowId, this::outcome)).clear());
  }

  private @Nullable Outcome outcome(long file) {
    String stored = outcomes.get(file);
    return stored == null ? null : Outcome.decode(stored);
  }

  @Override
  public void deactivate() {}

  @Override
  public void teardown() {
    if (windows != null) {
      windows.close();
    }
    super.teardown();
  }

  /** The schema of {@link #setJsonSchema}. */
  protected Schema schema() {
    if (jsonSchema == null) {
      throw new IllegalStateException(
          getClass().getSimpleName() + " needs its property jsonSchema");
    }
    return Schema.parse(jsonSchema);
  }

  private Selection selection() {
    return new Selection(new Range(skipPerSource, limitPerSource), new Range(skip, limit), null);
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  boolean isValid() {
    inputSettings().check(getClass().getSimpleName());
    var unused = selection();
    return !schema().types().isEmpty();
  }

  private final class Output implements FileSteps.Output {
    private @Nullable Source judged;
    private boolean judgedHeld;

    @Override
    public void starting(String source, InputFile file, String digest) {
      if (standing.source == null) {
        standing.source = source;
        announce(
            new FileEvent.Start(
                source, file.size(), Instant.ofEpochMilli(file.modified()), digest));
      }
    }

    @Override
    public boolean admits(Source source, @Nullable Source archive, Position from)
        throws IOException {
      if (from.offset() == 0 && standing.behind == 0) {
        standing.held =
            (archive != null && inputSettings().watch) ? holdsWhole(archive) : holds(source);
      }
      return !standing.held;
    }

    /** The ledger knows no members, so a mended archive would bring the good ones twice. */
    @SuppressWarnings("ReferenceEquality") // Each arrival is its own object.
    private boolean holdsWhole(Source archive) throws IOException {
      if (judged != archive) {
        judgedHeld = holdsAnyIn(archive);
        judged = archive;
      }
      return judgedHeld;
    }

    @Override
    public boolean record(Row row) {
      boolean taken = emit(row);
      if (taken) {
        recordCount++;
        standing.records++;
      }
      return taken;
    }

    @Override
    public void problem(Problem problem) {
      if (standing.source != null) {
        standing.count(problem);
      }
      report(problem);
    }

    @Override
    public void ended(Source source, Verdict verdict) {
      sourceEnded(source, verdict);
    }

    @Override
    public void left(long file, boolean atItsEnd) {
      String source = standing.source;
      if (source != null) {
        beforeEnd(atItsEnd);
        Outcome own = standing.end(atItsEnd);
        outcomes.put(
            file, Objects.requireNonNullElse(outcome(file), Outcome.NOTHING).plus(own).encode());
        announce(new FileEvent.End(FileVerdict.of(source, own)));
      }
    }
  }

  /** The good records in this window. */
  public long getRecordCount() {
    return recordCount;
  }

  /** The problems in this window. */
  public long getProblemCount() {
    return problemCount;
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the schema's JSON text. Required. */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }

  public long getSkip() {
    return skip;
  }

  /** Sets how many records, good or bad, are left out at the very start. */
  public void setSkip(long skip) {
    this.skip = skip;
  }

  public long getLimit() {
    return limit;
  }

  /** Sets after how many records, good or bad, the stream ends. */
  public void setLimit(long limit) {
    this.limit = limit;
  }

  public long getSkipPerSource() {
    return skipPerSource;
  }

  /** Sets how many records are left out at the top of each source. */
  public void setSkipPerSource(long skipPerSource) {
    this.skipPerSource = skipPerSource;
  }

  public long getLimitPerSource() {
    return limitPerSource;
  }

  /** Sets the most records to read from each source. */
  public void setLimitPerSource(long limitPerSource) {
    this.limitPerSource = limitPerSource;
  }

  public long getMaxRecordsPerWindow() {
    return maxRecordsPerWindow;
  }

  /** Sets the most records and problems in a window. Default: as many as it can read. */
  public void setMaxRecordsPerWindow(long maxRecordsPerWindow) {
    if (maxRecordsPerWindow < 1) {
      throw new IllegalArgumentException("maxRecordsPerWindow must be at least 1");
    }
    this.maxRecordsPerWindow = maxRecordsPerWindow;
  }

  public @Nullable String getCorrections() {
    return inputSettings().corrections;
  }

  /**
   * Sets an error file to which fixes have been added. A watching reader picks up changes to it.
   */
  public void setCorrections(@Nullable String name) {
    inputSettings().corrections = name;
  }

  public boolean isOnlyCorrected() {
    return inputSettings().onlyCorrected;
  }

  /**
   * Sets whether only the corrected records, and those that were rejected because of them, are
   * emitted.
   */
  public void setOnlyCorrected(boolean only) {
    inputSettings().onlyCorrected = only;
  }
}
