package io.platen.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Positions of a record, from 0; {@code end} is not among them. */
record Span(int start, int end) {

  static List<Span> runs(int width, IntPredicate filled) {
    List<Span> runs = new ArrayList<>();
    for (int start = 0; start < width; start++) {
      int end = start;
      while (end < width && filled.test(end)) {
        end++;
      }
      if (end > start) {
        runs.add(new Span(start, end));
      }
      start = end;
    }
    return runs;
  }

  static List<Span> wordsOf(int[] record) {
    return runs(record.length, i -> !Occupancy.isBlank(record[i]));
  }

  int length() {
    return end - start;
  }

  Span last(int count) {
    return new Span(Math.max(start, end - count), end);
  }

  Span through(Span last) {
    return new Span(start, last.end);
  }

  /** Returns how many positions both have; negative, how many lie between them. */
  int overlap(Span other) {
    return Math.min(end, other.end) - Math.max(start, other.start);
  }

  /** Returns what a record has here, without outer blanks. */
  String textOf(int[] record) {
    int to = Math.min(end, record.length);
    int from = Math.min(start, to);
    while (from < to && Occupancy.isBlank(record[from])) {
      from++;
    }
    while (from < to && Occupancy.isBlank(record[to - 1])) {
      to--;
    }
    return new String(record, from, to - from);
  }
}
