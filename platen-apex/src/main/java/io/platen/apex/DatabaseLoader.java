package io.platen.apex;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.AutoMetric;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.InputOperator;
import com.datatorrent.api.Operator;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.internal.input.WholeFiles;
import io.platen.apex.master.EndsBetweenFiles;
import io.platen.apex.master.LongWindows;
import io.platen.apex.stream.TuplePort;
import io.platen.jdbc.Load;
import io.platen.jdbc.Loader;
import io.platen.jdbc.Login;
import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.schema.Schema;
import java.io.IOException;
import java.util.TreeMap;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * An input operator that loads files into a database, each once and in one transaction. It reads
 * them itself, a whole file within a window, since an open transaction cannot be checkpointed.
 *
 * <p>Its policy judges each file, and never stops the operator. Under {@code strict}, its default,
 * a file with a problem is not loaded; under the others, its good records are. {@code maxErrors}
 * counts the problems of one file.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class DatabaseLoader extends AbstractFileInput
    implements InputOperator,
        LongWindows,
        EndsBetweenFiles,
        Operator.ActivationListener<OperatorContext>,
        Operator.CheckpointNotificationListener {
  /** The outcome of each file, once its transaction has ended. */
  public final transient TuplePort<Load> loads = new TuplePort<>();

  /** Each bad record, and each file that is refused or cannot be read. */
  public final transient TuplePort<Problem> problems = new TuplePort<>();

  @AutoMetric private long recordCount;
  @AutoMetric private long problemCount;

  private @Nullable String jsonSchema;
  private @Nullable String url;
  private @Nullable String user;
  private String passwordVariable = Login.PASSWORD_VARIABLE;
  private @Nullable String table;
  private boolean create;
  private int threads = 1;

  private CorrectionsFile corrections = new CorrectionsFile();

  private long done;
  private TreeMap<Long, String> outcomes = new TreeMap<>();

  private transient @Nullable WholeFiles files;
  private transient @Nullable Loading loading;

  /** Creates a loader, which needs its files, schema and URL before it runs. */
  public DatabaseLoader() {
    setPolicy("strict");
  }

  @Override
  public void setup(@Nullable OperatorContext context) {
    if (context != null && context.getValue(OperatorContext.PARTITIONER) != null) {
      throw new IllegalStateException(
          "each partition of " + context.getName() + " would take every file; set threads instead");
    }
    super.setup(context);
  }

  @Override
  public void activate(OperatorContext context) {
    var work = new Loading(this::connect, this::report, this::report);
    loading = work;
    String rules =
        String.join("\n", jsonSchema, url, table, getPolicy(), Long.toString(getMaxErrors()));
    unchecked(
        () -> {
          corrections.start();
          // A wrong login or table fails the start, and not the first file hours later.
          work.connect();
          files = new WholeFiles(context, inputSettings(), rules, work, done, outcomes);
        });
  }

  private Loader connect() throws IOException {
    Policy onProblem =
        getPolicy().equals("strict")
            ? Policy.controlled(requireNonNull(loading)::problem, 0)
            : Policy.named(getPolicy(), requireNonNull(loading)::problem, getMaxErrors());
    return Loader.of(Schema.parse(requireNonNull(jsonSchema)))
        .table(table)
        .create(create)
        .threads(threads)
        .policy(onProblem)
        .corrections(corrections.fixes())
        .connect(Login.to(requireNonNull(url)).user(user).passwordFrom(passwordVariable));
  }

  private void report(Load load) {
    recordCount += load.records();
    loads.emit(load);
  }

  private void report(Problem problem) {
    problemCount++;
    problems.emit(problem);
    if (!problems.isConnected()) {
      keepRejected(problem);
    }
  }

  @Override
  public void beginWindow(long windowId) {
    recordCount = 0;
    problemCount = 0;
    super.beginWindow(windowId);
    unchecked(() -> requireNonNull(files).begin(windowId));
  }

  @Override
  public void emitTuples() {
    WholeFiles open = requireNonNull(files);
    if (open.isOver()) {
      shutdown();
    }
    unchecked(
        () -> {
          if (open.isReplayed()) {
            return;
          }
          // A connection that waits for hours is dropped, and a new one takes the new fixes.
          if (corrections.refresh(inputSettings(), open.done(), this::report) || !open.step()) {
            requireNonNull(loading).disconnect();
          }
        });
  }

  @Override
  public void endWindow() {
    unchecked(requireNonNull(files)::end);
    done = requireNonNull(files).done();
    super.endWindow();
  }

  @Override
  public void drain() {}

  @Override
  public boolean hasDrained() {
    return requireNonNull(files).hasCommitted(done);
  }

  @Override
  public void beforeCheckpoint(long windowId) {}

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {
    WholeFiles open = requireNonNull(files);
    unchecked(() -> open.commit(windowId));
    unchecked(() -> corrections.retry(inputSettings(), open::hasCommitted));
  }

  @Override
  public void deactivate() {}

  @Override
  public void teardown() {
    if (loading != null) {
      loading.disconnect();
    }
    super.teardown();
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  boolean isValid() {
    inputSettings().check("DatabaseLoader");
    if (jsonSchema == null || url == null) {
      throw new IllegalStateException("DatabaseLoader needs its properties jsonSchema and url");
    } else if (!Schema.parse(jsonSchema).namesTypes() && table == null) {
      throw new IllegalStateException(
          "DatabaseLoader needs its property table, since the schema names no record types");
    }
    return true;
  }

  /** The records that were committed in this window. */
  public long getRecordCount() {
    return recordCount;
  }

  /** The problems in this window. */
  public long getProblemCount() {
    return problemCount;
  }

  public @Nullable String getUrl() {
    return url;
  }

  /** Sets the JDBC URL, which may hold no password, since checkpoints store it. Required. */
  public void setUrl(String url) {
    if (Login.to(url).urlHoldsPassword()) {
      throw new IllegalArgumentException(
          "the url holds a password, which checkpoints would store; put it in the variable "
              + passwordVariable);
    }
    this.url = url;
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the schema's JSON text, or the name of a ready one. Required. */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }

  public @Nullable String getUser() {
    return user;
  }

  /** Sets the database user. Default: the driver's. */
  public void setUser(@Nullable String user) {
    this.user = user;
  }

  public String getPasswordVariable() {
    return passwordVariable;
  }

  /** Sets the environment variable that holds the password. Default PLATEN_DB_PASSWORD. */
  public void setPasswordVariable(String passwordVariable) {
    this.passwordVariable = passwordVariable;
  }

  public @Nullable String getTable() {
    return table;
  }

  /** Sets the table's name or, with several record types, the start of each name. */
  public void setTable(@Nullable String table) {
    this.table = table;
  }

  public boolean isCreate() {
    return create;
  }

  /** Sets whether the tables that are missing are made. */
  public void setCreate(boolean create) {
    this.create = create;
  }

  public int getThreads() {
    return threads;
  }

  /** Sets how many threads read a file. Default 1. */
  public void setThreads(int threads) {
    this.threads = threads;
  }

  public @Nullable String getCorrections() {
    return corrections.name;
  }

  /** Sets an error file with fixes, which may appear or change while the operator runs. */
  public void setCorrections(@Nullable String corrections) {
    this.corrections.name = corrections;
  }
}
