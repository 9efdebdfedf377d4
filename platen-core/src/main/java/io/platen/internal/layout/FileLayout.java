package io.platen.internal.layout;

import io.platen.internal.text.Encoding;
import io.platen.problem.Corrections;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.schema.StateSelector;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a schema says of the whole file, and the code that has been compiled for it. */
public final class FileLayout {
  private final FileStyle file;
  private final List<RecordType> types;
  private final Sequence sequence;
  private final int firstBinaryColumn;
  private final Set<Autofill> autofills = new HashSet<>();
  private final Map<Charset, Encoding> encodings;
  private final CodeStore code;

  private final @Nullable Corrections corrections;

  /** The schema to which a selector or corrections were added; null if none were. */
  private final @Nullable Schema plain;

  private final Assembler assembler;

  /** Makes a schema that has no text. Only the schemas' own package can. */
  public interface Assembler {
    Schema of(FileStyle file, RecordLayout record);
  }

  public FileLayout(
      FileStyle file, List<RecordType> types, Sequence sequence, Assembler assembler) {
    this(file, types, sequence, assembler, null, null);
  }

  private FileLayout(
      FileStyle file,
      List<RecordType> types,
      Sequence sequence,
      Assembler assembler,
      @Nullable Corrections corrections,
      @Nullable Schema plain) {
    this.assembler = assembler;
    this.corrections = corrections;
    this.plain = plain;
    this.encodings = plain == null ? new ConcurrentHashMap<>() : plain.layout().encodings;
    this.file = file;
    this.types = List.copyOf(types);
    this.sequence = sequence;
    int first = Integer.MAX_VALUE;
    boolean hasDates = false;
    for (RecordType type : types) {
      first = Math.min(first, type.layout().binaryStart());
      autofills.addAll(type.layout().autofills());
      for (Leaf leaf : type.leaves()) {
        hasDates |= leaf.type() == FieldType.DATE;
      }
    }
    this.code = new CodeStore(hasDates);
    this.firstBinaryColumn = first == Integer.MAX_VALUE ? -1 : first;
  }

  /** A schema's layout with a user's selector. */
  public static FileLayout withSelector(Schema schema, StateSelector selector) {
    FileLayout old = schema.layout();
    var sequence = new Sequence(old.sequence.states(), old.sequence.structure(), selector);
    return new FileLayout(
        old.file, old.types, sequence, old.assembler, old.corrections, withoutSelector(schema));
  }

  /** A schema's layout with these corrections, in place of any that it had. */
  public static FileLayout withCorrections(Schema schema, Corrections corrections) {
    FileLayout old = schema.layout();
    return new FileLayout(
        old.file, old.types, old.sequence, old.assembler, corrections, withoutSelector(schema));
  }

  /**
   * Code that is compiled from this is shared by all selectors and corrections, and keeps none
   * alive.
   */
  public static Schema withoutSelector(Schema schema) {
    return Objects.requireNonNullElse(schema.layout().plain, schema);
  }

  /** For the other files that go with this one, such as the CSV from which it is written. */
  public Assembler assembler() {
    return assembler;
  }

  /** The settings that concern the whole file. */
  public FileStyle file() {
    return file;
  }

  /** The states, the structure and the totals. */
  public Sequence sequence() {
    return sequence;
  }

  /** The fixes that a reader applies; null if there are none. */
  public @Nullable Corrections corrections() {
    return corrections;
  }

  /** The facts of the schema's charset. */
  public Encoding encoding() {
    return encoding(file.charset());
  }

  /** Those of the charset that a source's byte-order mark names. */
  public Encoding encoding(Charset charset) {
    return encodings.computeIfAbsent(Encoding.settle(charset), Encoding::new);
  }

  /**
   * The earliest start of a binary field of fixed length in any type, from 0; -1 if there is none.
   */
  public int firstBinaryColumn() {
    return firstBinaryColumn;
  }

  /** What the autofilled fields of all types hold. */
  public Set<Autofill> autofills() {
    return Collections.unmodifiableSet(autofills);
  }

  /** Whether some type has quoted fields, within which a line end does not end the record. */
  public boolean hasQuotes() {
    for (RecordType type : types) {
      Delimiting style = type.layout().delimiting();
      if (style != null && style.quote() != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Keeps what a later stage compiled from this schema, so that every file and thread shares one
   * warmed-up copy. What refers to a user's class goes to {@link #code} with that class.
   */
  public <T> T compiled(Object key, Supplier<T> compiler) {
    return code.get(key, compiler);
  }

  /** All that was compiled from this schema. */
  public CodeStore code() {
    return code;
  }
}
