package io.platen;

import io.platen.format.FormatterProvider;
import io.platen.internal.bind.Conversions;
import io.platen.internal.bind.Unbinder;
import io.platen.internal.convert.Converter;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.ResumeState;
import io.platen.internal.write.FileTarget;
import io.platen.internal.write.OutputFiles;
import io.platen.internal.write.StreamTarget;
import io.platen.internal.write.Target;
import io.platen.problem.Policy;
import io.platen.read.Bookmarks;
import io.platen.row.ValueConverter;
import io.platen.schema.Schema;
import io.platen.source.Source;
import io.platen.write.FileSet;
import io.platen.write.IfExists;
import io.platen.write.Sink;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings for writing files of one schema, from Java records, POJOs or maps. It is immutable,
 * so threads and files may share it.
 */
public final class RecordWriter {
  private final Schema schema;
  private final Map<String, Class<?>> classes;
  private final Conversions conversions;
  private final FormatterProvider format;
  private final Policy policy;
  private final IfExists ifExists;
  private final @Nullable ResumeState progress;

  RecordWriter(
      Schema schema,
      Map<String, Class<?>> classes,
      Conversions conversions,
      FormatterProvider format,
      Policy policy,
      IfExists ifExists,
      @Nullable ResumeState progress) {
    this.progress = progress;
    this.schema = schema;
    this.classes = classes;
    this.conversions = conversions;
    this.format = format;
    this.policy = policy;
    this.ifExists = ifExists;
  }

  /**
   * Gives each record type its class, by the type's name. This is not needed for a class that has
   * its type's name, or that fits only one type.
   */
  public RecordWriter classes(Map<String, ? extends Class<?>> byType) {
    return new RecordWriter(
        schema, Map.copyOf(byType), conversions, format, policy, ifExists, progress);
  }

  /** Adds converters from types of your own. */
  public RecordWriter converters(ValueConverter<?, ?>... converters) {
    Conversions more = conversions.with(List.of(converters));
    return new RecordWriter(schema, classes, more, format, policy, ifExists, progress);
  }

  /** Writes another format than the schema's own, such as CSV. */
  public RecordWriter format(FormatterProvider other) {
    return new RecordWriter(schema, classes, conversions, other, policy, ifExists, progress);
  }

  /** Says what happens when a record cannot be written. */
  public RecordWriter policy(Policy onProblem) {
    return new RecordWriter(schema, classes, conversions, format, onProblem, ifExists, progress);
  }

  /** Says what happens to a file that is already there. */
  public RecordWriter ifExists(IfExists action) {
    return new RecordWriter(schema, classes, conversions, format, policy, action, progress);
  }

  /**
   * Saves these bookmarks to the file that they were loaded from, in one commit with the output:
   * after a crash, either both are saved or neither is. Close their reader before {@link
   * Sink#finish}.
   */
  public RecordWriter saving(Bookmarks bookmarks) {
    return new RecordWriter(
        schema, classes, conversions, format, policy, ifExists, bookmarks.state());
  }

  /**
   * Writes all that a reader reads to a file, on the reader's threads, and returns how many records
   * were written. If the format holds only one table in a file, as Parquet does, each table gets
   * its own file.
   */
  public long convert(RecordReader<?> reader, List<? extends Source> sources, Path file)
      throws IOException {
    Schema own = schemaOf(reader);
    var outputs = new OutputFiles(progress, OutputFiles.localFiles(sources));
    return convert(reader, sources, FileTarget.of(own, format, file, ifExists, outputs));
  }

  /** Writes all that a reader reads to a stream, and closes the stream. */
  public long convert(RecordReader<?> reader, List<? extends Source> sources, OutputStream out)
      throws IOException {
    return convert(reader, sources, onStream(schemaOf(reader), out, null));
  }

  private long convert(RecordReader<?> reader, List<? extends Source> sources, Target target)
      throws IOException {
    try (target) {
      Converter.Counts counts =
          Converter.convert(
              reader.settings().forSources(sources),
              sources,
              format,
              target,
              reader.policy(),
              policy);
      target.commit();
      return counts.records();
    }
  }

  private Schema schemaOf(RecordReader<?> reader) {
    ReadSettings settings = reader.settings();
    if (!settings.fields().isAll() || !settings.schema().json().equals(schema.json())) {
      throw new IllegalArgumentException("the reader must read all fields of the writer's schema");
    }
    return settings.schema();
  }

  private Target onStream(Schema of, OutputStream out, @Nullable String state) throws IOException {
    if (progress != null) {
      throw new IllegalStateException("only files can be committed with bookmarks");
    }
    return new StreamTarget(format.create(of), out, state);
  }

  /** Writes a whole file, and returns the number of good records. */
  public long write(Path file, Iterable<?> records) throws IOException {
    try (Sink sink = open(file)) {
      sink.writeAll(records);
      sink.finish();
      return sink.recordCount();
    }
  }

  /** Starts a file, which is compressed if its name ends in .gz, .zst or .bz2. */
  public Sink open(Path file) throws IOException {
    Unbinder unbinder = new Unbinder(schema, classes, conversions);
    return sink(
        FileTarget.of(schema, format, file, ifExists, new OutputFiles(progress, List.of())),
        unbinder,
        file.toString());
  }

  /** Starts a set of files that roll, or are divided by key. */
  public Sink open(FileSet files) throws IOException {
    Unbinder unbinder = new Unbinder(schema, classes, conversions);
    return sink(
        FileTarget.of(schema, format, files, ifExists, new OutputFiles(progress, List.of())),
        unbinder,
        files.directory().toString());
  }

  /** Starts writing to a stream. Closing the sink closes it. */
  public Sink open(OutputStream out) throws IOException {
    return sink(onStream(schema, out, null), new Unbinder(schema, classes, conversions), "output");
  }

  /**
   * Continues a stream from a {@link Sink#state}: no heading is written again, and the totals
   * include the earlier records. The stream must append to exactly the bytes that had been written
   * when the state was taken.
   */
  public Sink resume(OutputStream out, String state) throws IOException {
    return sink(onStream(schema, out, state), new Unbinder(schema, classes, conversions), "output");
  }

  private Sink sink(Target target, Unbinder unbinder, String name) {
    return new Sink(schema, target, unbinder, policy, name);
  }
}
