package io.platen.apex.internal.input;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.hadoop.HadoopFolder;
import io.platen.internal.files.FileFinder;
import io.platen.internal.files.InputNames;
import io.platen.internal.files.StoredFile;
import io.platen.internal.files.UrlSource;
import io.platen.internal.files.watch.Watch;
import io.platen.problem.Corrections;
import io.platen.schema.Schema;
import io.platen.source.Folder;
import io.platen.source.Listing;
import io.platen.source.Source;
import io.platen.source.Sources;
import io.platen.source.Stamp;
import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The settings that say which files an input operator reads. It keeps one in its checkpoint. */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class InputSettings {
  private static final Logger LOG = LoggerFactory.getLogger(InputSettings.class);

  public String files = "";
  public @Nullable String pattern;
  public boolean recursive = true;
  public boolean watch;
  public long scanIntervalMillis = 5_000;
  public long quietMillis = 10_000;
  public @Nullable String marker;
  public @Nullable String ledger;
  public @Nullable String corrections;
  public boolean onlyCorrected;

  /** The settings for a {@link io.platen.apex.state.LaunchNote}; null unless it runs on YARN. */
  public @Nullable TreeMap<String, String> launch;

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
    } else if (onlyCorrected && (watch || corrections == null)) {
      throw new IllegalStateException(
          operator + " uses onlyCorrected only with corrections, and without watch");
    } else if (watch && names().stream().anyMatch(UrlSource::isWeb)) {
      throw new IllegalStateException(operator + " cannot watch a URL");
    }
  }

  /**
   * Whether a clean stop waits for the end of a file, since a ledger or a writer needs it whole.
   */
  public boolean finishesFiles(Schema schema) {
    return watch || schema.layout().sequence().matters();
  }

  /**
   * The same files under the same numbers, however often the operator is set up.
   *
   * @param rules the settings on whose change a held file is tried again
   */
  public Inputs open(OperatorContext context, Locations locations, String rules)
      throws IOException {

    if (watch) {
      Folder finished = locations.folder(locations.resolve(Objects.requireNonNull(ledger)));
      var settings =
          new Watch.Settings(Duration.ofMillis(quietMillis), marker, rules, HadoopFolder::mayPass);
      return new WatchedInputs(this, new Watch(finished, settings), finished, locations, context);
    }
    Folder notes = notes(context, locations);
    if (!ListedInputs.existsIn(notes)) {
      new ListedInputs(corrected(listOnce(locations), locations)).save(notes);
    }
    return ListedInputs.load(notes);
  }

  static Folder notes(OperatorContext context, Locations locations) throws IOException {
    return locations.notes(context, "files-" + context.getId());
  }

  private List<InputFile> corrected(List<InputFile> inputs, Locations locations)
      throws IOException {
    if (corrections == null) {
      return inputs;
    }
    Corrections given = new StoredCorrections(locations, corrections).read();
    List<String> sources = new ArrayList<>();
    for (InputFile file : inputs) {
      Sources.contents(locations.stored(file)).forEach(source -> sources.add(source.name()));
    }
    Corrections tied = (onlyCorrected ? given.onlyCorrected() : given).forSources(sources);
    return inputs.stream().map(file -> file.with(tied)).toList();
  }

  /** Each file once. While watching, a glob may match nothing. */
  List<StoredFile> list(Locations locations, Consumer<String> ignored) throws IOException {
    return list(names(), locations, ignored);
  }

  private List<StoredFile> list(List<String> names, Locations locations, Consumer<String> ignored)
      throws IOException {
    Pattern wanted = Pattern.compile(pattern == null ? "(?s).*" : pattern);
    Map<URI, StoredFile> found = new LinkedHashMap<>();
    for (String name : names) {
      int deepest = recursive ? Integer.MAX_VALUE : depth(locations.resolve(name)) + 1;
      for (StoredFile file : matching(name, locations, ignored)) {
        URI location = file.uri().normalize();
        String ownName = file.name().substring(file.name().lastIndexOf('/') + 1);
        if (depth(location) <= deepest
            && (wanted.matcher(ownName).matches() || wanted.matcher(file.name()).matches())) {
          found.putIfAbsent(location, file);
        }
      }
    }
    return List.copyOf(found.values());
  }

  private List<InputFile> listOnce(Locations locations) throws IOException {
    List<String> ignored = new ArrayList<>();
    List<Source> sources = new ArrayList<>();
    Map<URI, InputFile> inputs = new LinkedHashMap<>();
    for (String name : names()) {
      if (UrlSource.isWeb(name)) {
        var url = new UrlSource(URI.create(name), null);
        Stamp stated = url.stated();
        sources.add(url);
        inputs.putIfAbsent(
            url.location(),
            new InputFile(url.location(), url.name(), stated.size(), stated.modified()));
      } else {
        for (StoredFile file : list(List.of(name), locations, ignored::add)) {
          sources.add(file);
          inputs.putIfAbsent(file.uri().normalize(), InputFile.of(file));
        }
      }
    }
    Listing listing = new Listing(sources, ignored).requireData();
    if (!ignored.isEmpty()) {
      LOG.warn("{}", InputNames.notice(listing.ignored()));
    }
    return List.copyOf(inputs.values());
  }

  private List<StoredFile> matching(String name, Locations locations, Consumer<String> ignored)
      throws IOException {
    try {
      return locations.matching(name, ignored);
    } catch (NoSuchFileException e) {
      if (watch && FileFinder.isGlob(name) && FileFinder.isGlob(e.getFile())) {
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
