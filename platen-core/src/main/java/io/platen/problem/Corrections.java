package io.platen.problem;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.platen.internal.text.Quoting;
import io.platen.internal.text.StoredText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The fixes in an error file: each is an object of field values, or a record's whole text, under
 * the key {@code "fix"}. A reader applies each in its record's place, and fails with an {@link
 * IOException} at one that does not match its record or leaves it bad. It is immutable.
 */
public final class Corrections {
  /** What stands between the names of an archive and of its member. */
  private static final String MEMBER = "!/";

  /** {@code tied} says that the fixes name their sources as the reader does. */
  private record Content(String name, List<Correction> fixes, boolean only, boolean tied) {}

  private final Content content;
  private final Map<String, NavigableMap<Long, Correction>> bySource;
  private final SourcePaths paths;

  private Corrections(Content content) {
    this.content = content;
    this.bySource = new LinkedHashMap<>();
    for (Correction fix : content.fixes()) {
      bySource
          .computeIfAbsent(fix.source(), source -> new TreeMap<>())
          .merge(fix.offset(), fix, this::merged);
    }
    paths = new SourcePaths(bySource.keySet());
  }

  /** The same fixes as another's. They may be very many, so their index is shared. */
  private Corrections(Corrections other, boolean only, boolean tied) {
    this.content = new Content(other.name(), other.content.fixes(), only, tied);
    this.bySource = other.bySource;
    this.paths = other.paths;
  }

  /**
   * Loads an error file. Its lines with no fix are passed over.
   *
   * @throws IllegalArgumentException with the line of its first mistake
   */
  public static Corrections load(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return read(path.toString(), in);
    }
  }

  /** The same from a stream, which stays open. Messages call it by this name. */
  public static Corrections read(String name, InputStream in) throws IOException {
    return new Corrections(new Content(name, CorrectionsParser.parse(name, in), false, false));
  }

  /** A record can have several problems, and each may have gained a fix. */
  private Correction merged(Correction first, Correction second) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>(first.values());
    values.putAll(second.values());
    if (!Arrays.equals(first.raw(), second.raw())
        || !Objects.equals(first.text(), second.text())
        || !values.entrySet().containsAll(first.values().entrySet())) {
      throw refusal(second, "line " + first.line() + " has another fix for the same record");
    }
    return moved(first, first.source(), Collections.unmodifiableMap(values));
  }

  private static Correction moved(
      Correction fix, String source, Map<String, @Nullable Object> values) {
    return new Correction(
        fix.line(), source, fix.offset(), fix.raw(), fix.endless(), fix.text(), values);
  }

  /**
   * The same fixes, for sources whose good records are loaded already. A reader then gives only the
   * corrected records, and those that were lost with them, such as the children of a header.
   */
  public Corrections onlyCorrected() {
    return new Corrections(this, true, content.tied());
  }

  public boolean isOnlyCorrected() {
    return content.only();
  }

  /**
   * Ties each fix to one of the sources that will be read: that of its own name, or else the one
   * whose path ends most like it.
   *
   * @throws IllegalArgumentException if a fix is for none of them, or could be for two
   */
  public Corrections forSources(Collection<String> names) {
    var sources = new SourcePaths(names);
    Map<String, String> ties = new HashMap<>();
    bySource.forEach(
        (source, fixes) -> ties.put(source, tie(fixes.firstEntry().getValue(), sources)));
    if (ties.entrySet().stream().allMatch(tie -> tie.getKey().equals(tie.getValue()))) {
      return new Corrections(this, content.only(), true);
    }
    List<Correction> tied =
        content.fixes().stream()
            .map(fix -> moved(fix, Objects.requireNonNull(ties.get(fix.source())), fix.values()))
            .toList();
    return new Corrections(new Content(name(), tied, content.only(), true));
  }

  private String tie(Correction fix, SourcePaths sources) {
    List<String> closest = sources.closest(fix.source());
    String subject = "the fix is for " + Quoting.quote(fix.source());
    if (closest.size() > 1) {
      throw refusal(
          fix,
          subject
              + ", which could be "
              + Quoting.quote(closest.get(0))
              + " or "
              + Quoting.quote(closest.get(1))
              + "; make its \"source\" one of them");
    }
    // Where the fixes name both jan/pay and feb/pay, those of one are not for the other.
    if (closest.isEmpty()
        || !(SourcePaths.nest(fix.source(), closest.get(0))
            || paths.closest(closest.get(0)).equals(List.of(fix.source())))) {
      throw refusal(
          fix, subject + ", which is not read; if the file has a new name, change its \"source\"");
    }
    return closest.get(0);
  }

  /**
   * A source's fixes, by offset. Unless {@link #forSources} has tied them, they are those whose
   * source is this name, ends in it, or is its end.
   */
  public NavigableMap<Long, Correction> of(String source) {
    NavigableMap<Long, Correction> own = bySource.get(source);
    if (own == null && !content.tied()) {
      List<String> closest = paths.closestNested(source);
      own = closest.size() == 1 ? bySource.get(closest.get(0)) : null;
    }
    return own == null
        ? Collections.emptyNavigableMap()
        : Collections.unmodifiableNavigableMap(own);
  }

  /** Just the fixes that {@link #of} gives for a stored file, or for the members of an archive. */
  public Corrections within(String file) {
    List<Correction> own = new ArrayList<>();
    of(file).values().forEach(fix -> own.add(moved(fix, file, fix.values())));
    for (String source : bySource.keySet()) {
      for (int at = source.indexOf(MEMBER); at >= 0; at = source.indexOf(MEMBER, at + 1)) {
        String archive = source.substring(0, at);
        if (content.tied() ? archive.equals(file) : SourcePaths.nest(archive, file)) {
          String member = file + source.substring(at);
          of(source).values().forEach(fix -> own.add(moved(fix, member, fix.values())));
          break;
        }
      }
    }
    return new Corrections(new Content(name(), own, content.only(), true));
  }

  /** The name of the file that they came from. */
  public String name() {
    return content.name();
  }

  /** Whether no line had a fix. */
  public boolean isEmpty() {
    return bySource.isEmpty();
  }

  /** One line of text, from which {@link #decode} builds them again in another process. */
  public String encode() {
    return StoredText.join(":", new ObjectMapper().valueToTree(content));
  }

  public static Corrections decode(String text) {
    String kind = "a set of corrections";
    try {
      String json = StoredText.split(kind, text, ":", 1).get(0);
      return new Corrections(new ObjectMapper().readValue(json, Content.class));
    } catch (JsonProcessingException e) {
      throw StoredText.refusal(kind, text);
    }
  }

  private IllegalArgumentException refusal(Correction fix, String what) {
    return new IllegalArgumentException(name() + ":" + fix.line() + ": " + what);
  }
}
