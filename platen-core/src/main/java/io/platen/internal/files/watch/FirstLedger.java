package io.platen.internal.files.watch;

import io.platen.internal.files.InputNames;
import io.platen.internal.files.OwnFiles;
import io.platen.source.Folder;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a ledger of version 1. That has a file for each {@link Arrival}: in {@code content/} if it
 * was loaded, in {@code names/} under the digest of its name once it was loaded or refused, and in
 * {@code begun/} until then.
 */
final class FirstLedger {
  private FirstLedger() {}

  /** Each name's entries come in the order of their files' times. */
  static List<Entry> entries(Folder ledger) throws IOException {
    Map<Arrival, Entry> entries = new HashMap<>();
    add(ledger.folder("begun"), Status.BEGUN, entries);
    add(ledger.folder("content"), Status.LOADED, entries);
    for (String name : OwnFiles.list(ledger.folder("names"))) {
      add(ledger.folder("names/" + name), Status.LOADED, entries);
    }
    return entries.values().stream()
        .sorted(
            Comparator.comparingLong((Entry entry) -> entry.file().stamp().modified())
                .thenComparing(Entry::status))
        .toList();
  }

  private static void add(Folder folder, Status unlessRefused, Map<Arrival, Entry> entries)
      throws IOException {
    for (Folder.Entry stored : folder.entries()) {
      if (!InputNames.isIgnored(stored.name())) {
        Arrival file = OwnFiles.read(folder, stored.name(), Arrival::decode);
        Status status = file.refusal() == null ? unlessRefused : Status.REFUSED;
        entries.put(file, new Entry(file, "", status, stored.stamp().modified(), "", null));
      }
    }
  }
}
