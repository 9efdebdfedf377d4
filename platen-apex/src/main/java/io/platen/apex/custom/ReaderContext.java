package io.platen.apex.custom;

import io.platen.row.Row;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** What a {@link CustomReader} works with. Ports are numbered from 1. */
public interface ReaderContext {
  /** The operator's custom attributes, which cannot be changed. */
  NamedValues attributes();

  /** What is checkpointed, and given back after a failure. */
  NamedValues state();

  /** The blank row of a port that has a schema, to be filled and emitted. It is reused. */
  Row row(int port);

  /**
   * Emits a {@link Row} as the port's {@code TUPLE_CLASS} or else a map, and any other object as it
   * is.
   */
  void emit(int port, Object tuple);

  /** The files that a name, directory or glob stands for, on any Hadoop file system, in order. */
  List<String> files(String name) throws IOException;

  /** Opens a file at a byte, buffered. One named .gz or .bz2 is unpacked first. */
  InputStream open(String name, long offset) throws IOException;
}
