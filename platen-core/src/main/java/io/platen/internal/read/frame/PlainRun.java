package io.platen.internal.read.frame;

/** Tests bytes of a known number for anything but ordinary ASCII. */
abstract class PlainRun {
  /** Above the usual line ends. */
  static final int LOWEST = 0x0E;

  /** Whether none from this index on is above 127, or below {@link #LOWEST}. */
  abstract boolean isAt(byte[] bytes, int from);

  /** The same, but that bytes may be above 127. */
  abstract boolean hasNoEndAt(byte[] bytes, int from);
}
