package io.platen.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Lets the steps of a pattern be counted where it reads nothing, as in {@code (|)(|)(|)}. A probe
 * is an empty lookahead: it always holds, and with transparent bounds it asks for the text's
 * length.
 *
 * <p>Whether a character is an operator depends on escapes, classes, quotations and, under the flag
 * x, comments. Java's own parser is asked, since no imitation would agree with it on all of these.
 */
final class PatternProbes {
  private static final String PROBE = "(?=)";

  /** It adds a group where an operator could stand. Elsewhere it adds none, or is an error. */
  private static final String TRIAL = "()\\b";

  /** What may be the end of a branch, an anchor, or a reference to a group. */
  private static final Pattern READS_NOTHING = Pattern.compile("[|)^$]|\\\\[AGZzbBk1-9]");

  private final String regex;
  private final int groups;
  private final List<Integer> operators = new ArrayList<>();

  /** Each place that is no operator costs some trials, so their characters have a limit. */
  private long charactersLeft = 100_000_000;

  private PatternProbes(String regex) {
    this.regex = regex;
    this.groups = groupsOf(regex);
  }

  /** A pattern that matches the same texts as this one. */
  static String addTo(String regex) {
    var probes = new PatternProbes(regex);
    probes.findOperators(READS_NOTHING.matcher(regex).results().map(MatchResult::start).toList());
    return PROBE + probes.inserted(PROBE, probes.operators);
  }

  private void findOperators(List<Integer> places) {
    if (places.isEmpty() || areAllOperators(places)) {
      operators.addAll(places);
    } else if (places.size() > 1) {
      findOperators(places.subList(0, places.size() / 2));
      findOperators(places.subList(places.size() / 2, places.size()));
    }
  }

  private boolean areAllOperators(List<Integer> places) {
    String trial = inserted(TRIAL, places);
    charactersLeft -= trial.length();
    if (charactersLeft < 0) {
      throw new PatternSyntaxException("Too many escapes and classes for its length", regex, -1);
    }
    try {
      return groupsOf(trial) == groups + places.size();
    } catch (PatternSyntaxException misplaced) {
      return false;
    }
  }

  private static int groupsOf(String regex) {
    // Java takes quadratic time to compile a pattern that begins with a long literal.
    return Pattern.compile("|" + regex).matcher("").groupCount();
  }

  private String inserted(String text, List<Integer> places) {
    var result = new StringBuilder();
    int done = 0;
    for (int place : places) {
      result.append(regex, done, place).append(text);
      done = place;
    }
    return result.append(regex, done, regex.length()).toString();
  }
}
