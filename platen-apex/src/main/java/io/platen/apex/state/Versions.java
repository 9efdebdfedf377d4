package io.platen.apex.state;

/**
 * Each operator's checkpoint holds a version, which rises when a field changes its meaning. Fields
 * may come and go without that, since they are stored by name.
 */
public final class Versions {
  public static final int FIRST = 1;

  private Versions() {}

  /** Refuses a checkpoint that this release would misread. */
  public static void check(int stored, int known) {
    if (stored > known) {
      throw new IllegalStateException(
          "the checkpoint has version " + stored + ", so it is from a later release of Platen");
    }
  }
}
