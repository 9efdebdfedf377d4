package io.platen.apex.block;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.InputOperator;
import com.datatorrent.api.Operator;
import com.datatorrent.common.util.BaseOperator;
import io.platen.apex.fs.InputFile;
import io.platen.apex.fs.Locations;
import io.platen.apex.internal.input.BlockCounts;
import io.platen.apex.internal.input.Cut;
import io.platen.apex.internal.input.FileCutter;
import io.platen.apex.internal.input.FileEnds;
import io.platen.apex.internal.input.Inputs;
import io.platen.apex.internal.input.WindowLog;
import io.platen.apex.master.EndsBetweenFiles;
import io.platen.apex.master.LongWindows;
import io.platen.apex.state.Versions;
import io.platen.apex.stream.TuplePort;
import io.platen.internal.files.watch.Outcome;
import io.platen.problem.Problem;
import io.platen.read.Split;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An input operator that cuts files into blocks. Each window's blocks are logged before they go
 * out, so a replay fills the same windows. The checkpoint holds only the last cut, however many
 * files have passed. Where the files come to an end, so does the operator, once all is committed.
 */
public abstract class BlockCutter extends BaseOperator
    implements InputOperator,
        LongWindows,
        EndsBetweenFiles,
        Operator.CheckpointNotificationListener {

  /** More than a reader can take, so that the readers and not the windows set the pace. */
  private static final long BYTES_PER_MILLISECOND = 1 << 20;

  /** Begins a line of the log that says up to which file verdicts went out. */
  private static final String VERDICTS = "verdicts ";

  /** The blocks, for {@code BlockRecordReader}. */
  public final transient TuplePort<Block> blocks = new TuplePort<>();

  private int version = Versions.FIRST;
  private long blockSize = 32 << 20;
  private int blocksThreshold;
  private int readers = 1;
  private boolean sequentialFileRead;

  private @Nullable String lastCut;
  private long lastCutWindow = Long.MIN_VALUE;
  private long blockCount;
  private long[] loads = new long[0];
  private FileEnds ends = new FileEnds();

  private transient @Nullable Work work;
  private transient long window;
  private transient long committed;
  private transient boolean due;
  private transient boolean draining;

  /** For subclasses, which supply the files. */
  protected BlockCutter() {}

  /** The schema that says where records end. */
  protected abstract Schema framing();

  /** Opens the inputs, each time the operator is set up. */
  protected abstract Inputs inputs(OperatorContext context, Locations locations) throws IOException;

  /** Sends a block on, in its first window and in any replay. */
  protected void emit(Block block) throws IOException {
    blocks.emit(block);
  }

  /** Whether none of this file's records is to go out. */
  protected boolean holds(Source stored) throws IOException {
    return false;
  }

  /** Whether a clean stop waits for the end of the file that is being cut. */
  protected boolean finishesFiles() {
    return false;
  }

  /** Whether each file is one block, whatever its size. */
  protected boolean keepsFilesWhole() {
    return false;
  }

  /** Whether the inputs keep what came of each file from launch to launch. */
  protected boolean keepsOutcomes() {
    return false;
  }

  /** What takes the outcome of each source once all its records are committed; null for nothing. */
  protected @Nullable BiConsumer<String, Outcome> judge() {
    return null;
  }

  @Override
  public void setup(OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    committed = Long.MIN_VALUE;
    loads = loads.length == readers ? loads : new long[readers];
    unchecked(() -> work = new Work(context));
  }

  @Override
  public void beginWindow(long windowId) {
    window = windowId;
    due = true;
  }

  @Override
  public void emitTuples() {
    if (due) {
      due = false;
      unchecked(requireNonNull(work)::fillWindow);
    }
  }

  @Override
  public void endWindow() {
    if (draining) {
      emitTuples();
    }
  }

  @Override
  public final void drain() {
    draining = finishesFiles();
  }

  @Override
  public final void stopped() {
    unchecked(requireNonNull(work).inputs::stopped);
  }

  @Override
  public final boolean hasDrained() {
    return !draining || requireNonNull(work).isAllCommitted();
  }

  @Override
  public void beforeCheckpoint(long windowId) {
    if (keepsOutcomes()) {
      unchecked(requireNonNull(work).log::sync);
    }
  }

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {
    committed = windowId;
    unchecked(requireNonNull(work)::commit);
  }

  @Override
  public void teardown() {
    if (work != null) {
      unchecked(work.knife::close);
    }
  }

  public long getBlockSize() {
    return blockSize;
  }

  /** Sets the bytes in a block. Default 32 MiB. */
  public void setBlockSize(long bytes) {
    if (bytes < 1) {
      throw new IllegalArgumentException("blockSize must be at least 1: " + bytes);
    }
    blockSize = bytes;
  }

  public int getBlocksThreshold() {
    return blocksThreshold;
  }

  /** Sets the most blocks in a window. The default, 0, sends enough to keep the readers busy. */
  public void setBlocksThreshold(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("blocksThreshold may not be negative: " + count);
    }
    blocksThreshold = count;
  }

  public int getReaders() {
    return readers;
  }

  /** Sets the most readers among which the bytes are spread evenly. Default 1. */
  public void setReaders(int count) {
    readers = BacklogPartitioner.checked("readers", count);
  }

  public boolean isSequentialFileRead() {
    return sequentialFileRead;
  }

  /** Sets whether all blocks of a file go to one reader, which keeps its records in order. */
  public void setSequentialFileRead(boolean sequential) {
    sequentialFileRead = sequential;
  }

  /** All that is opened at set-up. */
  private final class Work {
    private final Locations locations = new Locations();
    private final FileCutter knife =
        new FileCutter(framing(), locations, keepsFilesWhole() ? Long.MAX_VALUE : blockSize);
    private final Inputs inputs;
    private final WindowLog log;
    private final long windowMillis;
    private final String countsName;
    private final BlockCounts counts;
    private long committedFiles;
    private @Nullable Cut last = lastCut == null ? null : Cut.decode(lastCut);

    Work(OperatorContext context) throws IOException {
      windowMillis = context.getValue(DAGContext.STREAMING_WINDOW_SIZE_MILLIS);
      inputs = inputs(context, locations);
      log = new WindowLog(locations.notes(context, "windows-" + context.getId()));
      countsName = "counts-" + context.getId();
      counts = new BlockCounts(locations.notes(context, countsName));
      if (last != null && ends.isEmpty()) {
        // The checkpoint is of version 1.
        ends.note(lastCutWindow, last);
      }
    }

    void fillWindow() throws IOException {
      if (log.holds(window)) {
        for (String line : log.read(window)) {
          if (line.startsWith(VERDICTS)) {
            judgeUpTo(filesIn(line));
          } else {
            emit(advance(Cut.decode(line)));
          }
        }
        return;
      }
      boolean ended = isBetweenFiles() && inputs.endAfter(fileCount());
      boolean judges = judge() != null && committedFiles > ends.judged;
      List<Cut> cuts = ended ? List.of() : cutWindow();
      List<String> lines = new ArrayList<>(judges ? List.of(VERDICTS + committedFiles) : List.of());
      cuts.forEach(cut -> lines.add(cut.encode()));
      // Also with no lines, or a replay could end in a window that operators downstream have
      // passed.
      log.write(window, lines);
      if (keepsOutcomes() && !lines.isEmpty()) {
        // After a power cut, a window that is missing counts as empty.
        log.sync();
      }
      if (judges) {
        judgeUpTo(committedFiles);
      }
      for (Cut cut : cuts) {
        emit(cut.block());
      }
      // An earlier end could not be replayed, and the engine would drop tuples on their way.
      if (ended && !draining && isAllCommitted()) {
        shutdown();
      }
    }

    private static long filesIn(String verdicts) {
      return Long.parseLong(verdicts.substring(VERDICTS.length()));
    }

    private void judgeUpTo(long files) throws IOException {
      for (; ends.judged < files; ends.judged++) {
        counts.sourcesOf(ends.judged).forEach(requireNonNull(judge()));
      }
      lastCutWindow = window;
    }

    boolean isAllCommitted() {
      return isBetweenFiles()
          && committed >= lastCutWindow
          && !log.holds(window + 1)
          && (judge() == null || ends.judged == fileCount());
    }

    void commit() throws IOException {
      committedFiles = ends.commit(committed);
      inputs.committed(committed, committedFiles, counts::of);
      if (judge() != null) {
        for (String line : log.readUpTo(committed)) {
          if (line.startsWith(VERDICTS)) {
            counts.forgetBefore(filesIn(line));
          }
        }
      } else if (keepsOutcomes()) {
        counts.forgetBefore(committedFiles);
      }
      log.forgetUpTo(committed);
    }

    private List<Cut> cutWindow() throws IOException {
      List<Cut> cuts = new ArrayList<>();
      long budget = readers * Math.max(blockSize, windowMillis * BYTES_PER_MILLISECOND);
      long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(windowMillis);
      do {
        Cut cut = cut();
        if (cut == null) {
          break;
        }
        advance(cut);
        cuts.add(cut);
        budget -= cut.weight();
      } while (((blocksThreshold == 0 || draining) ? budget > 0 : cuts.size() < blocksThreshold)
          && System.nanoTime() - deadline < 0);
      return cuts;
    }

    private @Nullable Cut cut() throws IOException {
      if (last != null && !last.endsFile()) {
        Block before = last.block();
        int key = sequentialFileRead ? before.key() : idlestKey();
        return knife.cut(before.with(before.index() + 1, key, last.next()));
      }
      InputFile file = draining ? null : inputs.next(fileCount());
      if (file == null) {
        return null;
      }
      Split whole = last == null ? Split.WHOLE : last.next();
      Problem refusal = inputs.refusal(fileCount());
      if (refusal != null) {
        return new Cut(new Block(file, fileCount(), 0, idlestKey(), whole, refusal), whole);
      }
      boolean held = holds(locations.stored(file));
      if (!held) {
        inputs.begin(fileCount());
      }
      String notes = keepsOutcomes() || judge() != null ? countsName : "";
      return knife.cut(new Block(file, fileCount(), 0, idlestKey(), whole, null, held, notes));
    }

    /** A key of the reader with the least work, varied so that any other count shares well too. */
    private int idlestKey() {
      int idlest = 0;
      for (int reader = 1; reader < readers; reader++) {
        idlest = loads[reader] < loads[idlest] ? reader : idlest;
      }
      return idlest + readers * (int) (blockCount / readers % (Block.KEYS / readers));
    }

    private Block advance(Cut cut) {
      last = cut;
      lastCut = cut.encode();
      lastCutWindow = window;
      ends.note(window, cut);
      blockCount++;
      loads[cut.block().key() % readers] += cut.weight();
      return cut.block();
    }

    private boolean isBetweenFiles() {
      return last == null || last.endsFile();
    }

    private long fileCount() {
      return last == null ? 0 : last.block().fileNumber() + 1;
    }
  }
}
