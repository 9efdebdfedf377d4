package io.platen;

import io.platen.internal.bind.Binding;
import io.platen.internal.bind.Conversions;
import io.platen.internal.layout.ReadySchemas;
import io.platen.internal.read.ReadSettings;
import io.platen.internal.structure.Grouper;
import io.platen.problem.Policy;
import io.platen.schema.Schema;
import io.platen.write.FixedWidth;
import io.platen.write.IfExists;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The entry point of the plain Java API.
 *
 * <pre>{@code
 * Schema schema = Schema.load(Path.of("ads.json"));
 * try (var ads = Platen.reader(schema).as(Ad.class).open(Path.of("ads.txt"))) {
 *   ads.forEach(System.out::println);
 * }
 * }</pre>
 */
public final class Platen {
  private Platen() {}

  /** A reader that gives maps and stops at the first problem, unless you change those settings. */
  public static RecordReader<Map<String, @Nullable Object>> reader(Schema schema) {
    return new RecordReader<>(
        ReadSettings.of(schema), Binding.maps(schema, Grouper.DEFAULT_LIMIT), Policy.strict());
  }

  /** A writer of the schema's own format that stops at the first problem, and replaces no file. */
  public static RecordWriter writer(Schema schema) {
    return new RecordWriter(
        schema,
        Map.of(),
        Conversions.of(schema),
        new FixedWidth(),
        Policy.strict(),
        IfExists.FAIL,
        null);
  }

  /**
   * Loads a schema by name, as the command's {@code --schema} does: from a file, or else a ready
   * schema such as {@code nacha}.
   */
  public static Schema schema(String name) throws IOException {
    Path path = Path.of(name);
    if (!Files.isRegularFile(path) && ReadySchemas.json(name) != null) {
      return Schema.parse(name);
    } else if (!Files.exists(path) && name.matches("[\\w-]+")) {
      String ready = String.join(", ", ReadySchemas.NAMES);
      throw new FileSystemException(
          name, null, "no such file, and none of the ready schemas " + ready);
    } else if (Files.isDirectory(path)) {
      throw new FileSystemException(name, null, "is a directory, not a schema");
    }
    return Schema.load(path);
  }
}
