package io.platen;

import io.platen.bind.Binder;
import io.platen.bind.Binders;
import io.platen.problem.Policy;
import io.platen.read.Cursor;
import io.platen.read.Position;
import io.platen.read.Records;
import io.platen.read.Split;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The settings for reading files of one schema. It is immutable, so threads and files may share it.
 */
public final class RecordReader<T> {
  private final Schema schema;
  private final Function<RecordType, Binder<? extends T>> binders;
  private final Policy policy;
  private final Position start;

  RecordReader(
      Schema schema,
      Function<RecordType, Binder<? extends T>> binders,
      Policy policy,
      Position start) {
    this.schema = schema;
    this.binders = binders;
    this.policy = policy;
    this.start = start;
  }

  /**
   * Gives Java records, or POJOs with public fields or setters.
   *
   * @throws IllegalArgumentException with every mismatch between the schema and the class
   */
  public <U> RecordReader<U> as(Class<U> target) {
    return binding(type -> Binders.objects(schema, type, target));
  }

  /** Gives each record type its own class, by the type's name. */
  public <U> RecordReader<U> as(Class<U> common, Map<String, Class<? extends U>> classes) {
    for (String name : classes.keySet()) {
      Objects.requireNonNull(schema.type(name));
    }
    return binding(
        type -> Binders.objects(schema, type, classes.getOrDefault(type.name(), common)));
  }

  private <U> RecordReader<U> binding(Function<RecordType, Binder<? extends U>> compiler) {
    List<Binder<? extends U>> compiled =
        schema.types().stream().<Binder<? extends U>>map(compiler).toList();
    return new RecordReader<>(schema, type -> compiled.get(type.index()), policy, start);
  }

  /** Says what happens when a record is bad. */
  public RecordReader<T> policy(Policy onProblem) {
    return new RecordReader<>(schema, binders, onProblem, start);
  }

  /** Starts where an earlier read of the same source stopped. */
  public RecordReader<T> from(Position position) {
    return new RecordReader<>(schema, binders, policy, position);
  }

  /** Opens a file, which is decompressed if its name ends in .gz or .bz2. */
  public Records<T> open(Path path) throws IOException {
    return open(Source.of(path));
  }

  /** Opens a stream, which closing the records closes. */
  public Records<T> open(InputStream in) throws IOException {
    return open(Source.of("input", in));
  }

  public Records<T> open(Source source) throws IOException {
    List<Binder<? extends T>> all =
        schema.types().stream().<Binder<? extends T>>map(binders).toList();
    return new Records<>(cursor(source), all);
  }

  /** Opens a file for reading with no allocation. */
  public Cursor cursor(Path path) throws IOException {
    return cursor(Source.of(path));
  }

  public Cursor cursor(Source source) throws IOException {
    return new Cursor(schema, source, Split.from(start), policy);
  }
}
