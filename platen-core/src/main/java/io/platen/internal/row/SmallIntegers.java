package io.platen.internal.row;

/** Boxes the numbers of up to four digits, which fill most files, with no new object. */
final class SmallIntegers {
  private static final int LEAST = -999;
  private static final Integer[] BOXES = new Integer[10_000 - LEAST];

  static {
    for (int i = 0; i < BOXES.length; i++) {
      BOXES[i] = LEAST + i;
    }
  }

  private SmallIntegers() {}

  static Integer box(int value) {
    int index = value - LEAST;
    return index >= 0 && index < BOXES.length ? BOXES[index] : Integer.valueOf(value);
  }
}
