package io.platen.write;

/** What becomes of a file that already has the name. */
public enum IfExists {
  /** It stays, and the writer fails. */
  FAIL,
  /**
   * It is replaced, once the new file is whole. Where files are numbered, the rest of its series is
   * deleted.
   */
  REPLACE,
  /** The records are added to it or, where files are numbered, go to the next free numbers. */
  APPEND
}
