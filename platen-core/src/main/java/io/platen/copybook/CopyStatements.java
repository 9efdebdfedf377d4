package io.platen.copybook;

import io.platen.copybook.Replacing.Word;
import io.platen.draft.DraftException;
import io.platen.internal.text.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts the text of each member in the place of its COPY. A member's mistakes have that line. */
final class CopyStatements {
  private static final int MOST_DEPTH = 16;
  private static final int MOST_COPIES = 1000;
  private static final int MOST_CHARACTERS = 10_000_000;
  private static final List<String> ENDINGS =
      List.of("", ".cpy", ".CPY", ".cbl", ".CBL", ".cob", ".COB", ".copy");

  private final List<Path> folders;
  private final Deque<Path> open = new ArrayDeque<>();
  private int copies;

  /** All that was read, and then made by each COPY. */
  private long characters;

  private CopyStatements(List<Path> folders) {
    this.folders = folders;
  }

  static List<Token> expand(String copybook, List<Path> folders) {
    List<Token> tokens = Token.allOf(copybook);
    if (tokens.stream().noneMatch(token -> token.upper().equals("COPY"))) {
      return tokens;
    }
    return Replacing.tokensOf(
        new CopyStatements(folders).expand(Replacing.wordsOf(tokens, line -> line)));
  }

  private List<Word> expand(List<Word> words) {
    List<Word> out = new ArrayList<>();
    for (int at = 0; at < words.size(); ) {
      Word word = words.get(at++);
      if (word.is("COPY") && !word.joined() && (at == words.size() || !words.get(at).joined())) {
        at = copy(words, at, word.line(), out);
      } else {
        out.add(word);
      }
    }
    return out;
  }

  /** Returns the index after the statement. */
  private int copy(List<Word> words, int from, int line, List<Word> out) {
    String name = name(words, from, line);
    int at = from + 1;
    String library = "";
    if (has(words, at, "OF") || has(words, at, "IN")) {
      library = name(words, at + 1, line);
      at += 2;
    }
    at += has(words, at, "SUPPRESS") ? 1 : 0;
    if (at < words.size() && !words.get(at).isPeriod() && !has(words, at++, "REPLACING")) {
      throw DraftException.at(line, "a period is missing after COPY " + Quoting.quote(name));
    }
    var replacing = new Replacing(words, at, line);
    boolean amongEntries = out.isEmpty() || out.get(out.size() - 1).isPeriod();
    replacing.apply(
        member(name, library, line),
        word -> {
          count(word.text().length() + 1, line);
          out.add(word);
        });
    if (amongEntries) {
      // A member's last entry needs no period.
      out.add(new Word(".", line, false, false));
    }
    return replacing.end() + 1;
  }

  private static boolean has(List<Word> words, int at, String word) {
    return at < words.size() && words.get(at).is(word);
  }

  private static String name(List<Word> words, int at, int line) {
    if (at >= words.size() || words.get(at).isPeriod()) {
      throw DraftException.at(line, "COPY lacks a name");
    }
    return words.get(at).text().replaceAll("^['\"]|['\"]$", "");
  }

  private void count(int more, int line) {
    characters += more;
    if (characters > MOST_CHARACTERS) {
      throw DraftException.at(line, "COPY makes more than 10 MB of text");
    }
  }

  private List<Word> member(String name, String library, int line) {
    String subject = "COPY " + Quoting.quote(name);
    if (folders.isEmpty()) {
      throw DraftException.at(
          line,
          subject
              + " needs the copybook's folder: load the copybook from its file, or use the JSON that \"platen schema\" prints for it");
    }
    try {
      Path file = find(name, library);
      if (file == null) {
        throw DraftException.at(
            line, subject + " is no file within " + folders + "; name its folder with --copy-dir");
      } else if (open.contains(file)) {
        throw DraftException.at(line, subject + " copies itself");
      } else if (open.size() == MOST_DEPTH || ++copies > MOST_COPIES) {
        throw DraftException.at(
            line, subject + " is past the limit of 1,000 members, nested 16 deep");
      }
      byte[] bytes;
      try (InputStream in = Files.newInputStream(file)) {
        bytes = in.readNBytes(MOST_CHARACTERS + 1);
      }
      if (bytes.length == 0) {
        throw DraftException.at(
            line, subject + " is an empty file; if it has no items, give it a comment line");
      }
      count(bytes.length, line);
      open.push(file);
      List<Word> words =
          expand(
              Replacing.wordsOf(
                  Token.allOf(new String(bytes, StandardCharsets.UTF_8)), own -> line));
      open.pop();
      return words;
    } catch (IOException | InvalidPathException e) {
      throw DraftException.at(
          line, subject + " cannot be read (" + e.getClass().getSimpleName() + ")");
    }
  }

  /** A library is a folder within a folder. Neither a name nor a link may lead out. */
  private @Nullable Path find(String name, String library) throws IOException {
    for (Path folder : folders) {
      Path root = folder.toRealPath();
      for (Path within : List.of(root.resolve(library), root)) {
        for (String spelt :
            List.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT))) {
          for (String ending : ENDINGS) {
            Path file = within.resolve(spelt + ending).normalize();
            if (file.startsWith(root)
                && Files.isRegularFile(file)
                && file.toRealPath().startsWith(root)) {
              return file.toRealPath();
            }
          }
        }
      }
    }
    return null;
  }
}
