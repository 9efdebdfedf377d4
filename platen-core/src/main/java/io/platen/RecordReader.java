package io.platen;

import io.platen.internal.bind.Binder;
import io.platen.internal.bind.Binding;
import io.platen.internal.bind.GroupBinder;
import io.platen.internal.convert.ParallelRecords;
import io.platen.internal.layout.ChosenFields;
import io.platen.internal.read.BoundRecords;
import io.platen.internal.read.GroupObjects;
import io.platen.internal.read.Range;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.read.RowFeed;
import io.platen.internal.read.Selection;
import io.platen.internal.read.SourceReader;
import io.platen.problem.Corrections;
import io.platen.problem.Policy;
import io.platen.read.Bookmarks;
import io.platen.read.Cursor;
import io.platen.read.Parser;
import io.platen.read.Position;
import io.platen.read.Progress;
import io.platen.read.Records;
import io.platen.read.Split;
import io.platen.row.ValueConverter;
import io.platen.schema.Schema;
import io.platen.source.Listing;
import io.platen.source.Source;
import io.platen.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The settings for reading files of one schema. It is immutable, so threads and files may share it.
 */
public final class RecordReader<T> {
  private final ReadSettings settings;
  private final Schema schema;
  private final Binding<T> binding;
  private final Policy policy;

  RecordReader(ReadSettings settings, Binding<T> binding, Policy policy) {
    this.settings = settings;
    this.schema = settings.schema();
    this.binding = binding;
    this.policy = policy;
  }

  /**
   * Binds records to a class: a Java record, or a class with a constructor, setters or public
   * fields. With a sealed type, each record gets the permitted class that has its type's name. A
   * class that holds a group of records, on its own or within a sealed type, gets each such group
   * as one object.
   *
   * @throws IllegalArgumentException with every mismatch between the schema and the class
   */
  public <U> RecordReader<U> as(Class<U> target) {
    return bound(binding.to(target));
  }

  /** Gives each record type its own class, by the type's name. */
  public <U> RecordReader<U> as(Class<U> common, Map<String, Class<? extends U>> classes) {
    return as(common, classes, Map.of());
  }

  /**
   * Gives each record type its own class, and a mapping that selects and renames its fields, such
   * as {@code total=amount, name}.
   */
  public <U> RecordReader<U> as(
      Class<U> common, Map<String, Class<? extends U>> classes, Map<String, String> mappings) {
    return bound(binding.to(common, classes, mappings));
  }

  /** Adds converters to types of your own. Call it before {@link #as}. */
  public RecordReader<T> converters(ValueConverter<?, ?>... converters) {
    return bound(binding.with(List.of(converters)));
  }

  /** Sets the most records in a group that becomes one object. Default: 10,000. */
  public RecordReader<T> maxGroupRecords(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("maxGroupRecords must be at least 1: " + count);
    }
    return bound(binding.withGroupLimit(count));
  }

  private <U> RecordReader<U> bound(Binding<U> other) {
    // Mismatches are reported before any data is read.
    if (other.groups(settings.fields()) == null) {
      var unused = other.binders(settings.fields());
    }
    return new RecordReader<>(settings, other, policy);
  }

  /**
   * Decodes only these fields, groups and repeats, and those that counts and totals need. The
   * others are not checked: objects lack them, and in a row they are null. Call it before {@link
   * #as}.
   *
   * @param names with no indexes, such as {@code qty}, {@code days} or {@code days.value}
   */
  public RecordReader<T> fields(String... names) {
    return with(settings.with(ChosenFields.of(schema, List.of(names))));
  }

  /**
   * Makes the objects of {@link #open}, and the output of {@link RecordWriter#convert}, on this
   * many threads. The results and their order stay the same. Default: 1, the caller's.
   */
  public RecordReader<T> threads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("threads must be at least 1: " + count);
    }
    return with(settings.withThreads(count));
  }

  /** Says what happens when a record is bad. */
  public RecordReader<T> policy(Policy onProblem) {
    return new RecordReader<>(settings, binding, onProblem);
  }

  /**
   * Reads each corrected record in place of the bad one. When whole sources are opened, a fix for a
   * source that is not among them is refused.
   */
  public RecordReader<T> corrections(Corrections corrections) {
    return with(settings.with(corrections));
  }

  /** Starts where an earlier read of the same source stopped. Skips are not applied again. */
  public RecordReader<T> from(Position position) {
    return with(settings.with(position));
  }

  /** Starts where an earlier read of the same list of sources stopped. */
  public RecordReader<T> from(Progress progress) {
    return with(settings.with(progress));
  }

  /** Reads only what was added since earlier runs, and advances the bookmarks. */
  public RecordReader<T> resume(Bookmarks bookmarks) {
    return with(settings.with(new Selection(perSource(), overall(), bookmarks.state())));
  }

  /** Skips this many records, good or bad, counted over all sources. */
  public RecordReader<T> skip(long count) {
    return select(perSource(), new Range(count, overall().limit()));
  }

  /** Stops after this many records, good or bad. */
  public RecordReader<T> limit(long count) {
    return select(perSource(), new Range(overall().skip(), count));
  }

  /** Skips this many records at the start of each source. */
  public RecordReader<T> skipPerSource(long count) {
    return select(new Range(count, perSource().limit()), overall());
  }

  /** Reads at most this many records from each source. */
  public RecordReader<T> limitPerSource(long count) {
    return select(new Range(perSource().skip(), count), overall());
  }

  /** Reads a format of your own into the schema's fields, with a new parser for each opening. */
  public RecordReader<T> parser(Supplier<? extends Parser> parsers) {
    return with(settings.with(parsers));
  }

  private Range perSource() {
    return settings.selection().perSource();
  }

  private Range overall() {
    return settings.selection().overall();
  }

  private RecordReader<T> select(Range perSource, Range overall) {
    return with(settings.with(new Selection(perSource, overall, settings.selection().bookmarks())));
  }

  private RecordReader<T> with(ReadSettings other) {
    return new RecordReader<>(other, binding, policy);
  }

  ReadSettings settings() {
    return settings;
  }

  Policy policy() {
    return policy;
  }

  /**
   * Opens files and directories, in order. Compressed files and archives are recognised by their
   * extension.
   */
  public Records<T> open(Path... paths) throws IOException {
    return open(sources(paths));
  }

  /**
   * Opens a stream. Closing the records closes it; to leave it open, use {@link Source#borrowed}.
   */
  public Records<T> open(InputStream in) throws IOException {
    return open(Source.of("input", in));
  }

  public Records<T> open(Source source) throws IOException {
    return open(List.of(source));
  }

  /** Opens sources such as those of {@link Sources#matching}. */
  public Records<T> open(List<? extends Source> sources) throws IOException {
    ReadSettings tied = settings.forSources(sources);
    GroupBinder<T> groups = binding.groups(settings.fields());
    if (groups != null) {
      return open(tied.open(sources), groups);
    }
    List<Binder<? extends T>> binders = binding.binders(settings.fields());
    return new Records<>(
        ParallelRecords.suits(tied, sources)
            ? new ParallelRecords<>(tied, sources, binders, policy)
            : new BoundRecords<>(rows(tied.open(sources)), binders));
  }

  /**
   * Opens one of a source's splits. The unread part of the split is {@code
   * split.after(position())}.
   */
  public Records<T> open(Source source, Split split) throws IOException {
    GroupBinder<T> groups = binding.groups(settings.fields());
    if (groups != null) {
      return open(settings.open(source, split), groups);
    }
    List<Binder<? extends T>> binders = binding.binders(settings.fields());
    return new Records<>(new BoundRecords<>(rows(settings.open(source, split)), binders));
  }

  private Records<T> open(SourceReader reader, GroupBinder<T> groups) throws IOException {
    return new Records<>(new GroupObjects<>(rows(reader), groups, binding.groupLimit()));
  }

  /** Opens files and directories for reading with no allocation. */
  public Cursor cursor(Path... paths) throws IOException {
    return cursor(sources(paths));
  }

  public Cursor cursor(Source source) throws IOException {
    return cursor(List.of(source));
  }

  public Cursor cursor(List<? extends Source> sources) throws IOException {
    return new Cursor(rows(settings.forSources(sources).open(sources)));
  }

  /** Opens one of a source's splits for reading with no allocation. */
  public Cursor cursor(Source source, Split split) throws IOException {
    return new Cursor(rows(settings.open(source, split)));
  }

  private RowFeed rows(SourceReader reader) throws IOException {
    return new RowFeed(schema, reader, policy);
  }

  /** An inbox that is read again and again may hold nothing but an unfinished upload. */
  private List<Source> sources(Path... paths) throws IOException {
    Listing listing = Sources.list(List.of(paths));
    return (settings.selection().bookmarks() == null ? listing.requireData() : listing).sources();
  }
}
