package io.platen.cli;

import io.platen.copybook.Copybook;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code platen schema} for a copybook's members, texts and margins. */
final class CopybookOptions {
  @Option(
      names = "--copy-dir",
      paramLabel = "DIR",
      description = "Where COPY looks after the copybook's own folder. May be repeated.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--counts",
      paramLabel = "COUNTS",
      description =
          "The item counts of an OCCURS that depends on a text field: 'TABLE: A=0, B=1'. May be repeated.")
  private List<String> counts = new ArrayList<>();

  @Option(
      names = "--optional",
      paramLabel = "ITEM",
      description =
          "An item that may be missing, with all after it, from a variable-length record.")
  private @Nullable String optional;

  @Option(
      names = "--national",
      paramLabel = "NAME",
      description = "The charset of PIC N. Default: UTF-16BE in EBCDIC.")
  private @Nullable Charset national;

  @Option(
      names = "--dbcs",
      paramLabel = "NAME",
      description = "The charset of PIC G. Default: the double bytes of --charset.")
  private @Nullable Charset dbcs;

  @Option(
      names = "--skip-bytes",
      paramLabel = "FIRST,LAST",
      description = "How many bytes to skip before the first record, and after the last.")
  private @Nullable String bytes;

  @Option(
      names = "--skip-lines",
      paramLabel = "FIRST,LAST",
      description = "How many header and footer records, or lines, to skip.")
  private @Nullable String lines;

  boolean isGiven() {
    return !folders.isEmpty()
        || !counts.isEmpty()
        || Stream.of(optional, national, dbcs, bytes, lines).anyMatch(Objects::nonNull);
  }

  void applyTo(Copybook book, Path file) {
    book.copyFrom(file.toAbsolutePath().resolveSibling(""));
    folders.forEach(book::copyFrom);
    counts.forEach(book::counts);
    Optional.ofNullable(optional).ifPresent(book::optional);
    Optional.ofNullable(national).ifPresent(book::national);
    Optional.ofNullable(dbcs).ifPresent(book::dbcs);
    skip("--skip-bytes", bytes, book::skipBytes);
    skip("--skip-lines", lines, book::skipLines);
  }

  private static void skip(String option, @Nullable String pair, BiConsumer<Integer, Integer> to) {
    if (pair == null) {
      return;
    }
    if (!pair.matches("\\d{1,9}(,\\d{1,9})?")) {
      throw new IllegalArgumentException(option + " takes FIRST or FIRST,LAST, such as 10,12");
    }
    String[] both = (pair + ",0").split(",", -1);
    to.accept(Integer.valueOf(both[0]), Integer.valueOf(both[1]));
  }
}
