package io.platen.internal.read.decode;

import io.platen.internal.compile.Template;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Translator;
import io.platen.internal.text.Words;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates only the wanted text of a record, in runs of eight bytes. */
final class TextWords implements Translator {
  /** Beyond so many, straight-line code is too slow to warm up, and too large for the cache. */
  private static final int MOST_COMPILED = 4 * FusedWords.MOST;

  /** The mask leaves binary bytes out, as they would pull the whole table through the cache. */
  record Word(int start, long mask) {
    long translate(char[] pairs, byte[] in, int from, byte[] out, int column) {
      long text = Translator.columns(pairs, Words.get(in, from + start) & mask);
      Words.put(out, column + start, text);
      return text;
    }
  }

  /** The constants of one {@link FusedWords}. */
  record Run(List<Word> words, Encoding encoding, @Nullable Fused next) {}

  /** The same work as {@link TextWords#translate}, for one encoding. */
  abstract static class Fused {
    abstract long translate(byte[] in, int from, byte[] out, int column);
  }

  private record Compiled(Charset charset, Fused code) {}

  private final Word[] words;

  // Made when first needed. A race only makes it twice, and final fields keep each whole.
  private @Nullable Compiled compiled;

  /** Each bit stands for a byte of text. */
  TextWords(BitSet text) {
    words =
        IntStream.iterate(text.nextSetBit(0), at -> at >= 0, at -> text.nextSetBit(at + 8))
            .mapToObj(at -> new Word(at, mask(text.get(at, at + 8))))
            .toArray(Word[]::new);
  }

  boolean compiles() {
    return words.length <= MOST_COMPILED;
  }

  private static long mask(BitSet bytes) {
    return bytes.stream().mapToLong(i -> 0xFFL << (8 * i)).sum();
  }

  private static Fused fuse(List<Word> words, Encoding encoding) {
    int count = Math.min(words.size(), FusedWords.MOST);
    List<Word> rest = words.subList(count, words.size());
    var run =
        new Run(words.subList(0, count), encoding, rest.isEmpty() ? null : fuse(rest, encoding));
    return Template.instantiate(FusedWords.class, Fused.class, run);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Another instance only costs time.
  public long translate(Encoding encoding, byte[] in, int from, byte[] out, int column) {
    Compiled known = compiled;
    // A byte-order mark may give a source another charset than the one before.
    if (known != null && known.charset() == encoding.charset()) {
      return known.code().translate(in, from, out, column);
    } else if (known == null && words.length > 0 && compiles()) {
      compiled = new Compiled(encoding.charset(), fuse(List.of(words), encoding));
    }
    char[] pairs = encoding.pairs();
    long all = 0;
    for (Word word : words) {
      all |= word.translate(pairs, in, from, out, column);
    }
    return all;
  }
}
