package io.platen.internal.read.decode;

import io.platen.internal.row.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads a text that is null unless it is one of those that "nullUnless" lists. */
record ListedTextReader(FieldReader text, List<List<Literal>> byHash) implements FieldReader {
  static FieldReader around(FieldReader text, List<String> listed) {
    if (listed.isEmpty()) {
      return text;
    }
    int size = 2 * Integer.highestOneBit(listed.size());
    List<List<Literal>> byHash =
        Stream.<List<Literal>>generate(ArrayList::new).limit(size).toList();
    for (String each : listed) {
      int hash = each.codePoints().reduce(0, ListedTextReader::hash);
      byHash.get(hash & (size - 1)).add(Literal.of(each, false));
    }
    return new ListedTextReader(text, byHash);
  }

  private static int hash(int before, int codePoint) {
    return 31 * before + codePoint;
  }

  @Override
  public void read(Cells cells, byte[] view, int from, int to, int slot) {
    text.read(cells, view, from, to, slot);
    dropUnlisted(cells, slot);
  }

  @Override
  public void run(Cells cells, Object view, int from, int slot) {
    text.run(cells, view, from, slot);
    dropUnlisted(cells, slot);
  }

  @Override
  public int weight() {
    return text.weight() + 4;
  }

  private void dropUnlisted(Cells cells, int slot) {
    if (cells.tag(slot) != 0) {
      return;
    }
    int hash = 0;
    for (int at = cells.spanFrom(slot); at < cells.spanTo(slot); at++) {
      hash = hash(hash, cells.columns().codePointAt(at));
    }
    List<Literal> listed = byHash.get(hash & (byHash.size() - 1));
    for (int i = 0; i < listed.size(); i++) {
      if (listed.get(i).isAt(cells.columns(), cells.spanFrom(slot), cells.spanTo(slot))) {
        return;
      }
    }
    cells.put(slot, 0, Cells.BLANK);
  }
}
