package io.platen.cli;

import io.platen.format.FormatterProvider;
import io.platen.format.Tables;
import io.platen.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where converted records go: one output or, where the format asks it, a file for each table. */
final class Export implements Closeable {
  private final FormatterProvider format;
  private final OutputFile single;
  private final @Nullable TableFiles several;
  private final List<Path> paths;
  private final Streams streams;

  /** No output may be one of {@code inputs}. */
  Export(
      Schema schema, FormatOption option, @Nullable Path output, Streams streams, List<Path> inputs)
      throws IOException {
    this.streams = streams;
    FormatterProvider chosen = option.provider(output);
    boolean toScreen = streams.terminal().out() && OutputFile.isStandard(output);
    if (toScreen && !chosen.formatsRecordsAlone()) {
      throw new IllegalArgumentException(
          option.format(output) + " is not text for a terminal; give --output FILE");
    }
    if (chosen.holdsOneTable() && Tables.of(schema).layouts().size() > 1) {
      several = new TableFiles(schema, output);
      format = several;
      paths = several.paths();
      single = OutputFile.open(null, OutputStream.nullOutputStream(), inputs);
      several.open(inputs);
    } else {
      several = null;
      format = chosen;
      paths = Stream.ofNullable(output).toList();
      single = OutputFile.open(output, streams.out(), inputs);
    }
  }

  FormatterProvider format() {
    return format;
  }

  OutputStream stream() {
    return single.stream();
  }

  /** The files that will be written. */
  List<Path> paths() {
    return paths;
  }

  void commit() throws IOException {
    single.commit();
    if (several != null) {
      several.commit();
      streams.complain(
          "wrote " + paths.size() + " files, one for each record type, such as " + paths.get(0));
    }
  }

  @Override
  public void close() throws IOException {
    single.close();
    if (several != null) {
      several.close();
    }
  }
}
