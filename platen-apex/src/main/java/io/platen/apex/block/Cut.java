package io.platen.apex.block;

import io.platen.read.Split;
import org.jspecify.annotations.Nullable;

/**
 * One step through the input, as it is logged and checkpointed.
 *
 * @param rest what is left of the block's file; null if nothing
 */
record Cut(Block block, @Nullable Split rest) {

  String encode() {
    return (rest == null ? "" : rest.encode()) + "\t" + block.encode();
  }

  static Cut decode(String text) {
    int tab = text.indexOf('\t');
    return new Cut(
        Block.decode(text.substring(tab + 1)),
        tab == 0 ? null : Split.decode(text.substring(0, tab)));
  }

  /** The work that it gives a reader, in bytes. Opening even an empty block costs something. */
  long weight() {
    Split split = block.split();
    return Math.max(32 << 10, Math.min(split.end(), block.file().size()) - split.start());
  }
}
