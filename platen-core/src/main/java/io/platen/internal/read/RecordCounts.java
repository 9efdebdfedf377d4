package io.platen.internal.read;

import io.platen.internal.text.StoredText;
import io.platen.read.Position;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What autofilled fields must know of the records before a position. In each list the first number
 * counts all records and the others count by type; a number that is left out is 0.
 *
 * @param readTime when the reading of this source began, in milliseconds from 1970; 0 if it has not
 */
public record RecordCounts(long readTime, List<Long> inSource, List<Long> overall) {
  static final RecordCounts NONE = new RecordCounts(0, List.of(), List.of());

  public RecordCounts {
    inSource = List.copyOf(inSource);
    overall = List.copyOf(overall);
  }

  static RecordCounts of(Position position) {
    return position.counts().equals(Position.START.counts()) ? NONE : decode(position.counts());
  }

  /** The start of the source that is read after this position, where the overall counts go on. */
  public static Position nextSource(Position reached) {
    return reached.counts().equals(Position.START.counts())
        ? Position.START
        : new RecordCounts(0, List.of(), of(reached).overall()).at(Position.START);
  }

  /** A place with these counts. */
  Position at(Position place) {
    return new Position(place.offset(), place.line(), place.framer(), place.sequence(), encode());
  }

  String encode() {
    return readTime + "/" + join(inSource) + "/" + join(overall);
  }

  static RecordCounts decode(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length != 3) {
      throw StoredText.refusal("a count of records", text);
    }
    return new RecordCounts(Long.parseLong(parts[0]), split(parts[1]), split(parts[2]));
  }

  private static String join(List<Long> counts) {
    return counts.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private static List<Long> split(String text) {
    return text.isEmpty() ? List.of() : Stream.of(text.split(",", -1)).map(Long::valueOf).toList();
  }
}
