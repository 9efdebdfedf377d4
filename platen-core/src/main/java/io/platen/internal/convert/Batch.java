package io.platen.internal.convert;

import io.platen.internal.read.RecordDecoder;
import io.platen.internal.read.RecordScanner;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.row.Origin;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import io.platen.problem.Problem;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Framed records with a copy of their bytes, for another thread to decode. */
public final class Batch {
  private static final int BYTES = 1 << 17;
  public static final int RECORDS = 4096;
  private static final int BYTES_A_PROBLEM = 300;

  /** For each record: its end in the bytes, its type, its offset and its line. */
  private static final int FACTS = 4;

  private final String source;
  private final Encoding encoding;
  private byte[] bytes;
  private long[] facts;

  /** Few records have these. */
  private final Map<Integer, Problem> problems = new HashMap<>();

  private final List<@Nullable Origin> origins = new ArrayList<>();
  private boolean ascii = true;
  private int size;
  private int weight;

  /** Most members of an archive are small, so a source's first batch starts so. */
  public Batch(RecordScanner scanner, boolean first) {
    source = scanner.source();
    encoding = scanner.encoding();
    bytes = new byte[first ? 4096 : BYTES + 4096];
    facts = new long[FACTS * (first ? 32 : 512)];
  }

  /** Empties it, to be filled again from the same scanner. */
  public Batch clear() {
    problems.clear();
    origins.clear();
    ascii = true;
    size = 0;
    weight = 0;
    return this;
  }

  /** False if the scanner has ended. If reading fails, the records before that are kept. */
  public boolean fill(RecordScanner scanner, int mostRecords) throws IOException {
    int used = Words.SLACK;
    Frame frame = scanner.frame();
    for (; size < mostRecords && weight < BYTES; size++) {
      if (!scanner.next()) {
        return false;
      } else if (facts.length == FACTS * size) {
        facts = Arrays.copyOf(facts, 2 * facts.length);
      }
      Problem problem = scanner.problem();
      int length = problem == null ? frame.to() - frame.from() : 0;
      if (bytes.length < used + length + Words.SLACK) {
        bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, used + length + Words.SLACK));
      }
      if (problem == null) {
        System.arraycopy(frame.bytes(), frame.from(), bytes, used, length);
        ascii &= frame.knownAscii();
        keep(scanner.origin());
      } else {
        problems.put(size, problem);
      }
      used += length;
      weight += problem == null ? length : weightOf(problem);
      facts[FACTS * size] = used;
      facts[FACTS * size + 1] = scanner.type().index();
      facts[FACTS * size + 2] = scanner.offset();
      facts[FACTS * size + 3] = scanner.line();
    }
    return true;
  }

  private void keep(@Nullable Origin origin) {
    if (origin != null) {
      origins.addAll(Collections.nCopies(size - origins.size(), null));
      origins.add(origin);
    }
  }

  public int size() {
    return size;
  }

  public Encoding encoding() {
    return encoding;
  }

  /** Whether no byte is above 127, as far as that is known. */
  public boolean knownAscii() {
    return ascii;
  }

  /** The array that holds all the records. */
  public byte[] bytes() {
    return bytes;
  }

  public int from(int index) {
    return index == 0 ? Words.SLACK : to(index - 1);
  }

  public int to(int index) {
    return (int) facts[FACTS * index];
  }

  /** What stands in the place of a record; null if it was framed. */
  public @Nullable Problem problem(int index) {
    return problems.isEmpty() ? null : problems.get(index);
  }

  /** Gives a row the place of a record. */
  public void locate(int index, Row row) {
    row.locate(source, facts[FACTS * index + 2], facts[FACTS * index + 3]);
  }

  /** About the bytes that a problem holds, which may be far more than its record has. */
  static int weightOf(Problem problem) {
    return BYTES_A_PROBLEM + problem.raw().length + problem.reason().length();
  }

  /** About the bytes that it holds. */
  public long weight() {
    return weight + (long) Long.BYTES * FACTS * size;
  }

  void prepare(RecordDecoder decoder) {
    decoder.source(source, encoding);
  }

  /** Decodes a record into the row, or else returns its problem. */
  @Nullable Problem decode(int index, RecordDecoder decoder, Row row) {
    Problem problem = problem(index);
    if (problem != null) {
      return problem;
    }
    int at = FACTS * index;
    decoder.locate(
        row, facts[at + 2], facts[at + 3], origins.isEmpty() ? null : origins.get(index));
    RecordType type = row.schema().types().get((int) facts[at + 1]);
    return decoder.decode(type, bytes, from(index), to(index), ascii, row);
  }
}
