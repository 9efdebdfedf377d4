package io.platen.apex.block;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.source.LocalFiles;
import io.platen.stage.Folder;
import io.platen.watch.Watch;
import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings that say which files an input operator reads. It keeps one in its checkpoint.
 *
 * @hidden
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class FileSet {
  public String files = "";
  public @Nullable String pattern;
  public boolean recursive = true;
  public boolean watch;
  public long scanIntervalMillis = 5_000;
  public long quietMillis = 10_000;
  public @Nullable String marker;
  public @Nullable String ledger;

  /** Refuses settings with which the operator could not run. */
  public void check(String operator) {
    if (watch && ledger == null) {
      throw new IllegalStateException(
          operator
              + " needs its property ledger, a directory in which it remembers the loaded files from launch to launch;"
              + " or set watch to false, to read the files that are there and end");
    } else if (names().isEmpty()) {
      throw new IllegalStateException(operator + " needs its property files");
    } else if (!watch && (ledger != null || marker != null)) {
      throw new IllegalStateException(operator + " uses ledger and marker only with watch");
    }
  }

  /** The same files under the same numbers, however often the operator is set up. */
  public Inputs open(OperatorContext context, Locations locations) throws IOException {
    Folder notes = locations.notes(context, "files-" + context.getId());
    if (watch) {
      Folder finished = locations.folder(locations.resolve(Objects.requireNonNull(ledger)));
      var rules = new Watch(finished, Duration.ofMillis(quietMillis), marker);
      return new WatchedInputs(this, rules, locations, notes);
    } else if (!ListedInputs.existsIn(notes)) {
      new ListedInputs(list(locations)).save(notes);
    }
    return ListedInputs.load(notes);
  }

  /** Each file once. While watching, a glob may match nothing. */
  List<InputFile> list(Locations locations) throws IOException {
    Pattern wanted = Pattern.compile(pattern == null ? "(?s).*" : pattern);
    Map<URI, InputFile> found = new LinkedHashMap<>();
    for (String name : names()) {
      int deepest = recursive ? Integer.MAX_VALUE : depth(locations.resolve(name)) + 1;
      for (InputFile file : matching(name, locations)) {
        String ownName = file.name().substring(file.name().lastIndexOf('/') + 1);
        if (depth(file.location()) <= deepest
            && (wanted.matcher(ownName).matches() || wanted.matcher(file.name()).matches())) {
          found.putIfAbsent(file.location().normalize(), file);
        }
      }
    }
    return List.copyOf(found.values());
  }

  private List<InputFile> matching(String name, Locations locations) throws IOException {
    try {
      return locations.matching(name);
    } catch (NoSuchFileException e) {
      if (watch && LocalFiles.isGlob(name) && LocalFiles.isGlob(e.getFile())) {
        return List.of();
      }
      throw e;
    }
  }

  private static int depth(URI location) {
    return Path.of(location.normalize().getRawPath()).getNameCount();
  }

  /** A comma within braces belongs to a glob. */
  private List<String> names() {
    return Stream.of(files.split(",(?![^{]*})"))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }
}
