package io.platen.internal.files.watch;

import io.platen.control.Verdict;
import io.platen.internal.text.StoredText;
import java.util.List;

/**
 * What came of reading a source, or several together.
 *
 * @param records the good ones, whether or not they were held
 * @param delivered whether any record went out
 * @param complete whether all was read to its end
 * @param held whether anything failed its validation
 */
public record Outcome(
    long records,
    long rejected,
    Verdict verdict,
    boolean delivered,
    boolean complete,
    boolean held) {
  public static final Outcome NOTHING = new Outcome(0, 0, Verdict.PASSED, false, true, false);

  public Outcome plus(Outcome other) {
    return new Outcome(
        records + other.records,
        rejected + other.rejected,
        verdict.plus(other.verdict),
        delivered || other.delivered,
        complete && other.complete,
        held || other.held);
  }

  /** One word, which {@link #decode} of every later release reads. */
  public String encode() {
    return StoredText.join(
        ",",
        records,
        rejected,
        verdict.orderProblems(),
        verdict.totalProblems(),
        delivered,
        complete,
        held);
  }

  public static Outcome decode(String text) {
    List<String> parts = StoredText.split("an outcome", text, ",", 7);
    return new Outcome(
        Long.parseLong(parts.get(0)),
        Long.parseLong(parts.get(1)),
        new Verdict(Long.parseLong(parts.get(2)), Long.parseLong(parts.get(3))),
        flag(parts.get(4)),
        flag(parts.get(5)),
        flag(parts.get(6)));
  }

  private static boolean flag(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw StoredText.refusal("an outcome", text);
    }
    return text.equals("true");
  }
}
