package io.platen.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The layout of a file. It is immutable, and drives both reading and writing. */
public final class Schema {
  /** The key that holds the type's name in maps and exports, where a schema uses "records". */
  public static final String TYPE_KEY = "_record";

  static final int MAX_BYTES = 10_000_000;

  private final String json;
  private final FileStyle file;
  private final List<RecordType> types;
  private final boolean namesTypes;
  private final Sequence sequence;
  private final int firstBinaryColumn;
  private final Set<Autofill> autofills = new HashSet<>();
  private final Map<Object, Object> compiled = new ConcurrentHashMap<>();

  Schema(
      String json, FileStyle file, List<RecordType> types, boolean namesTypes, Sequence sequence) {
    this.sequence = sequence;
    this.json = json;
    this.file = file;
    this.types = List.copyOf(types);
    this.namesTypes = namesTypes;
    int first = Integer.MAX_VALUE;
    for (RecordType type : types) {
      first = Math.min(first, type.binaryStart());
      autofills.addAll(type.autofills());
    }
    this.firstBinaryColumn = first == Integer.MAX_VALUE ? -1 : first;
  }

  /**
   * Loads a schema from a UTF-8 file, which holds JSON or a COBOL copybook.
   *
   * @throws SchemaException with all of its mistakes
   */
  public static Schema load(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw SchemaLoader.tooLarge(path.toString());
      }
      // A copybook's comments may be in any charset; its code is refused if it is garbled.
      String loose = new String(bytes, UTF_8);
      String text =
          SchemaLoader.isCopybook(loose)
              ? loose
              : UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return SchemaLoader.load(path.toString(), text);
    } catch (CharacterCodingException e) {
      throw new SchemaException(path.toString(), List.of("it is not UTF-8 text; save it as UTF-8"));
    }
  }

  /**
   * Loads a schema from its text, which is JSON or a COBOL copybook, or by the name of one of the
   * {@link ReadySchemas}.
   *
   * @throws SchemaException with all of its mistakes
   */
  public static Schema parse(String json) {
    return SchemaLoader.load("schema", Objects.requireNonNullElse(ReadySchemas.json(json), json));
  }

  /** The text from which {@link #parse} builds this schema again. */
  public String json() {
    return json;
  }

  /**
   * The settings that concern the whole file.
   *
   * @hidden
   */
  public FileStyle file() {
    return file;
  }

  /**
   * The states, the structure and the totals.
   *
   * @hidden
   */
  public Sequence sequence() {
    return sequence;
  }

  /** This schema with a user's selector, which is code and so no part of {@link #json}. */
  public Schema withSelector(StateSelector selector) {
    var selected = new Sequence(sequence.states(), sequence.structure(), selector);
    return new Schema(json, file, types, namesTypes, selected);
  }

  /**
   * The facts of the schema's charset.
   *
   * @hidden
   */
  public Encoding encoding() {
    return encoding(file.charset());
  }

  /**
   * Those of the charset that a source's byte-order mark names.
   *
   * @hidden
   */
  public Encoding encoding(Charset charset) {
    Charset settled = Encoding.settle(charset);
    return compiled(settled, () -> new Encoding(settled));
  }

  /**
   * The earliest start of a binary field of fixed length in any type, from 0; -1 if there is none.
   *
   * @hidden
   */
  public int firstBinaryColumn() {
    return firstBinaryColumn;
  }

  /**
   * What the autofilled fields of all types hold.
   *
   * @hidden
   */
  public Set<Autofill> autofills() {
    return Collections.unmodifiableSet(autofills);
  }

  /**
   * Whether some type has quoted fields, within which a line end does not end the record.
   *
   * @hidden
   */
  public boolean hasQuotes() {
    for (RecordType type : types) {
      Delimiting style = type.delimiting();
      if (style != null && style.quote() != null) {
        return true;
      }
    }
    return false;
  }

  /** The record types, in schema order. A schema with "fields" has one, named "record". */
  public List<RecordType> types() {
    return types;
  }

  /** The first type of this name. Several may share one, to be known in different ways. */
  public RecordType type(String name) {
    for (RecordType type : types) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    throw new IllegalArgumentException(
        "the schema has no record type \"" + name + "\"; it has " + types);
  }

  /** Whether the schema uses "records", so that each record goes with its type's name. */
  public boolean namesTypes() {
    return namesTypes;
  }

  /**
   * Keeps what a later stage compiled from this schema, so that every file and thread shares one
   * warmed-up copy.
   *
   * @hidden
   */
  @SuppressWarnings("unchecked") // Each stage has its own keys.
  public <T> T compiled(Object key, Supplier<T> compiler) {
    Object known = compiled.get(key);
    if (known == null) {
      // Not computeIfAbsent: one compiler may call on another.
      T fresh = compiler.get();
      known = Objects.requireNonNullElse(compiled.putIfAbsent(key, fresh), fresh);
    }
    return (T) known;
  }
}
