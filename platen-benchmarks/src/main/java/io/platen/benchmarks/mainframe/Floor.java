package io.platen.benchmarks.mainframe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.platen.benchmarks.Contender;
import io.platen.benchmarks.Contest;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Only allocates the results, from values that were decoded beforehand. */
final class Floor {
  private static final int TEXTS = 7;
  private static final int NUMBERS = 13;

  private final byte[] letters;
  private final int[] starts;
  private final long[] numbers;

  private Floor(List<Posting> postings) {
    List<String> texts =
        postings.stream()
            .flatMap(
                p ->
                    Stream.of(
                        p.reference(),
                        p.kind(),
                        p.holder(),
                        p.merchant(),
                        p.city(),
                        p.country(),
                        p.currency()))
            .toList();
    letters = String.join("", texts).getBytes(ISO_8859_1);
    starts = new int[texts.size() + 1];
    for (int i = 0; i < texts.size(); i++) {
      starts[i + 1] = starts[i] + texts.get(i).length();
    }
    numbers =
        postings.stream()
            .flatMap(
                p ->
                    Stream.<Number>of(
                        p.branch(),
                        p.posted(),
                        p.account(),
                        p.points(),
                        p.fee(),
                        p.amount(),
                        p.balance(),
                        p.rate(),
                        p.due(),
                        p.card(),
                        p.terminal(),
                        p.sequence(),
                        p.batch()))
            .mapToLong(
                n -> (n instanceof BigDecimal decimal ? decimal.unscaledValue() : n).longValue())
            .toArray();
  }

  static Contender contender() {
    var floor = new Floor(new Postings(Contest.RECORDS).values());
    return sink -> {
      for (int i = 0; i < Contest.RECORDS; i++) {
        sink.accept(floor.posting(i * TEXTS, i * NUMBERS));
      }
    };
  }

  private Posting posting(int t, int n) {
    return new Posting(
        text(t),
        text(t + 1),
        text(t + 2),
        text(t + 3),
        text(t + 4),
        text(t + 5),
        text(t + 6),
        (int) numbers[n],
        (int) numbers[n + 1],
        numbers[n + 2],
        (int) numbers[n + 3],
        BigDecimal.valueOf(numbers[n + 4], 2),
        BigDecimal.valueOf(numbers[n + 5], 2),
        BigDecimal.valueOf(numbers[n + 6], 2),
        BigDecimal.valueOf(numbers[n + 7], 4),
        (int) numbers[n + 8],
        numbers[n + 9],
        (int) numbers[n + 10],
        (int) numbers[n + 11],
        numbers[n + 12]);
  }

  private String text(int index) {
    return new String(letters, starts[index], starts[index + 1] - starts[index], ISO_8859_1);
  }
}
