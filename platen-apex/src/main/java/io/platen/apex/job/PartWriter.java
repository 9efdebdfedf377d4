package io.platen.apex.job;

import static io.platen.apex.fs.FileWork.unchecked;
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
import io.platen.problem.Code;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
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
          if (problem.code() == Code.UNREADABLE_FILE) {
            throw new UncheckedIOException(
                new IOException(problem.source() + ": " + problem.reason()));
          }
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

  private transient @Nullable PartFiles work;

  PartWriter() {}

  PartWriter(JobSettings settings) {
    jsonSchema = settings.schema().json();
    format = StoredFormat.encode(settings.format());
    output = settings.output().toString();
  }

  @Override
  public void setup(OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    unchecked(
        () ->
            work =
                new PartFiles(
                    Results.at(output).work(),
                    Schema.parse(jsonSchema),
                    StoredFormat.decode(format)));
  }

  @Override
  public void teardown() {
    if (work != null) {
      unchecked(work::close);
    }
  }
}
