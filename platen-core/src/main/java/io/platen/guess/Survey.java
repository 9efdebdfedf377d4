package io.platen.guess;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Goes through the lines below a heading, to find the footer, the record types and their fields.
 */
final class Survey {
  private final TextFile file;
  private final TitleLines heading;
  private final List<Prefixes> tried;
  private final Map<String, TypeProposal> types = new LinkedHashMap<>();
  private final TypeProposal whole = new TypeProposal();

  /** The lines that may yet prove to be the footer, and the number of the last. */
  private final Deque<String> held = new ArrayDeque<>();

  private long lastLine;

  /** The offset of the lines of only blanks that end the file; -1 if there are none. */
  private long blankFrom = -1;

  private long records;
  private List<String> footer = List.of();
  private int prefix;

  private Survey(TextFile file, TitleLines heading) {
    this.file = file;
    this.heading = heading;
    tried = heading.lines() > 0 ? List.of() : List.of(new Prefixes(1), new Prefixes(2));
    lastLine = heading.lines();
  }

  static Survey of(TextFile file, TitleLines heading) throws IOException {
    var survey = new Survey(file, heading);
    survey.count();
    survey.types.values().forEach(type -> type.placeColumns(heading));
    survey.forEach(TypeProposal::learnValues);
    return survey;
  }

  /** By their prefixes. Where all records are of one type, that is empty. */
  Map<String, TypeProposal> types() {
    return types;
  }

  /** Its lines that {@code skipLastLines} counts. */
  List<String> footer() {
    int end = footer.size();
    while (end > 0 && looksEmpty(footer.get(end - 1))) {
      end--;
    }
    return footer.subList(0, end);
  }

  /** The size of the lines of only blanks that follow those. */
  long bytesAfterFooter() throws IOException {
    return blankFrom < 0 ? 0 : file.bytesFrom(blankFrom);
  }

  private static boolean looksEmpty(String line) {
    return line.trim().isEmpty();
  }

  private void count() throws IOException {
    file.read(this::hold);
    footer = Footer.in(List.copyOf(held), whole.counts(), this::add);
    // Among several types, what is unlike the others at the end is a trailer record.
    if (tried.stream().anyMatch(each -> each.startsWithHeader() || !each.types().isEmpty())) {
      tried.forEach(each -> footer.forEach(each::add));
      prefix =
          tried.stream()
              .filter(each -> !each.types().isEmpty())
              .mapToInt(Prefixes::length)
              .findFirst()
              .orElse(0);
    }
    if (prefix > 0) {
      records += footer.size();
      footer = List.of();
      forEach(TypeProposal::count);
    } else if (records > 0) {
      types.put("", whole);
    }
  }

  private boolean hold(String record, long line, long offset) {
    if (file.recordLength() > 0) {
      add(record);
    } else if (line > heading.lines()) {
      if (line > lastLine + 1) {
        held.add("");
      }
      held.add(record);
      lastLine = line;
      blankFrom = !looksEmpty(record) ? -1 : blankFrom >= 0 ? blankFrom : offset;
      while (held.size() > Footer.MOST_LINES) {
        add(held.remove());
      }
    }
    return true;
  }

  private void add(String record) {
    if (!record.isEmpty()) {
      records++;
      whole.count(record);
      for (int i = 0; i < tried.size(); i++) {
        tried.get(i).add(record);
      }
    }
  }

  /** Reads the records again, each with the proposal for its type. */
  private void forEach(BiConsumer<TypeProposal, String> action) throws IOException {
    long[] left = {records};
    file.read(
        (record, line, offset) -> {
          if (line > heading.lines() && left[0]-- > 0) {
            TypeProposal type =
                prefix == 0
                    ? whole
                    : types.computeIfAbsent(Prefixes.of(record, prefix), p -> new TypeProposal());
            action.accept(type, record);
          }
          return left[0] > 0;
        });
  }
}
