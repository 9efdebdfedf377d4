package io.platen.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells which of several names is most like another, since one file has many paths. */
final class SourcePaths {
  private final Set<String> names;

  /** The names by all of their parts, and by each run of their last parts. */
  private final Map<List<String>, List<String>> byParts = new HashMap<>();

  private final Map<List<String>, List<String>> byEnding = new HashMap<>();

  SourcePaths(Collection<String> all) {
    names = new LinkedHashSet<>(all);
    for (String name : names) {
      List<String> parts = parts(name);
      byParts.computeIfAbsent(parts, none -> new ArrayList<>()).add(name);
      for (int count = 1; count <= parts.size(); count++) {
        byEnding.computeIfAbsent(parts.subList(0, count), none -> new ArrayList<>()).add(name);
      }
    }
  }

  /** The name itself, or else those that share the most of its end, at least the file's name. */
  List<String> closest(String name) {
    return find(name, byEnding);
  }

  /** The same among those that {@link #nest} with it. */
  List<String> closestNested(String name) {
    return find(name, byParts);
  }

  /** {@code shorter} is asked for the name's endings, if no other name ends in all of it. */
  private List<String> find(String name, Map<List<String>, List<String>> shorter) {
    List<String> own = parts(name);
    List<String> found =
        names.contains(name) ? List.of(name) : byParts.getOrDefault(own, byEnding.get(own));
    for (int count = own.size() - 1; found == null && count > 0; count--) {
      found = shorter.get(own.subList(0, count));
    }
    return found == null ? List.of() : found;
  }

  /** Whether one name is the end of the other, as a relative path is of an absolute one. */
  static boolean nest(String one, String other) {
    List<String> first = parts(one);
    List<String> second = parts(other);
    int count = Math.min(first.size(), second.size());
    return first.subList(0, count).equals(second.subList(0, count));
  }

  /** From the file's name upwards. */
  private static List<String> parts(String name) {
    List<String> parts = new ArrayList<>();
    for (String part : name.replaceFirst("^file:", "").split("[/\\\\]", -1)) {
      if (part.equals("..") && !parts.isEmpty()) {
        parts.remove(0);
      } else if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
        parts.add(0, part);
      }
    }
    return parts;
  }
}
