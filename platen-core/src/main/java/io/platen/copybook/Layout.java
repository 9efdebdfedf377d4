package io.platen.copybook;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** Gives each item its size and offset, by the rules of IBM Enterprise COBOL. */
final class Layout {
  /** No record is longer, in bytes. */
  static final int MAX_SIZE = 1 << 24;

  private boolean afterVariableRepeat;

  private Layout() {}

  static void place(Item record) {
    record.tree().forEach(Layout::inherit);
    record.tree().filter(item -> !item.isGroup()).forEach(item -> item.size = sizeOf(item));
    new Layout().place(record, 0);
  }

  /** Returns the offset after the longest alternative of an area. */
  static int endOf(List<Item> area) {
    return area.stream().mapToInt(Item::end).max().orElseThrow();
  }

  private static void inherit(Item item) {
    Item group = item.parent;
    if (group != null) {
      item.usage = item.usage == null ? group.usage : item.usage;
      item.aligned |= group.aligned;
      if (item.sign == null && (item.picture == null || item.picture.isSigned())) {
        item.sign = group.sign;
      }
    }
  }

  private void place(Item item, int offset) {
    item.offset = offset;
    item.afterVariableRepeat = afterVariableRepeat;
    if (item.isGroup()) {
      int end = offset;
      for (List<Item> area : item.areas) {
        end = placeArea(area, end);
      }
      item.size = end - offset;
      if (item.occurs != null) {
        // Slack at the end of each occurrence keeps the next one aligned.
        item.size = roundUp(item.size, item.tree().mapToInt(Layout::boundary).max().orElse(1));
      }
    }
    if (offset + (long) item.size * item.times() > MAX_SIZE) {
      throw item.mistake(
          String.format(Locale.ROOT, "makes the record longer than %,d bytes", MAX_SIZE));
    }
    afterVariableRepeat |= item.varies();
  }

  private int placeArea(List<Item> area, int after) {
    int start = roundUp(after, firstBoundary(area.get(0)));
    boolean before = afterVariableRepeat;
    boolean anyVaries = before;
    for (Item alternative : area) {
      if (start % firstBoundary(alternative) != 0) {
        throw alternative.mistake("is SYNC, but what it redefines is not on its boundary");
      }
      afterVariableRepeat = before;
      place(alternative, start);
      anyVaries |= afterVariableRepeat;
    }
    afterVariableRepeat = anyVaries;
    return endOf(area);
  }

  /** The slack before a group's first item stands before the group. */
  private static int firstBoundary(Item item) {
    return item.isGroup() ? firstBoundary(item.areas.get(0).get(0)) : boundary(item);
  }

  /** SYNC moves only binary items, floats and pointers; an 8-byte binary item needs only 4. */
  private static int boundary(Item item) {
    Usage usage = item.storage();
    if (!item.aligned || item.isGroup() || usage == Usage.COMPACT_BINARY) {
      return 1;
    }
    if (usage == Usage.DOUBLE) {
      return 8;
    }
    return usage.isBinary() || usage.ownSize() > 0 ? Math.min(item.size, 4) : 1;
  }

  private static int roundUp(int offset, int boundary) {
    return (offset + boundary - 1) / boundary * boundary;
  }

  private static int sizeOf(Item item) {
    Usage usage = item.storage();
    Picture picture = item.picture;
    if (picture == null || usage.ownSize() > 0) {
      if (usage.ownSize() == 0) {
        throw item.mistake("has neither a PIC nor items below it");
      }
      return usage.ownSize();
    }
    if (picture.category() == Picture.Category.DOUBLE_BYTE) {
      return 2 * picture.width();
    }
    boolean number = picture.category() == Picture.Category.NUMBER;
    if (item.sign != null && !(number && usage == Usage.DISPLAY)) {
      item.sign = null;
    }
    if (usage == Usage.DISPLAY) {
      return picture.width() + (item.sign != null && item.sign.separate() ? 1 : 0);
    }
    if (usage.isBinary() && usage != Usage.BINARY && picture.symbols().matches("X{1,8}")) {
      return picture.width();
    }
    if (!number
        || picture.symbols().contains(".")
        || !(usage.isBinary() || usage == Usage.PACKED)) {
      throw item.mistake("has PIC " + picture.text() + ", which is not supported with its USAGE");
    }
    int digits = picture.digits();
    if (usage == Usage.PACKED) {
      return digits / 2 + 1;
    }
    if (usage == Usage.COMPACT_BINARY) {
      return bytesFor(digits, picture.isSigned());
    }
    // IBM stops at 18 digits. Compilers that go on take the fewest bytes that hold a sign too.
    return digits <= 4 ? 2 : digits <= 9 ? 4 : digits <= 18 ? 8 : bytesFor(digits, true);
  }

  private static int bytesFor(int digits, boolean signed) {
    return (BigInteger.TEN.pow(digits).bitLength() + (signed ? 1 : 0) + 7) / 8;
  }
}
