package io.platen.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.Platen;
import io.platen.internal.files.watch.Ledger;
import io.platen.problem.Policy;
import io.platen.read.Bookmarks;
import io.platen.source.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * What earlier runs have stored is used, or refused by its name. The first byte chooses the file: a
 * resume state, a journal's steps, or a ledger's page, retry or entry of version 1.
 */
final class StoredStates {
  private static final List<String> FILES =
      List.of("state", ".state.commit/steps", "v2/names/abc/1", "v2/retries/abc", "v1/content/abc");
  private static final String ARRIVAL = "1:%2Fin%2Fa+b:8:1000:d516:";
  private static final String ENTRY =
      "1 " + ARRIVAL + " 7 LOADED 2000 ab 1,3,1,0,0,true,true,false";

  static final List<String> SEEDS =
      List.of(
          """
          \0{"platenBookmarks": 1, "tally": "0//2,2", "sources": [{"id": "@/data", "position": "1:0:0:0::17/2,2/2,2",
           "fingerprint": "0000000000000000", "key": "k", "size": 12}]}""",
          "\1.h out 3 APPEND 2\n.i new 1 NEW 0",
          "\2" + "a".repeat(32) + " " + ENTRY + "\n",
          "\3" + ENTRY,
          "\4" + ARRIVAL + "a+copy");

  private StoredStates() {}

  static void run(byte[] input) throws IOException {
    if (input.length == 0) {
      return;
    }
    int kind = (input[0] & 0xFF) % FILES.size();
    String text = new String(input, 1, input.length - 1, ISO_8859_1);
    Path folder = Files.createTempDirectory("platen").toRealPath();
    try {
      Path file = folder.resolve(FILES.get(kind));
      Files.createDirectories(file.getParent());
      text = kind == 1 ? steps(text, folder) : text.replace("@", folder.toString());
      Files.writeString(file, text, ISO_8859_1);
      if (kind < 2) {
        resume(folder);
      } else {
        var ledger = new Ledger(Folder.of(folder));
        ledger.forEach(entry -> assertThat(entry.status()).isNotNull());
        ledger.retries();
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageContaining(folder.toString());
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Steps rename and delete, so no input may name a file outside the folder. */
  private static String steps(String text, Path folder) {
    String start = "1 " + URLEncoder.encode(folder.toString(), UTF_8) + " ";
    return start + text.replaceAll("[/%\\\\\r]|(?<=\\.)\\.", "_").replace("\n", "\n" + start);
  }

  private static void resume(Path folder) throws IOException {
    Files.writeString(folder.resolve(".h"), "cde");
    Files.writeString(folder.resolve(".i"), "f");
    Files.writeString(folder.resolve("out"), "abc");
    Path data = Files.write(folder.resolve("data"), Seeds.COUNTED_FILE);
    try (var bookmarks = Bookmarks.load(folder.resolve("state"));
        var records =
            Platen.reader(Seeds.COUNTED).policy(Policy.lenient()).resume(bookmarks).open(data)) {
      records.forEach(record -> assertThat(record).isNotEmpty());
    }
  }
}
