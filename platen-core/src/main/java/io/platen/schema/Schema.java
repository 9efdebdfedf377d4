package io.platen.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.copybook.Copybook;
import io.platen.internal.layout.FileLayout;
import io.platen.internal.layout.ReadySchemas;
import io.platen.problem.Corrections;
import io.platen.setup.SetupFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * The layout of a file. It is immutable, and drives both reading and writing. Schemas with the same
 * text share their compiled code, so loading one again costs little.
 */
public final class Schema {
  /** The key that holds the type's name in maps and exports, where a schema uses "records". */
  public static final String TYPE_KEY = "_record";

  static final int MAX_BYTES = 10_000_000;

  private static final SchemaCache CACHE = new SchemaCache();

  private final String json;
  private final List<RecordType> types;
  private final boolean namesTypes;
  private final FileLayout layout;

  Schema(String json, List<RecordType> types, boolean namesTypes, FileLayout layout) {
    this.json = json;
    this.types = List.copyOf(types);
    this.namesTypes = namesTypes;
    this.layout = layout;
  }

  /**
   * Loads a schema from a UTF-8 file, which holds JSON, a COBOL copybook or a {@link SetupFile}.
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
      SetupFile.Language language = SchemaLoader.setupLanguage(path.toString(), loose);
      if (language != null) {
        return CACHE.share(
            SchemaLoader.drafted(
                path.toString(), () -> SetupFile.of(bytes, language).toSchemaJson()));
      }
      if (SchemaLoader.isCopybook(loose)) {
        Path folder = path.toAbsolutePath().resolveSibling("");
        return CACHE.share(
            SchemaLoader.drafted(
                path.toString(), () -> Copybook.of(loose).copyFrom(folder).toSchemaJson()));
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return shared(path.toString(), text);
    } catch (CharacterCodingException e) {
      throw new SchemaException(path.toString(), List.of("it is not UTF-8 text; save it as UTF-8"));
    }
  }

  /**
   * Loads a schema from its text, which is JSON, a COBOL copybook or a setup file whose language
   * can be told from its statements, or by the name of one of the {@link ReadySchemas}.
   *
   * @throws SchemaException with all of its mistakes
   */
  public static Schema parse(String json) {
    return shared("schema", Objects.requireNonNullElse(ReadySchemas.json(json), json));
  }

  private static Schema shared(String origin, String text) {
    Schema known = CACHE.find(text);
    return known != null ? known : CACHE.share(SchemaLoader.load(origin, text));
  }

  /** The text from which {@link #parse} builds this schema again. */
  public String json() {
    return json;
  }

  /** This schema with a user's selector, which is code and so is not part of {@link #json}. */
  public Schema withSelector(StateSelector selector) {
    return new Schema(json, types, namesTypes, FileLayout.withSelector(this, selector));
  }

  /**
   * This schema with {@code "labelled": true}: each field that has "labels" is a String, which
   * holds its code's label or else the code. Writing takes either.
   *
   * @throws SchemaException if a total, a condition or a repeat needs such a field's code
   */
  public Schema withLabels() {
    Schema labelled = shared("schema", SchemaLoader.labelled(json));
    StateSelector selector = layout.sequence().selector();
    Corrections corrections = layout.corrections();
    labelled = corrections == null ? labelled : labelled.withCorrections(corrections);
    return selector == null ? labelled : labelled.withSelector(selector);
  }

  /**
   * This schema with fixes, which every read of a source applies. They are not part of {@link
   * #json}.
   */
  public Schema withCorrections(Corrections corrections) {
    return new Schema(json, types, namesTypes, FileLayout.withCorrections(this, corrections));
  }

  /** The record types, in schema order. A schema with "fields" has one, named "record". */
  public List<RecordType> types() {
    return types;
  }

  /**
   * The first type of this name. Several types may share a name, each with its own prefix or match.
   */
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
   * For Platen's own packages.
   *
   * @hidden
   */
  @SuppressWarnings("exports")
  public FileLayout layout() {
    return layout;
  }
}
