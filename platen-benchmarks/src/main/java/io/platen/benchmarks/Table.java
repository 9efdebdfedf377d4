package io.platen.benchmarks;

import io.platen.benchmarks.Contest.Entry;
import io.platen.benchmarks.Contest.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Makes rows of Markdown, a contest at a time. A target may refer to an earlier contest. */
final class Table {
  static final String HEAD =
      """
      | Contest | Contender | ns a record | Seconds in all | Bytes allocated | Times the fastest peer | Target | Result |
      |---|---|--:|--:|--:|--:|---|---|""";

  private final Map<String, Figures> byId = new HashMap<>();

  /** An entry that has no figures has failed. */
  List<String> rows(Contest contest, List<Entry> entries, Map<Entry, Figures> results) {
    results.forEach((entry, figures) -> byId.put(contest.id(entry), figures));
    Map<String, Figures> others = new HashMap<>(byId);
    results.forEach((entry, figures) -> others.put(entry.name(), figures));
    results.entrySet().stream()
        .filter(result -> result.getKey().role() == Role.PEER)
        .map(Map.Entry::getValue)
        .min(Comparator.comparingDouble(Figures::nanos))
        .ifPresent(best -> others.put(Target.FASTEST_PEER, best));
    List<String> rows = new ArrayList<>();
    for (Entry entry : entries) {
      Figures own = results.get(entry);
      String cells = own == null ? "| | | | | **failed**" : cells(contest, entry, own, others);
      rows.add("| " + contest.name() + " | " + entry.name() + " | " + cells + " |");
    }
    return rows;
  }

  private static String cells(
      Contest contest, Entry entry, Figures own, Map<String, Figures> others) {
    Figures peer = entry.role() == Role.PLATEN ? others.get(Target.FASTEST_PEER) : null;
    boolean whole = entry.trial() instanceof Contest.Whole;
    return String.join(
        " | ",
        number("%,.0f", own.nanos()),
        whole ? number("%.2f", own.nanos() * contest.records() / 1e9) : "",
        number("%,.0f", own.bytes()),
        peer == null ? "" : ratio(peer.nanos() / own.nanos()),
        Objects.toString(entry.target(), ""),
        entry.target() == null ? "" : entry.target().verdict(own, others));
  }

  private static String ratio(double times) {
    return number(times < 1 ? "**%.2f**" : "**%.1f**", times);
  }

  private static String number(String format, double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, format, value);
  }
}
