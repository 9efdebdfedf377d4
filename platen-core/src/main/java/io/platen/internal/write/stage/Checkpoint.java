package io.platen.internal.write.stage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A writer's checkpoint. It holds the marks that are not yet committed and the last that is, so its
 * size does not depend on how many files have been published.
 *
 * @param tokens how the hidden names of the files that this writer answers for begin
 * @param nextNumber the number to try first for the next published file
 * @param endWindow the window in which the input ended, or {@link #NEVER}
 */
record Checkpoint(List<String> tokens, long nextNumber, long endWindow, List<Mark> marks) {

  static final long NEVER = Long.MIN_VALUE;

  static Checkpoint parse(String text) throws IOException {
    return CheckpointFormat.read(text);
  }

  /**
   * Joins the checkpoints of several partitions as they stood after a window. Partitions checkpoint
   * at their own pace, and the engine restarts their successors from the earliest.
   */
  static Checkpoint join(List<Checkpoint> parts, long window) throws IOException {
    List<String> tokens = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    List<SavedFile> open = new ArrayList<>();
    long nextNumber = 0;
    for (Checkpoint part : parts) {
      List<Mark> kept = part.marksUpTo(window);
      tokens.addAll(part.tokens);
      marks.addAll(kept);
      open.addAll(kept.isEmpty() ? List.of() : kept.get(kept.size() - 1).open());
      nextNumber = Math.max(nextNumber, part.nextNumber);
    }
    if (parts.size() > 1) {
      List<SavedFile> finished = marks.stream().flatMap(mark -> mark.finished().stream()).toList();
      marks = List.of(new Mark(window, window, open, finished));
    }
    return new Checkpoint(tokens, nextNumber, NEVER, marks);
  }

  static Stream<String> temporaries(List<Mark> marks) {
    return marks.stream()
        .flatMap(mark -> Stream.concat(mark.open().stream(), mark.finished().stream()))
        .map(SavedFile::temporary);
  }

  String text() {
    return CheckpointFormat.write(this);
  }

  private List<Mark> marksUpTo(long window) throws IOException {
    List<Mark> kept = marks.stream().filter(mark -> mark.firstWindow() <= window).toList();
    if (kept.stream().anyMatch(mark -> mark.lastWindow() > window)) {
      throw new IOException(
          "the writer was restarted from a window at which it made no checkpoint; give it the"
              + " same CHECKPOINT_WINDOW_COUNT as the operators that it is partitioned with");
    }
    return kept;
  }
}
