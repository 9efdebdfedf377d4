package io.platen.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.text.StoredText;
import io.platen.source.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Makes a {@link Commit} of local files all or nothing through a crash. It lists each hidden file
 * before it is made, and the steps before the first is taken. The next holder of the journal
 * finishes a commit whose steps are listed, and removes whatever else was left.
 */
public final class Journal {
  private static final String STEPS = "steps";
  private static final String HIDDEN = ".hidden";

  private final Folder parent;
  private final String name;
  private final Folder folder;

  /** Its directory exists only while there is work. The caller holds a lock on it. */
  public Journal(Path directory) {
    parent = Folder.of(Objects.requireNonNull(directory.toAbsolutePath().getParent()));
    name = directory.getFileName().toString();
    folder = parent.folder(name);
  }

  /** Makes a hidden file, of which it has first taken note. */
  public StagedFile stage(Folder directory, String shownAs, Compression compression)
      throws IOException {
    String hidden = StagedFile.newName();
    try (OutputStream out = Disk.naming(shownAs, folder.create(hidden + HIDDEN))) {
      out.write(directory.locate("").getBytes(UTF_8));
    }
    return new StagedFile(directory, hidden, shownAs, compression);
  }

  /** Takes all of the steps, or none. */
  public void commit(List<Commit.Step> steps) throws IOException {
    new Commit(steps, null).prepare();
    String text = steps.stream().map(Journal::encode).collect(Collectors.joining("\n"));
    Commit.writeOnce(folder, STEPS, text.getBytes(UTF_8), true);
    parent.sync(List.of(""));
    finish(steps, false);
  }

  /**
   * Deals with what a crash has left.
   *
   * @return the files of a commit that it has finished
   */
  public List<String> recover() throws IOException {
    if (!folder.exists(STEPS)) {
      clear();
      return List.of();
    }
    List<Commit.Step> steps =
        OwnFiles.read(folder, STEPS, text -> text.lines().map(Journal::decode).toList());
    return finish(steps, true)
        ? steps.stream().map(step -> step.folder().locate(step.name())).toList()
        : List.of();
  }

  /** False if an earlier run's commit could not be finished, and is undone. */
  private boolean finish(List<Commit.Step> steps, boolean earlier) throws IOException {
    var commit = new Commit(steps, folder);
    try {
      if (earlier) {
        commit.prepare();
      }
      commit.apply();
    } catch (IOException failure) {
      undo(commit, steps, failure);
      if (!earlier) {
        throw failure;
      }
      return false;
    }
    forget();
    return true;
  }

  private void undo(Commit commit, List<Commit.Step> steps, IOException cause) throws IOException {
    try {
      if (commit.hasPublished()) {
        throw cause;
      }
      for (Commit.Step step : steps) {
        if (step.mode() == Commit.Mode.APPEND && folder.exists(step.hidden() + Commit.RECEIPT)) {
          Appending.undo(step);
        }
      }
    } catch (IOException stuck) {
      throw new FileSystemException(
          parent.locate(name),
          null,
          "a commit is half done, and can be neither finished nor undone: "
              + stuck.getMessage()
              + "; mend that and run again, or remove this directory to read those records again");
    }
    forget();
  }

  private void forget() throws IOException {
    folder.delete(STEPS);
    folder.sync(List.of(""));
    clear();
  }

  /** Removes the hidden files of a run that has not committed, unless its steps are listed. */
  public void clear() throws IOException {
    if (isCommitting()) {
      return;
    }
    for (String note : folder.list()) {
      if (note.endsWith(HIDDEN)) {
        removeHidden(note);
      }
    }
    parent.delete(name);
  }

  private void removeHidden(String note) throws IOException {
    String hidden = note.substring(0, note.length() - HIDDEN.length());
    String directory = new String(folder.read(note), UTF_8);
    // A note is not flushed, so a power cut may leave it as zeros.
    if (!hidden.isEmpty() && directory.indexOf(0) < 0) {
      Folder.of(Path.of(directory)).delete(hidden);
    }
  }

  /** Whether its hidden files must stay, for the next run to finish their commit. */
  public boolean isCommitting() throws IOException {
    return folder.exists(STEPS);
  }

  private static String encode(Commit.Step step) {
    return StoredText.join(
        " ",
        URLEncoder.encode(step.folder().locate(""), UTF_8),
        step.hidden(),
        URLEncoder.encode(step.name(), UTF_8),
        step.length(),
        step.mode(),
        step.at());
  }

  private static Commit.Step decode(String line) {
    List<String> parts = StoredText.split("a commit", line, " ", 6);
    String name = URLDecoder.decode(parts.get(2), UTF_8);
    if (!InputNames.isIgnored(parts.get(1))
        || name.isEmpty()
        || (parts.get(1) + name).indexOf(0) >= 0
        || Long.parseLong(parts.get(5)) < 0) {
      throw StoredText.refusal("a commit", line);
    }
    return new Commit.Step(
        Folder.of(Path.of(URLDecoder.decode(parts.get(0), UTF_8))),
        parts.get(1),
        name,
        Long.parseLong(parts.get(3)),
        Commit.Mode.valueOf(parts.get(4)),
        Long.parseLong(parts.get(5)));
  }
}
