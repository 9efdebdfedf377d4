package io.platen.guess;

import io.platen.guess.Occupancy.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Decides where fields begin. Two fields left as one lose nothing, while a cut value is damaged, so
 * a doubtful boundary is reported rather than drawn.
 */
final class Columns {
  /** With fewer records, blanks line up by chance. */
  private static final int FEW = 8;

  private static final int MOST_WORDS_IN_A_DATE = 5;

  private final Occupancy counts;
  private final Heading heading;
  private final List<int[]> sample;

  private Columns(Occupancy counts, Heading heading, List<int[]> sample) {
    this.counts = counts;
    this.heading = heading;
    this.sample = sample;
  }

  /** Returns columns that cover every position, in order. */
  static List<Column> of(Occupancy counts, Heading heading, List<int[]> sample) {
    var finder = new Columns(counts, heading, sample);
    List<Column> columns = new ArrayList<>();
    counts.runs().forEach(run -> finder.cutTouching(run, columns));
    List<Column> joined = finder.joinWords(finder.joinDates(columns));
    heading.name(joined, counts.width());
    if (joined.isEmpty()) {
      joined.add(new Column(new Span(0, counts.width())));
    }
    finder.shareBlanks(joined);
    return joined;
  }

  /** Cuts a run that no blank position divides, where fields plainly touch. */
  private void cutTouching(Span run, List<Column> columns) {
    var column = new Column(run);
    List<Integer> possible = new ArrayList<>();
    for (int i = run.start() + 1; i < run.end(); i++) {
      Position here = counts.at(i);
      Position before = counts.at(i - 1);
      boolean change = here.changes == here.crossings;
      boolean startsAfterPadding =
          here.widestGap > 1
              && here.starts > here.crossings
              && here.filled > before.filled
              && (here.filled == counts.records() || heading.startsColumnAt(i))
              && !isNumber(new Span(column.span.start(), i + 1));
      boolean titled = heading.startsColumnAt(i) && (startsAfterPadding || change);
      if (titled
          || (change && (startsAfterPadding || isKeyBeforeText(column.span.start(), i, run)))) {
        column.span = new Span(column.span.start(), i);
        if (!titled) {
          column.doubts.add("it touches the next field, so the two may be one");
        }
        finish(column, possible, columns);
        column = new Column(new Span(i, run.end()));
      } else if (startsAfterPadding
          || heading.startsColumnAt(i)
          || (change && here.changes == counts.records())
          || (before.digits == counts.records()
              && here.filled < before.filled
              && here.starts == 0
              && i + 1 < run.end()
              && counts.at(i + 1).starts > 0
              && here.letters == 0)) {
        possible.add(i + 1);
      }
    }
    finish(column, possible, columns);
  }

  private static void finish(Column column, List<Integer> possible, List<Column> columns) {
    if (!possible.isEmpty()) {
      column.doubts.add(
          "another field may start at " + possible.toString().replaceAll("[\\[\\]]", ""));
    }
    possible.clear();
    columns.add(column);
  }

  /** Recognises {@code 00017Ann}: digits in every record, then words of different lengths. */
  private boolean isKeyBeforeText(int start, int at, Span run) {
    long all = counts.records();
    List<Position> text = counts.in(new Span(at, run.end()));
    return at - start >= 3
        && text.size() >= 5
        && counts.in(new Span(start, at)).stream().allMatch(p -> p.digits == all)
        && text.get(0).letters == all
        && text.stream().limit(5).allMatch(p -> p.digits == 0)
        && text.stream().anyMatch(p -> p.filled < all);
  }

  /** Joins the words of {@code 12 Jan 2024} and of {@code 2024-01-12 09:30}. */
  private List<Column> joinDates(List<Column> columns) {
    List<Column> joined = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Column first = columns.get(i);
      int last = i;
      for (int j = i + 1; j < Math.min(columns.size(), i + MOST_WORDS_IN_A_DATE); j++) {
        Span span = columns.get(j).span;
        Span before = columns.get(j - 1).span;
        if (span.start() - before.end() != 1 || heading.divides(before, span)) {
          break;
        }
        var values = new Values();
        sample.forEach(record -> values.add(first.span.through(span).textOf(record)));
        last = values.areDates() ? j : last;
      }
      while (i < last) {
        first.absorb(columns.get(++i));
      }
      joined.add(first);
    }
    return joined;
  }

  /** Joins columns that are parted only by the blanks between the words of a text. */
  private List<Column> joinWords(List<Column> columns) {
    List<Column> joined = new ArrayList<>();
    Span previous = new Span(0, 0);
    for (Column right : columns) {
      Span lastRun = previous;
      previous = right.span;
      if (joined.isEmpty() || !join(joined.get(joined.size() - 1), lastRun, right)) {
        joined.add(right);
      }
    }
    return joined;
  }

  private boolean join(Column left, Span lastRun, Column right) {
    int gap = right.span.start() - lastRun.end();
    if (gap == 0 || heading.divides(lastRun, right.span)) {
      return false;
    }
    // What is far to the left no longer matters, and would make a long text quadratic.
    var near = new Span(Math.max(left.span.start(), lastRun.start() - 80), lastRun.end());
    boolean text = sum(near, p -> p.letters) > 0;
    boolean signs = sum(near, p -> p.signs) == sum(near, p -> p.filled);
    boolean alwaysAdjacent =
        counts.at(right.span.start()).widestGap <= gap
            && (most(right.span, p -> p.widestGap) <= Math.max(gap, 2) || !isNumber(right.span));
    boolean ragged = counts.at(lastRun.end() - 1).filled < most(near, p -> p.filled);
    if ((signs && isNumber(right.span))
        || (text && ragged && alwaysAdjacent && gap <= 2)
        || (gap == 1 && heading.isOneTitle(left.span, right.span))) {
      left.absorb(right);
      return true;
    }
    if (gap > 1
        || !alwaysAdjacent
        || (heading.hasTitleOver(right.span) && sum(near, p -> p.lowerCase) == 0)) {
      return false;
    }
    boolean words = text && sum(near, p -> p.digits) == 0;
    boolean constant = counts.in(near).stream().noneMatch(p -> p.varies);
    boolean prose = sum(near, p -> p.lowerCase) > 0 || counts.records() < FEW;
    if (words
        && (isNumber(right.span)
            ? constant && !heading.hasTitleOver(right.span)
            : prose || constant)) {
      left.absorb(right);
      left.doubts.add("another field may start at " + (right.span.start() + 1));
      return true;
    }
    if (!heading.hasTitleOver(right.span)) {
      left.doubts.add("one blank parts it from the next field, so the two may be one");
    }
    return false;
  }

  /** Gives the blanks between columns to the one whose values grow that way. */
  private void shareBlanks(List<Column> columns) {
    int start = 0;
    for (int i = 0; i < columns.size(); i++) {
      Span span = columns.get(i).span;
      int end = counts.width();
      if (i + 1 < columns.size()) {
        Span next = columns.get(i + 1).span;
        end = growsLeft(next) && !growsRight(span) ? span.end() : next.start();
      }
      columns.get(i).span = new Span(start, end);
      start = end;
    }
  }

  private boolean growsLeft(Span span) {
    return counts.at(span.start()).filled < counts.at(span.end() - 1).filled;
  }

  private boolean growsRight(Span span) {
    return counts.at(span.start()).filled > counts.at(span.end() - 1).filled;
  }

  private boolean isNumber(Span span) {
    var near = new Span(Math.max(span.start(), span.end() - 80), span.end());
    return sum(near, p -> p.letters) == 0 && sum(near, p -> p.digits) > 0;
  }

  private long sum(Span span, ToLongFunction<Position> count) {
    return counts.in(span).stream().mapToLong(count).sum();
  }

  private long most(Span span, ToLongFunction<Position> count) {
    return counts.in(span).stream().mapToLong(count).max().orElse(0);
  }
}
