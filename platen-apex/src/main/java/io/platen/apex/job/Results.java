package io.platen.apex.job;

import io.platen.apex.fs.Locations;
import io.platen.stage.Folder;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/**
 * A job's output directory. All is built up in a hidden directory, and moves into view once every
 * block is accounted for; the manifest moves last.
 */
record Results(Folder folder) {
  static final String WORK = ".platen-work";
  static final String RECORDS = "records";
  static final String ERRORS = "errors";
  static final String HELD = "held";
  static final String MANIFEST = "manifest.json";

  private static final List<String> PUBLISHED = List.of(RECORDS, ERRORS, HELD, MANIFEST);

  static Results at(String location) throws IOException {
    return new Results(new Locations().folder(URI.create(location)));
  }

  Folder work() {
    return folder.folder(WORK);
  }

  /** Takes the directory for one job. */
  void claim() throws IOException {
    for (String name : PUBLISHED) {
      if (folder.exists(name)) {
        throw new IllegalArgumentException(
            folder.locate(name)
                + " exists, so the directory already holds results; name another or remove them");
      }
    }
    if (folder.exists(WORK) || !work().writeOnce("claim", new byte[0])) {
      throw new IllegalArgumentException(
          "another run is writing to this directory, or was killed; if none is running, remove "
              + folder.locate(WORK));
    }
    work().makeDirectory(RECORDS);
    work().makeDirectory(ERRORS);
  }

  /** Whether the manifest has been written, in view or not. From then on no result changes. */
  boolean isSealed() throws IOException {
    return work().exists(MANIFEST) || isPublished();
  }

  boolean isPublished() throws IOException {
    return folder.exists(MANIFEST);
  }

  /** Adds the manifest, once all that it lists is on the disk. */
  void seal(byte[] manifest) throws IOException {
    folder.sync(WORK);
    work().writeForGood(MANIFEST, manifest);
  }

  /** Moves sealed results into view. After a failure it may be called again. */
  void publish() throws IOException {
    for (String name : PUBLISHED) {
      if (work().exists(name) && !folder.rename(WORK + "/" + name, name)) {
        throw new IOException(folder.locate(name) + " was made by someone else during the run");
      }
    }
    folder.sync(MANIFEST);
  }

  void removeWork() throws IOException {
    folder.delete(WORK);
  }
}
