package io.platen.read;

import io.platen.source.Growing;
import io.platen.source.Source;
import io.platen.source.SourceException;
import io.platen.source.Sources;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lets bookmarks follow files that were renamed, moved or compressed, as logs are. A source that
 * has no fitting bookmark takes over one whose bytes it begins with, if they are gone from their
 * old name. Where they are still there, it is a copy, and so a file of its own.
 */
final class Renames {
  private final Map<String, Bookmark> bookmarks;

  /** The ids of the bookmarks that may have moved, by offset and fingerprint. */
  private final NavigableMap<Long, Map<String, List<String>>> loose = new TreeMap<>();

  private Renames(Map<String, Bookmark> bookmarks) {
    this.bookmarks = bookmarks;
  }

  /** Changes the bookmarks, and returns a message for each change. */
  static List<String> follow(Map<String, Bookmark> bookmarks, List<? extends Source> sources)
      throws IOException {
    return bookmarks.isEmpty() ? List.of() : new Renames(bookmarks).follow(sources);
  }

  private List<String> follow(List<? extends Source> sources) throws IOException {
    Map<String, Bookmark> unsettled = new TreeMap<>(bookmarks);
    Map<String, Source> strangers = new LinkedHashMap<>();
    for (Source source : sources) {
      Bookmark own = bookmarks.get(source.id());
      if (own != null && own.verify(Growing.of(source)) != null) {
        unsettled.remove(source.id());
      } else if (source.stamp() != null) {
        strangers.put(source.id(), Growing.of(source));
      }
    }
    unsettled.forEach(
        (id, bookmark) ->
            loose
                .computeIfAbsent(bookmark.position().offset(), offset -> new HashMap<>())
                .computeIfAbsent(bookmark.fingerprint(), fingerprint -> new ArrayList<>())
                .add(id));
    Map<String, String> formerIds = new LinkedHashMap<>();
    List<String> messages = new ArrayList<>();
    for (Source stranger : strangers.values()) {
      String former = claim(stranger);
      if (former != null) {
        formerIds.put(stranger.id(), former);
        messages.add(
            stranger.name() + ": it begins as " + former + " did, so only the rest is read");
      }
    }
    // In two steps, since a rotation gives one file's name to another.
    formerIds.values().forEach(bookmarks::remove);
    formerIds.forEach(
        (id, former) -> bookmarks.put(id, Objects.requireNonNull(unsettled.get(former))));
    return messages;
  }

  /** The id of the furthest bookmark that this source may take over; null if there is none. */
  private @Nullable String claim(Source stranger) throws IOException {
    for (List<String> ids : fitting(stranger)) {
      for (String id : ids) {
        if (!isInPlace(id)) {
          ids.remove(id);
          return id;
        }
      }
    }
    return null;
  }

  /** The furthest first. */
  private List<List<String>> fitting(Source stranger) throws IOException {
    List<List<String>> found = new ArrayList<>();
    if (loose.isEmpty()) {
      return found;
    }
    var read = new Fingerprint(0);
    try (InputStream in = new BufferedInputStream(stranger.open(0))) {
      for (var atOffset : loose.tailMap(0L, false).entrySet()) {
        if (!read.extendTo(in, atOffset.getKey())) {
          break;
        }
        List<String> ids = atOffset.getValue().get(read.value());
        if (ids != null) {
          found.add(0, ids);
        }
      }
    } catch (IOException e) {
      throw SourceException.of(stranger, "cannot read it", e);
    }
    return found;
  }

  private boolean isInPlace(String id) throws IOException {
    int member = id.indexOf(Sources.MEMBER);
    Path file = Path.of(member < 0 ? id : id.substring(0, member));
    if (Files.isRegularFile(file)) {
      for (Source old : Sources.of(List.of(file))) {
        if (old.id().equals(id)) {
          return Objects.requireNonNull(bookmarks.get(id)).verify(Growing.of(old)) != null;
        }
      }
    }
    return false;
  }
}
