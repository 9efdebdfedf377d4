package io.platen.apex.job;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.common.util.BaseOperator;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.block.Finished;
import io.platen.apex.state.StoredFormat;
import io.platen.apex.state.Versions;
import io.platen.apex.stream.BorrowingPort;
import io.platen.apex.stream.TuplePort;
import io.platen.format.Formatter;
import io.platen.format.JsonLines;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.problem.Quoting;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.stage.Folder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writes each block's records and problems to files of their own, and hands these on. It needs no
 * checkpoint: a replayed block gives the same files again, and the {@link Committer} takes one set.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class PartWriter extends BaseOperator {
  public final transient DefaultInputPort<Row> rows =
      new BorrowingPort<>() {
        @Override
        public void process(Row row) {
          try {
            requireNonNull(work).write(row);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  public final transient DefaultInputPort<Problem> problems =
      new DefaultInputPort<>() {
        @Override
        public void process(Problem problem) {
          unchecked(() -> requireNonNull(work).write(problem));
        }
      };

  /** Each block, after its last record. All three inputs are in the reader's thread. */
  public final transient DefaultInputPort<Finished> finished =
      new DefaultInputPort<>() {
        @Override
        public void process(Finished block) {
          unchecked(() -> parts.emit(requireNonNull(work).finish(block)));
        }
      };

  final transient TuplePort<Part> parts = new TuplePort<>();

  private int version = Versions.FIRST;
  private String jsonSchema = "";
  private String format = "";
  private String output = "";

  private transient @Nullable Work work;

  PartWriter() {}

  PartWriter(JobSettings settings) {
    jsonSchema = settings.schema().json();
    format = StoredFormat.encode(settings.format());
    output = settings.output().toString();
  }

  @Override
  public void setup(OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    Formatter formatter = StoredFormat.decode(format).create(Schema.parse(jsonSchema));
    unchecked(() -> work = new Work(Results.at(output).work(), formatter));
  }

  @Override
  public void teardown() {
    if (work != null) {
      unchecked(work::close);
    }
  }

  /** A file that is open, and how many items it holds. */
  private static final class Draft {
    final String name = "parts/" + UUID.randomUUID();
    final OutputStream out;
    long count;

    Draft(Folder folder) throws IOException {
      out = new BufferedOutputStream(folder.create(name));
    }
  }

  private static final class Work {
    private final Folder folder;
    private final Formatter formatter;
    private @Nullable Draft records;
    private @Nullable Draft problems;
    private boolean failsFile;

    Work(Folder folder, Formatter formatter) {
      this.folder = folder;
      this.formatter = formatter;
    }

    void write(Row row) throws IOException {
      Draft draft = records == null ? startRecords() : records;
      if (formatter.write(row)) {
        draft.count++;
      } else {
        write(row.problem());
      }
    }

    private Draft startRecords() throws IOException {
      Draft draft = new Draft(folder);
      records = draft;
      formatter.reset(draft.out);
      formatter.header();
      return draft;
    }

    void write(Problem problem) throws IOException {
      if (problem.code() == Code.UNREADABLE_FILE) {
        throw new IOException(Quoting.escape(problem.source()) + ": " + problem.reason());
      }
      if (problems == null) {
        problems = new Draft(folder);
      }
      problems.out.write(JsonLines.of(problem).getBytes(UTF_8));
      problems.count++;
    }

    Part finish(Finished block) throws IOException {
      if (records != null) {
        formatter.footer();
        formatter.finish();
      }
      var part =
          new Part(
              block,
              records == null ? 0 : records.count,
              problems == null ? 0 : problems.count,
              records == null ? null : records.name,
              problems == null ? null : problems.name,
              failsFile);
      close();
      return part;
    }

    void close() throws IOException {
      if (records != null) {
        records.out.close();
      }
      if (problems != null) {
        problems.out.close();
      }
      records = null;
      problems = null;
      failsFile = false;
    }
  }
}
