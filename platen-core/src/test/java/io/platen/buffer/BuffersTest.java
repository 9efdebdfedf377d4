package io.platen.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.platen.internal.read.buffer.BufferUnmarshaller;
import io.platen.internal.read.buffer.LineSink;
import io.platen.internal.read.buffer.LineStyle;
import io.platen.internal.read.buffer.Partial;
import io.platen.internal.read.buffer.PartialMatcher;
import io.platen.problem.Problem;
import io.platen.read.MultiFileReader;
import io.platen.read.Parser;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuffersTest {
  private static final LineStyle LINES = new LineStyle("UTF-8", null, null, 100, false, false);

  private final List<String> found = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final LineSink sink =
      new LineSink() {
        @Override
        public void line(String text) {
          found.add(text);
        }

        @Override
        public void header(Header header) {
          found.add("header of " + header.source() + ": " + header.text());
        }

        @Override
        public void problem(Problem problem) {
          found.add(problem.code().id());
          problems.add(problem);
        }
      };

  /** What the library reads from the same bytes in one go. */
  private static List<String> sequential(LineStyle style, String name, byte[] bytes)
      throws IOException {
    List<String> lines = new ArrayList<>();
    Schema schema = style.schema();
    var source = Source.of(name, new ByteArrayInputStream(bytes));
    try (var reader = new MultiFileReader(schema, Parser.of(schema), List.of(source))) {
      var row = new Row(schema);
      while (reader.next(row)) {
        Problem problem = reader.problem();
        String lead = style.headers() && lines.isEmpty() ? "header of " + name + ": " : "";
        lines.add(problem == null ? lead + row.getString(0) : problem.code().id());
      }
    }
    return lines;
  }

  private static byte[] text(Random random, LineStyle style, String letters) {
    String delimiter = style.delimiter();
    List<String> ends = delimiter == null ? List.of("\n", "\r\n", "\r") : List.of(delimiter);
    int[] alphabet = ("ab#<|" + letters).codePoints().toArray();
    var text =
        new StringBuilder(style.charset().equals("UTF-8") && random.nextBoolean() ? "\ufeff" : "");
    for (int line = random.nextInt(25); line > 0; line--) {
      text.append(random.nextInt(3) == 0 ? "#" : "");
      random
          .ints(random.nextInt(random.nextInt(8) == 0 ? 70 : 6), 0, alphabet.length)
          .forEach(i -> text.appendCodePoint(alphabet[i]));
      text.append(line > 1 || random.nextBoolean() ? ends.get(random.nextInt(ends.size())) : "");
    }
    // Java writes this one little-endian, with the mark from which "UTF-16" must learn that.
    boolean swapped = style.charset().equals("UTF-16") && random.nextBoolean();
    byte[] bytes =
        text.toString().getBytes(Charset.forName(swapped ? "x-UTF-16LE-BOM" : style.charset()));
    if (style.charset().equals("UTF-8") && bytes.length > 4 && random.nextBoolean()) {
      bytes[4 + random.nextInt(bytes.length - 4)] = (byte) 0xFF;
    }
    return bytes;
  }

  private static List<IndexedBuffer> cut(Random random, String source, byte[] bytes) {
    List<IndexedBuffer> buffers = new ArrayList<>();
    int most = 2 << random.nextInt(8);
    boolean last = false;
    for (int at = 0; !last; ) {
      int end = Math.min(bytes.length, at + random.nextInt(most));
      last = end == bytes.length && random.nextBoolean();
      buffers.add(
          new IndexedBuffer(source, buffers.size(), Arrays.copyOfRange(bytes, at, end), last));
      at = end;
    }
    return buffers;
  }

  /** If each buffer had the line framed anew, this would copy and search a terabyte. */
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLineAtARaisedLimitIsJoinedFromManySmallBuffers() {
    var unmarshaller =
        new BufferUnmarshaller(new LineStyle("UTF-8", null, null, 1 << 24, false, false));
    var matcher = new PartialMatcher(16, 64 << 20);
    byte[] part = "x".repeat(128).getBytes(UTF_8);
    int count = 1 << 17;
    for (int i = 0; i <= count; i++) {
      var buffer = new IndexedBuffer("s", i, i < count ? part : "\ny".getBytes(UTF_8), i == count);
      unmarshaller.read(buffer, sink).forEach(partial -> matcher.accept(partial, sink));
    }
    assertThat(found).extracting(String::length).containsExactly(1 << 24, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, é語𝄞",
    "UTF-16, \u0a0d\u0d0a𝄞",
    "UTF-16LE, \u0a00\u010a",
    "UTF-32, \u0a00𝄞",
    "Shift_JIS, ポ表",
    "GB18030, 𝄞亅é",
    "ISO-2022-JP, 表ポ",
    "windows-1252, é€",
    "IBM037, é"
  })
  void anyBuffersInAnyOrderWithRestartsGiveWhatOneReadDoes(String charset, String letters)
      throws IOException {
    var random = new Random(charset.hashCode());
    for (String delimiter : Arrays.asList(null, "\n", "\r\n", "|", "||", "<a|>")) {
      for (boolean headers : new boolean[] {false, true}) {
        var style = new LineStyle(charset, delimiter, "#", 48, headers, false);
        var unmarshaller = new BufferUnmarshaller(style);
        for (int round = 0; round < 6; round++) {
          checkOneRound(random, style, unmarshaller, letters);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8", "UTF-16", "IBM037"})
  void emptyLinesAreKeptWhereverTheBuffersEnd(String charset) throws IOException {
    var random = new Random(1);
    for (String end : List.of("\n", "\r\n", "\r", "<>")) {
      var style = new LineStyle(charset, end.equals("<>") ? end : null, "#", 48, false, true);
      byte[] bytes = "|a||#c|||b|#|c||".repeat(8).replace("|", end).getBytes(charset);
      for (int round = 0; round < 30; round++) {
        List<String> lines = new ArrayList<>();
        LineSink kept =
            new LineSink() {
              @Override
              public void line(String text) {
                lines.add(text);
              }

              @Override
              public void header(Header header) {
                throw new AssertionError(header);
              }

              @Override
              public void problem(Problem problem) {
                throw new AssertionError(problem);
              }
            };
        List<Partial> partials = new ArrayList<>();
        var unmarshaller = new BufferUnmarshaller(style);
        cut(random, "s", bytes).forEach(buffer -> partials.addAll(unmarshaller.read(buffer, kept)));
        Collections.shuffle(partials, random);
        var matcher = new PartialMatcher(1, Long.MAX_VALUE);
        for (Partial partial : partials) {
          matcher.accept(partial, kept);
          byte[] saved = matcher.save();
          matcher = new PartialMatcher(1, Long.MAX_VALUE);
          matcher.restore(saved);
        }
        assertThat(lines).hasSize(64).filteredOn(String::isEmpty).hasSize(40);
      }
    }
  }

  private void checkOneRound(
      Random random, LineStyle style, BufferUnmarshaller unmarshaller, String letters)
      throws IOException {
    found.clear();
    List<String> expected = new ArrayList<>();
    List<Partial> partials = new ArrayList<>();
    for (String source : List.of("a", "b", "c", "d")) {
      byte[] bytes = text(random, style, letters);
      expected.addAll(sequential(style, source, bytes));
      cut(random, source, bytes)
          .forEach(buffer -> partials.addAll(unmarshaller.read(buffer, sink)));
    }
    Collections.shuffle(partials, random);
    var matcher = new PartialMatcher(1, Long.MAX_VALUE);
    for (Partial partial : partials) {
      matcher.accept(partial, sink);
      if (random.nextInt(partials.size()) < 2) {
        byte[] saved = matcher.save();
        matcher = new PartialMatcher(1, Long.MAX_VALUE);
        matcher.restore(saved);
      }
    }
    assertThat(found).as("%s", style).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(matcher.heldBytes()).isZero();
  }

  private void push(
      PartialMatcher matcher, LineStyle style, long index, String text, boolean last) {
    var buffer =
        new IndexedBuffer("s", index, text.getBytes(Charset.forName(style.charset())), last);
    new BufferUnmarshaller(style)
        .read(buffer, sink)
        .forEach(partial -> matcher.accept(partial, sink));
  }

  @Test
  void theInsideOfABufferNeedsNoMatcher() {
    List<Partial> partials =
        new BufferUnmarshaller(LINES)
            .read(new IndexedBuffer("s", 7, "a\nb\nc\nd".getBytes(UTF_8), false), sink);
    assertThat(found).containsExactly("b", "c");
    assertThat(partials)
        .extracting(p -> p.kind() + " " + new String(p.buffer().bytes(), UTF_8))
        .containsExactly("START a\n", "END d");
  }

  @Test
  void aMissingBufferIsReportedAndNoLineIsMadeOfWhatLayAroundIt() {
    var matcher = new PartialMatcher(16, 1 << 20);
    push(matcher, LINES, 0, "one\ntw", false);
    push(matcher, LINES, 2, "re", false);
    push(matcher, LINES, 3, "e\nfour", true);
    matcher.tick(2, sink);
    assertThat(found).containsExactly("one");
    matcher.tick(2, sink);
    assertThat(found).containsExactly("one", "missing-buffer", "four");
    assertThat(problems.get(0).reason())
        .startsWith("buffer 1 did not come in time; buffer 2 is the next");
    assertThat(problems.get(0).raw()).asString(UTF_8).isEqualTo("tw");
    assertThat(matcher.unfinished()).isEmpty();
  }

  @Test
  void afterAGapInUtf16NothingIsGuessed() {
    var style = new LineStyle("UTF-16LE", null, null, 100, false, false);
    var matcher = new PartialMatcher(16, 1 << 20);
    push(matcher, style, 1, "a\nb\nc\n", true);
    matcher.tick(1, sink);
    assertThat(found).containsExactly("missing-buffer");
    assertThat(problems.get(0).reason()).endsWith("no later line can be found");
  }

  @Test
  void aQuietSourceIsReportedOnceAndCanStillGoOn() {
    var matcher = new PartialMatcher(16, 1 << 20);
    push(matcher, LINES, 0, "on", false);
    push(matcher, LINES, 0, "on", false);
    assertThat(problems).singleElement().asString().contains("came twice");
    for (int i = 0; i < 9; i++) {
      matcher.tick(3, sink);
    }
    assertThat(matcher.unfinished()).hasSize(1);
    push(matcher, LINES, 1, "e", true);
    assertThat(found).containsExactly("missing-buffer", "missing-buffer", "one");
  }

  @Test
  void memoryIsBoundedByGapsEndlessLinesAndSourcesThatNeverEnd() {
    var matcher = new PartialMatcher(16, 10_000);
    var unmarshaller = new BufferUnmarshaller(LINES);
    for (int i = 0; i < 3000; i++) {
      String source = i < 1000 ? "gaps" : i < 2000 ? "long" : "s" + i;
      var buffer =
          new IndexedBuffer(
              source, i < 1000 ? 2L * i : i < 2000 ? i - 1000 : 0, new byte[90], false);
      unmarshaller.read(buffer, sink).forEach(partial -> matcher.accept(partial, sink));
      assertThat(matcher.heldBytes()).isLessThanOrEqualTo(10_000);
    }
    assertThat(found).containsOnlyOnce("record-too-long").contains("missing-buffer");
  }
}
