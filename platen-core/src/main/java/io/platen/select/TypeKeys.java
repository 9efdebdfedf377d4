package io.platen.select;

import io.platen.schema.Match;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.text.Characters;
import io.platen.text.Encoding;
import java.util.HexFormat;
import java.util.List;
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

  private final Encoding encoding;
  private final boolean countsBytes;
  private final Characters characters;
  private final Key[][] keys;
  private final int reach;

  public TypeKeys(Schema schema, Encoding encoding) {
    this.encoding = encoding;
    this.countsBytes = schema.file().countsBytes() || encoding.isSingleByte();
    this.characters = new Characters(encoding);
    this.keys =
        schema.compiled(
            List.of(TypeKeys.class, encoding.charset()), () -> compile(schema, encoding));
    int furthest = 0;
    for (Key[] ofType : keys) {
      for (Key key : ofType) {
        furthest = Math.max(furthest, key.start() + key.width());
      }
    }
    this.reach = furthest;
  }

  private static Key[][] compile(Schema schema, Encoding encoding) {
    return schema.types().stream()
        .map(type -> type.matches().stream().map(match -> key(match, encoding)).toArray(Key[]::new))
        .toArray(Key[][]::new);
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
  public int reach() {
    return reach;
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

  public boolean fits(RecordType type, byte[] bytes, int from, int to) {
    for (Key key : keys[type.index()]) {
      if (!holds(key, bytes, from, to)) {
        return false;
      }
    }
    return true;
  }

  private boolean holds(Key key, byte[] bytes, int from, int to) {
    int at =
        countsBytes || key.start() == 0
            ? from + key.start()
            : characters.skip(bytes, from, to, key.start());
    for (int i = 0; at >= 0 && i < key.anyOf().size(); i++) {
      if (standsAt(key.anyOf().get(i), bytes, at, to)
          || (i < key.texts().size() && holdsAsText(key, i, bytes, from, to))) {
        return true;
      }
    }
    return false;
  }

  private static boolean standsAt(byte[] expected, byte[] bytes, int at, int to) {
    if (expected.length > to - at) {
      return false;
    }
    for (int i = 0; i < expected.length; i++) {
      if (bytes[at + i] != expected[i]) {
        return false;
      }
    }
    return true;
  }

  /** Where a charset shifts between states, one text has several spellings in bytes. */
  private boolean holdsAsText(Key key, int index, byte[] bytes, int from, int to) {
    if (countsBytes || !encoding.shifts()) {
      return false;
    }
    String text = new String(bytes, from, Math.min(to - from, 8 * reach), encoding.charset());
    return text.codePointCount(0, text.length()) >= key.start()
        && text.startsWith(key.texts().get(index), text.offsetByCodePoints(0, key.start()));
  }
}
