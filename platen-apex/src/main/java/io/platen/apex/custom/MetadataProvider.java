package io.platen.apex.custom;

import io.platen.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Supplies the schemas of a custom reader's output ports. */
@FunctionalInterface
public interface MetadataProvider {
  /** The schema of a port, numbered from 1; null if it has none. */
  @Nullable Schema schemaOf(int port, NamedValues attributes);
}
