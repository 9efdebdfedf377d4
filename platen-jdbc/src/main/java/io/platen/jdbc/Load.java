package io.platen.jdbc;

/**
 * The outcome of one file.
 *
 * @param records the records that were added just now
 * @param problems those that the file still has
 * @param loadedAs the name under which this content was first loaded; empty if it is not loaded
 */
public record Load(String source, Status status, long records, long problems, String loadedAs) {

  /** What has happened in the database. */
  public enum Status {
    /** Its good records and its entry in the table of loads were committed. */
    LOADED,
    /** It was loaded before, and some of its bad records have now been added. */
    CORRECTED,
    /** It was loaded before, and nothing was added. */
    ALREADY_LOADED,
    /** Nothing was added: its order or totals fail, it breaks off, or it has only bad records. */
    FAILED
  }
}
