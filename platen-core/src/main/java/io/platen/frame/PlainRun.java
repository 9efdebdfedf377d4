package io.platen.frame;

/** Tests bytes of a known number for anything but ordinary ASCII. */
interface PlainRun {
  /** Above the usual line ends. */
  int LOWEST = 0x0E;

  /** The bytes that are tested. */
  int length();

  /** Whether none from this index on is above 127, or below {@link #LOWEST}. */
  boolean isAt(byte[] bytes, int from);
}
