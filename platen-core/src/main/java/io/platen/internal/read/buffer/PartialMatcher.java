package io.platen.internal.read.buffer;

import io.platen.buffer.IndexedBuffer;
import io.platen.problem.Code;
import io.platen.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Joins the edges of buffers into lines, whatever order they come in and from however many sources.
 * A buffer is given up for missing when it has been awaited too long, or too much is held.
 */
public final class PartialMatcher {
  private static final int VERSION = 1;

  private final Joiner joiner;
  private final long maxHeldBytes;

  /** The one that has waited longest comes first. */
  private final Map<String, Chain> chains = new LinkedHashMap<>();

  private long held;

  /** {@code startingSize} is that of the room in which lines are joined, which grows as needed. */
  public PartialMatcher(int startingSize, long maxHeldBytes) {
    this.joiner = new Joiner(startingSize);
    this.maxHeldBytes = maxHeldBytes;
  }

  public void accept(Partial partial, LineSink sink) {
    IndexedBuffer buffer = partial.buffer();
    String source = buffer.source();
    Chain known = chains.get(source);
    Chain chain = known == null ? new Chain() : known;
    held -= known == null ? 0 : known.weight();
    if (!chain.hold(partial)) {
      String reason = "it came twice, or after it was given up for missing";
      sink.problem(LineCutter.problem(buffer, Code.MISSING_BUFFER, reason, buffer.bytes()));
    }
    advance(source, chain, sink);
    while (held > maxHeldBytes) {
      giveUp(chains.keySet().iterator().next(), "before maxHeldBytes was reached", sink);
    }
  }

  /**
   * Lets a unit of time pass. A source that has not moved on for {@code patience} of them goes on
   * past its gap. One that has no gap may only be quiet, so it is reported once, and kept.
   */
  public void tick(long patience, LineSink sink) {
    for (String source : List.copyOf(chains.keySet())) {
      Chain chain = Objects.requireNonNull(chains.get(source));
      if (++chain.idle >= patience && chain.first() != null) {
        giveUp(source, "in time", sink);
      } else if (chain.idle == patience) {
        sink.problem(
            missing(source, chain, "in time, and none so far was the last; it is still awaited"));
      }
    }
  }

  /** A problem for each source that is not finished, for when no more will come. */
  public List<Problem> unfinished() {
    List<Problem> problems = new ArrayList<>();
    chains.forEach((source, chain) -> problems.add(missing(source, chain, "before the end")));
    return problems;
  }

  /** Joins what can be, of a chain whose weight is not counted just now. */
  private void advance(String source, Chain chain, LineSink sink) {
    for (Partial next = chain.take(); next != null; next = chain.take()) {
      chains.remove(source);
      joiner.join(chain, next, sink);
      if (next.buffer().isLast()) {
        reportExcess(chain, sink);
        return;
      }
    }
    chains.put(source, chain);
    held += chain.weight();
  }

  private static void reportExcess(Chain chain, LineSink sink) {
    for (Partial extra = chain.first(); extra != null; extra = chain.first()) {
      chain.nextPlace = extra.place();
      IndexedBuffer buffer = Objects.requireNonNull(chain.take()).buffer();
      String reason = "it comes after the source's last buffer";
      sink.problem(LineCutter.problem(buffer, Code.MISSING_BUFFER, reason, buffer.bytes()));
    }
  }

  private void giveUp(String source, String when, LineSink sink) {
    Chain chain = Objects.requireNonNull(chains.remove(source));
    held -= chain.weight();
    Partial after = chain.first();
    if (after == null) {
      sink.problem(missing(source, chain, when + ", and none so far was the last"));
      return;
    }
    Problem gap = missing(source, chain, when);
    String lost =
        joiner.jumpTo(chain, after)
            ? "the lines that reach into the gap are lost"
            : "no later line can be found";
    String reason =
        gap.reason() + "; buffer " + after.buffer().index() + " is the next, and " + lost;
    sink.problem(Problem.of(source, -1, 0, null, gap.code(), reason, gap.raw()));
    advance(source, chain, sink);
  }

  private static Problem missing(String source, Chain chain, String when) {
    String reason = "buffer " + chain.nextPlace / 2 + " did not come " + when;
    return Problem.of(source, -1, 0, null, Code.MISSING_BUFFER, reason, chain.copyOfRest());
  }

  /** Roughly the memory that waiting bytes take. */
  public long heldBytes() {
    return held;
  }

  /** All that it holds, for {@link #restore} of this and every later release. */
  public byte[] save() throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeInt(VERSION);
    out.writeInt(chains.size());
    for (Map.Entry<String, Chain> entry : chains.entrySet()) {
      out.writeUTF(entry.getKey());
      entry.getValue().save(out);
    }
    return bytes.toByteArray();
  }

  /** Makes a new matcher go on where another was saved. */
  public void restore(byte[] saved) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(saved));
    if (in.readInt() != VERSION) {
      throw new IOException("the matcher's state is from a later release of Platen");
    }
    for (int left = in.readInt(); left > 0; left--) {
      String source = in.readUTF();
      Chain chain = Chain.restore(in, source);
      chains.put(source, chain);
      held += chain.weight();
    }
  }
}
