package io.platen.apex.block;

import io.platen.read.Split;

/**
 * One step through the input, as it is logged and checkpointed.
 *
 * @param next what is left of the block's file, or else the whole of the next file
 */
record Cut(Block block, Split next) {

  String encode() {
    return next.encode() + "\t" + block.encode();
  }

  static Cut decode(String text) {
    int tab = text.indexOf('\t');
    return new Cut(Block.decode(text.substring(tab + 1)), Split.decode(text.substring(0, tab)));
  }

  boolean endsFile() {
    return block.split().isLast();
  }

  /** The work that it gives a reader, in bytes. Opening even an empty block costs something. */
  long weight() {
    Split split = block.split();
    return Math.max(32 << 10, Math.min(split.end(), block.file().size()) - split.start());
  }
}
