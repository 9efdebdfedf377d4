package io.platen.internal.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A regular expression from a schema. Java's matcher backtracks, which takes some patterns
 * exponential time, so it may read a text's characters, or pass one of {@link PatternProbes}, only
 * a number of times.
 */
public final class BoundedPattern {
  private static final long READS = 100_000;
  private static final long READS_A_CHARACTER = 1000;

  private final String regex;
  private final Pattern pattern;

  /** The pattern has neither matched nor failed within its limit. */
  public static final class GaveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The words that follow a message, with their leading punctuation. */
    public static final String ADVICE =
        "; write it with no repeat inside or beside a like one, and [ab]* for (a|b)*";

    private GaveUp(String regex) {
      super(
          "takes too many steps to test against the pattern " + Quoting.quote(regex),
          null,
          false,
          false);
    }
  }

  public BoundedPattern(String regex, int flags) {
    this.regex = regex;
    pattern = Pattern.compile(PatternProbes.addTo(regex), flags);
  }

  /** Whether all of the text matches; throws {@link GaveUp} past the limit. */
  public boolean matches(CharSequence text) {
    return test(text, true);
  }

  /** The same for its beginning. */
  public boolean begins(CharSequence text) {
    return test(text, false);
  }

  private boolean test(CharSequence text, boolean whole) {
    Matcher matcher = pattern.matcher(new Counted(text)).useTransparentBounds(true);
    try {
      return whole ? matcher.matches() : matcher.lookingAt();
    } catch (StackOverflowError e) {
      // The matcher recurses once for each repeat of a group.
      throw new GaveUp(regex);
    }
  }

  @Override
  public String toString() {
    return regex;
  }

  private final class Counted implements CharSequence {
    private final CharSequence text;
    private long left;

    Counted(CharSequence text) {
      this.text = text;
      this.left = READS + READS_A_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
      count();
      return text.charAt(index);
    }

    @Override
    public int length() {
      count();
      return text.length();
    }

    private void count() {
      if (--left < 0) {
        throw new GaveUp(regex);
      }
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text.toString();
    }
  }
}
