package io.platen.benchmarks.nacha;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The note that follows some entries. */
public final class Addenda {
  public @Nullable String information;
  public int addendaSequence;
  public int entrySequence;

  /** Its record, spelt by the JDK alone. */
  String line() {
    return String.format(
        Locale.ROOT, "705%-80s%04d%07d", information, addendaSequence, entrySequence);
  }
}
