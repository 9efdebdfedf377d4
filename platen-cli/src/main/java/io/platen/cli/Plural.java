package io.platen.cli;

/** Counts in messages. */
final class Plural {
  private Plural() {}

  /** Such as {@code 1 record} or {@code 2 records}. */
  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
