package io.platen.apex.internal.input;

import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.internal.files.watch.Watch;
import io.platen.problem.Corrections;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a watch up with a file of corrections, which people edit while it runs. */
final class WatchedCorrections {
  private static final Logger LOG = LoggerFactory.getLogger(WatchedCorrections.class);

  private final InputSettings settings;
  private final Locations locations;
  private final Watch watch;

  /** The file's stamp and version when it was last read; empty while it is missing. */
  private String seen = "";

  private boolean sound = true;

  WatchedCorrections(InputSettings settings, Locations locations, Watch watch) {
    this.settings = settings;
    this.locations = locations;
    this.watch = watch;
  }

  /** False while the file has a mistake: no file should then be read, as it may lack its fixes. */
  boolean refresh() throws IOException {
    String name = settings.corrections;
    if (name == null) {
      return true;
    }
    var file = new StoredCorrections(locations, name);
    String now = file.state();
    if (!now.equals(seen)) {
      try {
        Corrections fixes = file.readIfPresent();
        watch.correct(each -> InputFile.correctionsOf(each, fixes), LOG::warn);
        sound = true;
      } catch (IllegalArgumentException mistake) {
        sound = false;
        LOG.error("No file is taken until this is put right: {}", mistake.getMessage());
      }
      seen = now;
    }
    return sound;
  }
}
