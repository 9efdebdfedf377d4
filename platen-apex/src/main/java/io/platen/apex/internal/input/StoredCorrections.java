package io.platen.apex.internal.input;

import io.platen.apex.fs.Locations;
import io.platen.internal.files.StoredFile;
import io.platen.problem.Corrections;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** A file of corrections, which people may make, edit and remove while an operator runs. */
public record StoredCorrections(Locations locations, String name) {
  /** A text that changes whenever the file does; empty while it is missing. */
  public String state() throws IOException {
    try {
      StoredFile file = file();
      return file.stamp() + " " + file.version();
    } catch (NoSuchFileException | FileNotFoundException missing) {
      return "";
    }
  }

  /** Its fixes. A mistake in them is an {@link IllegalArgumentException}. */
  public Corrections read() throws IOException {
    try (InputStream in = file().open(0)) {
      return Corrections.read(name, in);
    }
  }

  /** The same; null while it is missing. */
  public @Nullable Corrections readIfPresent() throws IOException {
    try {
      return read();
    } catch (NoSuchFileException | FileNotFoundException missing) {
      return null;
    }
  }

  private StoredFile file() throws IOException {
    return locations.stored(locations.resolve(name), name);
  }
}
