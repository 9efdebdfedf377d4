package io.platen.read;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.platen.disk.Disk;
import io.platen.source.Growing;
import io.platen.source.Guarded;
import io.platen.source.Source;
import io.platen.source.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where earlier runs stopped in each source, so that a later run reads only what was added. Reading
 * moves them on in memory; {@link #save} them once the records are safe.
 */
public final class Bookmarks {
  private static final String VERSION_KEY = "platenBookmarks";
  private static final int VERSION = 1;

  private final Map<String, Bookmark> bookmarks = new TreeMap<>();
  private final Map<String, String> unfinished = new LinkedHashMap<>();
  private final List<String> renamed = new ArrayList<>();
  private @Nullable List<? extends Source> followed;
  private Tally tally = Tally.NONE;
  private boolean complete;

  /** Bookmarks of a first run. */
  public Bookmarks() {}

  /** What {@link #save} wrote; none if the file does not exist. */
  public static Bookmarks load(Path file) throws IOException {
    var loaded = new Bookmarks();
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = new JsonMapper().createParser(in)) {
      if (json.nextToken() == null || !VERSION_KEY.equals(json.nextFieldName())) {
        throw notAState(file);
      } else if (json.nextIntValue(0) != VERSION) {
        throw new FileSystemException(file.toString(), null, "is from a later release of Platen");
      }
      loaded.read(json);
    } catch (NoSuchFileException firstRun) {
      return loaded;
    } catch (JacksonException | IllegalArgumentException e) {
      throw notAState(file);
    }
    return loaded;
  }

  private static IOException notAState(Path file) {
    return new FileSystemException(file.toString(), null, "is not a state that Platen saved");
  }

  /** One source at a time, since they may be very many. */
  private void read(JsonParser json) throws IOException {
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (key.equals("tally")) {
        tally = Tally.decode(String.valueOf(json.nextTextValue()));
      } else if (key.equals("sources") && json.nextToken() == JsonToken.START_ARRAY) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          JsonNode entry = json.readValueAsTree();
          bookmarks.put(
              entry.required("id").asText(),
              new Bookmark(
                  Position.decode(entry.required("position").asText()),
                  entry.required("fingerprint").asText()));
        }
      } else {
        throw new IllegalArgumentException(key);
      }
    }
  }

  /** Replaces the file in one step, so that a crash leaves the old state or the new. */
  public void save(Path file) throws IOException {
    Path temporary = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (OutputStream out =
              Disk.naming(
                  file.toString(),
                  Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW));
          JsonGenerator json = new JsonFactory().createGenerator(out)) {
        write(json.useDefaultPrettyPrinter());
      }
      Disk.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField(VERSION_KEY, VERSION);
    json.writeStringField("tally", tally.encode());
    json.writeArrayFieldStart("sources");
    for (Map.Entry<String, Bookmark> entry : bookmarks.entrySet()) {
      json.writeStartObject();
      json.writeStringField("id", entry.getKey());
      json.writeStringField("position", entry.getValue().position().encode());
      json.writeStringField("fingerprint", entry.getValue().fingerprint());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  /**
   * Says that nothing more will be added to the sources, so that a last record without its line end
   * is read. This is not saved.
   */
  public Bookmarks complete() {
    complete = true;
    return this;
  }

  /** A message for each source whose last record was unfinished, and is left for a later run. */
  public List<String> unfinished() {
    return List.copyOf(unfinished.values());
  }

  /** A message for each source that went on from the bookmark of another name. */
  public List<String> renamed() {
    return List.copyOf(renamed);
  }

  /** Opens one of the sources of a read. */
  Opened open(Source source, List<? extends Source> all) throws IOException {
    if (source.stamp() == null) {
      throw new IllegalArgumentException(source.name() + " is a stream, which cannot be resumed");
    }
    Source standing = complete ? source : Growing.of(source);
    Fingerprint read = verified(standing);
    if ((read == null || !bookmarks.containsKey(source.id())) && follow(all)) {
      read = verified(standing);
    }
    if (read == null) {
      throw new SourceException(
          source,
          "it was changed, replaced or shortened since its first "
              + start(source).offset()
              + " bytes were read; if it was rotated, name the old file too, or else remove its"
              + " entry from the state to read it from the top");
    }
    return new Opened(standing, read);
  }

  /** Looks for renamed files once in a read, and says whether it did so now. */
  @SuppressWarnings("ReferenceEquality") // Each read has a list of its own.
  private boolean follow(List<? extends Source> all) throws IOException {
    if (all == followed) {
      return false;
    }
    followed = all;
    renamed.addAll(Renames.follow(bookmarks, all));
    return true;
  }

  /** That of the part which earlier runs read; null if that part is no longer as it was. */
  private @Nullable Fingerprint verified(Source source) throws IOException {
    Bookmark saved = bookmarks.get(source.id());
    return saved == null ? new Fingerprint(0) : saved.verify(source);
  }

  private Position start(Source source) {
    Bookmark saved = bookmarks.get(source.id());
    return saved == null ? Position.START : saved.position();
  }

  /** One source, known to begin as it did. */
  final class Opened {
    private final Source source;
    private final String id;
    private final Position start;
    private final Fingerprint read;
    private final long size;
    private final String whenOpened;

    private Opened(Source source, Fingerprint read) throws IOException {
      Position place = Bookmarks.this.start(source);
      this.source = source;
      this.id = source.id();
      this.start = place.with(new Tally(0, place.tally().inSource(), tally.overall()));
      this.read = read;
      this.size = source.size();
      this.whenOpened = unread();
    }

    /** The fingerprint of what is new. A source of unknown size guards itself against change. */
    private String unread() throws IOException {
      var rest = new Fingerprint(start.offset());
      return size >= 0 && rest.extendTo(source, size) ? rest.value() : "";
    }

    Source source() {
      return source;
    }

    Position start() {
      return start;
    }

    void moveTo(Position reached, boolean leftUnfinished) throws IOException {
      if (reached.offset() != start.offset()) {
        Fingerprint all = reached.offset() > start.offset() ? read : new Fingerprint(0);
        if (!all.extendTo(source, reached.offset()) || !whenOpened.equals(unread())) {
          throw Guarded.changed(source);
        }
        bookmarks.put(id, new Bookmark(reached, all.value()));
        tally = reached.nextSource().tally();
      }
      unfinished.remove(id);
      if (leftUnfinished) {
        unfinished.put(
            id, source.name() + ": its last record is unfinished, and is left for a later run");
      }
    }
  }
}
