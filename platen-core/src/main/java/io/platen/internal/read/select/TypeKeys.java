package io.platen.internal.read.select;

import io.platen.internal.layout.Framing;
import io.platen.internal.layout.Match;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.Characters;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Words;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests a record's bytes against the prefix and matches of each type. One thread at a time may use
 * it.
 */
public final class TypeKeys {
  /**
   * A match with its alternatives in bytes; {@code texts} is empty where they were given as bytes.
   */
  private record Key(int start, List<byte[]> anyOf, List<String> texts, int width) {}

  /** A regular expression, and how many columns of the record it may see. */
  private record Regex(int start, BoundedPattern pattern, int limit) {}

  /**
   * A type that a record may have.
   *
   * @param weight how much its keys say: their bytes, and one for each regular expression
   * @param certain whether the byte by which it was found is all that it is known by
   */
  public record Candidate(RecordType type, int weight, boolean certain) {}

  /**
   * The keys of every type, by its index.
   *
   * @param byByte the candidates by a record's byte in {@code column}; last, for a record with none
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every record.
  private record Table(
      Key[][] keys, Regex[][] regexes, int column, Candidate[][] byByte, int reach) {}

  private static final int NO_BYTE = 256;

  private final Encoding encoding;
  private final boolean countsBytes;
  private final Characters characters;
  private final RecordType[] types;
  private final Table table;
  private final int column;
  private final Candidate[][] byByte;

  public TypeKeys(Schema schema, Encoding encoding) {
    this.encoding = encoding;
    this.countsBytes = schema.layout().file().countsBytes() || encoding.isSingleByte();
    this.characters = new Characters(encoding);
    this.types = schema.types().toArray(RecordType[]::new);
    this.table =
        schema
            .layout()
            .compiled(List.of(TypeKeys.class, encoding.charset()), () -> compile(schema));
    this.column = table.column();
    this.byByte = table.byByte();
  }

  private Table compile(Schema schema) {
    boolean unframed = schema.layout().file().framing() instanceof Framing.Fixed;
    Key[][] keys = new Key[types.length][];
    Regex[][] regexes = new Regex[types.length][];
    int[] weights = new int[types.length];
    int reach = 0;
    for (RecordType type : types) {
      List<Key> plain = new ArrayList<>();
      List<Regex> patterns = new ArrayList<>();
      for (Match match : type.layout().matches()) {
        if (match instanceof Match.Regex regex) {
          int limit = unframed ? type.length() : Integer.MAX_VALUE;
          patterns.add(
              new Regex(regex.start(), new BoundedPattern(regex.pattern(), Pattern.DOTALL), limit));
        } else {
          Key key = key(match, encoding);
          plain.add(key);
          reach = Math.max(reach, key.start() + key.width());
        }
      }
      if (!patterns.isEmpty() || schema.layout().sequence().selector() != null) {
        reach = Math.max(reach, type.length());
      }
      keys[type.index()] = plain.toArray(Key[]::new);
      regexes[type.index()] = patterns.toArray(Regex[]::new);
      weights[type.index()] = plain.stream().mapToInt(Key::width).sum() + patterns.size();
    }
    int start = countsBytes ? commonestStart(keys) : 0;
    Candidate[][] candidates = new Candidate[NO_BYTE + 1][];
    for (int value = 0; value <= NO_BYTE; value++) {
      List<Candidate> found = new ArrayList<>();
      for (int i = 0; i < types.length; i++) {
        if (value == NO_BYTE || mayHave(keys[i], start, (byte) value)) {
          boolean certain = value != NO_BYTE && weights[i] == 1 && isOneByte(keys[i], start);
          found.add(new Candidate(types[i], weights[i], certain));
        }
      }
      candidates[value] = found.toArray(Candidate[]::new);
    }
    return new Table(keys, regexes, start, candidates, reach);
  }

  private boolean isOneByte(Key[] keys, int start) {
    return !encoding.shifts()
        && keys.length == 1
        && keys[0].start() == start
        && keys[0].anyOf().stream().allMatch(key -> key.length == 1);
  }

  private static int commonestStart(Key[][] keys) {
    return Stream.of(keys)
        .flatMap(Stream::of)
        .collect(Collectors.groupingBy(Key::start, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private boolean mayHave(Key[] keys, int start, byte value) {
    return encoding.shifts()
        || Stream.of(keys)
            .filter(key -> key.start() == start)
            .allMatch(key -> key.anyOf().stream().anyMatch(b -> b.length == 0 || b[0] == value));
  }

  private static Key key(Match match, Encoding encoding) {
    if (match instanceof Match.Text text) {
      return key(text.start(), text.anyOf().stream().map(encoding::encode).toList(), text.anyOf());
    }
    Match.Hex hex = (Match.Hex) match;
    return key(hex.start(), hex.anyOf().stream().map(HexFormat.of()::parseHex).toList(), List.of());
  }

  private static Key key(int start, List<byte[]> anyOf, List<String> texts) {
    return new Key(
        start, anyOf, texts, anyOf.stream().mapToInt(bytes -> bytes.length).max().orElse(0));
  }

  /** No key reaches past this many columns. */
  int reach() {
    return table.reach();
  }

  /** The types, in order, among which are all that a record fits. The array is shared. */
  public Candidate[] candidates(byte[] bytes, int from, int to) {
    return byByte[column < to - from ? bytes[from + column] & 0xFF : NO_BYTE];
  }

  /** The first of the schema's types that a record fits; null if it fits none. */
  public @Nullable RecordType firstFit(byte[] bytes, int from, int to) {
    for (Candidate candidate : candidates(bytes, from, to)) {
      if (fits(candidate, bytes, from, to)) {
        return candidate.type();
      }
    }
    return null;
  }

  /** The first of these types that a record fits; null if it fits none. */
  public @Nullable RecordType firstFit(
      List<RecordType> candidates, byte[] bytes, int from, int to) {
    for (int i = 0; i < candidates.size(); i++) {
      if (fits(candidates.get(i), bytes, from, to)) {
        return candidates.get(i);
      }
    }
    return null;
  }

  /** Tests one of this record's {@link #candidates}. */
  public boolean fits(Candidate candidate, byte[] bytes, int from, int to) {
    return candidate.certain() || fits(candidate.type(), bytes, from, to);
  }

  boolean fits(RecordType type, byte[] bytes, int from, int to) {
    for (Key key : table.keys()[type.index()]) {
      if (!holds(key, bytes, from, to)) {
        return false;
      }
    }
    for (Regex regex : table.regexes()[type.index()]) {
      if (!holds(regex, bytes, from, to)) {
        return false;
      }
    }
    return true;
  }

  private boolean holds(Regex regex, byte[] bytes, int from, int to) {
    int start = skip(bytes, from, to, regex.start());
    int limit = skip(bytes, from, to, regex.limit());
    int length = (limit < 0 ? to : limit) - start;
    return start >= 0
        && length >= 0
        && regex.pattern().begins(new String(bytes, start, length, encoding.charset()));
  }

  /** The index after so many columns; -1 if the record has fewer. */
  private int skip(byte[] bytes, int from, int to, int columns) {
    if (countsBytes || columns == 0) {
      return columns > to - from ? -1 : from + columns;
    }
    return characters.skip(bytes, from, to, columns);
  }

  private boolean holds(Key key, byte[] bytes, int from, int to) {
    int at = skip(bytes, from, to, key.start());
    for (int i = 0; at >= 0 && i < key.anyOf().size(); i++) {
      if (Words.has(bytes, at, to, key.anyOf().get(i))
          || (i < key.texts().size() && holdsAsText(key, i, bytes, from, to))) {
        return true;
      }
    }
    return false;
  }

  /** Where a charset shifts between states, one text has several spellings in bytes. */
  private boolean holdsAsText(Key key, int index, byte[] bytes, int from, int to) {
    if (countsBytes || !encoding.shifts()) {
      return false;
    }
    String text = new String(bytes, from, Math.min(to - from, 8 * reach()), encoding.charset());
    return text.codePointCount(0, text.length()) >= key.start()
        && text.startsWith(key.texts().get(index), text.offsetByCodePoints(0, key.start()));
  }
}
