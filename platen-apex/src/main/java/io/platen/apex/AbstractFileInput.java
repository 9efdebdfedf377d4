package io.platen.apex;

import io.platen.apex.internal.input.InputSettings;
import org.jspecify.annotations.Nullable;

/**
 * The properties that say which files an operator reads. It is a class, since Apex would not find
 * an interface's default methods.
 */
public abstract class AbstractFileInput extends AbstractRejectingOperator {
  // Checkpoints hold it by this name.
  private InputSettings fileSet = new InputSettings();

  AbstractFileInput() {}

  final InputSettings inputSettings() {
    return fileSet;
  }

  public String getFiles() {
    return fileSet.files;
  }

  /** Sets the files, directories or globs, separated by commas. Required. */
  public void setFiles(String files) {
    fileSet.files = files;
  }

  public boolean isWatch() {
    return fileSet.watch;
  }

  /** Sets whether to keep looking for new files, which needs {@link #setLedger}. */
  public void setWatch(boolean watch) {
    fileSet.watch = watch;
  }

  public @Nullable String getLedger() {
    return fileSet.ledger;
  }

  /** Sets the directory in which finished files are remembered from one launch to the next. */
  public void setLedger(@Nullable String ledger) {
    fileSet.ledger = ledger;
  }

  public long getScanIntervalMillis() {
    return fileSet.scanIntervalMillis;
  }

  /** Sets the milliseconds between scans for new files. Default 5,000. */
  public void setScanIntervalMillis(long scanIntervalMillis) {
    fileSet.scanIntervalMillis = scanIntervalMillis;
  }

  public long getQuietMillis() {
    return fileSet.quietMillis;
  }

  /** Sets how long a new file must stay unchanged before it is loaded. Default 10,000. */
  public void setQuietMillis(long quietMillis) {
    fileSet.quietMillis = quietMillis;
  }

  public @Nullable String getMarker() {
    return fileSet.marker;
  }

  /**
   * Sets a suffix such as {@code .done}: each file then waits for a marker file with its name and
   * this suffix.
   */
  public void setMarker(@Nullable String marker) {
    fileSet.marker = marker;
  }
}
