package io.platen.apex.job;

import static io.platen.apex.fs.FileWork.unchecked;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.datatorrent.api.Context.OperatorContext;
import com.datatorrent.api.DefaultInputPort;
import com.datatorrent.api.Operator;
import com.datatorrent.common.util.BaseOperator;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.google.common.base.Strings;
import io.platen.apex.block.Block;
import io.platen.apex.block.Finished;
import io.platen.apex.state.Versions;
import io.platen.stage.Folder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each part its name, accounts for every block, and publishes the results with their
 * manifest. Every step may be repeated, so nothing waits for a commit. Finished files are noted on
 * disk at each checkpoint, which therefore holds only the files that are being read.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class Committer extends BaseOperator
    implements Operator.CheckpointNotificationListener {
  private static final int LEAST_DIGITS = 5;

  final transient DefaultInputPort<Part> parts =
      new DefaultInputPort<>() {
        @Override
        public void process(Part part) {
          unchecked(() -> take(part));
        }
      };

  private int version = Versions.FIRST;
  private String output = "";
  private String extension = "";
  private long blockSize;
  private long fileCount;

  private HashMap<Long, Tally> open = new HashMap<>();
  private long finishedCount;
  private long noteCount;

  private final transient List<Manifest.Entry> unnoted = new ArrayList<>();
  private transient @Nullable Results results;
  private transient boolean sealed;

  Committer() {}

  Committer(JobSettings settings, long blockSize, long fileCount) {
    this.output = settings.output().toString();
    this.extension = settings.extension();
    this.blockSize = blockSize;
    this.fileCount = fileCount;
  }

  @Override
  public void setup(OperatorContext context) {
    Versions.check(version, Versions.FIRST);
    unchecked(
        () -> {
          results = Results.at(output);
          sealed = results.isSealed();
          if (sealed || finishedCount == fileCount) {
            publish();
          }
        });
  }

  @Override
  public void beforeCheckpoint(long windowId) {
    if (!sealed && !unnoted.isEmpty()) {
      unchecked(this::note);
    }
  }

  @Override
  public void checkpointed(long windowId) {}

  @Override
  public void committed(long windowId) {}

  private void take(Part part) throws IOException {
    if (sealed) {
      return;
    }
    Finished origin = part.origin();
    Block block = origin.block();
    String name = name(origin, block.index());
    for (Map.Entry<String, String> file : part.recordFiles().entrySet()) {
      place(file.getValue(), Results.RECORDS, file.getKey() + name + "." + extension);
    }
    place(part.problemFile(), Results.ERRORS, name + ".jsonl");
    Tally tally = open.computeIfAbsent(block.fileNumber(), number -> new Tally());
    tally.add(part);
    if (tally.isComplete()) {
      open.remove(block.fileNumber());
      finish(origin, tally);
    }
  }

  /** After a failure, the same part or its twin may have been placed already. */
  private void place(@Nullable String temporary, String directory, String name) throws IOException {
    if (temporary == null) {
      return;
    }
    String target = directory + "/" + name;
    if (work().exists(temporary)) {
      work().rename(temporary, target);
    } else if (!work().exists(target)
        && !(directory.equals(Results.RECORDS) && work().exists(Results.HELD + "/" + name))) {
      throw new IOException(
          "the temporary file "
              + work().locate(temporary)
              + " has vanished, and its records with it");
    }
  }

  private void finish(Finished origin, Tally tally) throws IOException {
    Manifest.Entry entry = tally.entry(origin.source(), prefix(origin));
    if (entry.verdict() == Manifest.Verdict.HELD) {
      for (String directory : tally.directories()) {
        for (long index = 0; index < entry.blocks(); index++) {
          hold("/" + directory + name(origin, index) + "." + extension);
        }
      }
    }
    unnoted.add(entry);
    if (origin.member() == origin.members() - 1 && ++finishedCount == fileCount) {
      publish();
    }
  }

  private void hold(String name) throws IOException {
    if (work().exists(Results.RECORDS + name)
        && !work().rename(Results.RECORDS + name, Results.HELD + name)) {
      work().delete(Results.RECORDS + name);
    }
  }

  private void note() throws IOException {
    String name = "finished/" + noteCount++;
    work().delete(name);
    work().writeOnce(name, new Manifest(unnoted).toJson().getBytes(UTF_8));
    unnoted.clear();
  }

  private void publish() throws IOException {
    if (!sealed) {
      List<Manifest.Entry> all = new ArrayList<>(unnoted);
      for (long note = 0; note < noteCount; note++) {
        all.addAll(Manifest.parse(new String(work().read("finished/" + note), UTF_8)).sources());
      }
      all.sort(Comparator.comparing(Manifest.Entry::prefix));
      requireNonNull(results).seal(new Manifest(all).toJson().getBytes(UTF_8));
      sealed = true;
    }
    requireNonNull(results).publish();
  }

  /** Names sort in the order of the input. */
  private String name(Finished origin, long index) {
    return prefix(origin) + padded(index, origin.block().file().size() / blockSize);
  }

  private String prefix(Finished origin) {
    String member = origin.members() == 1 ? "" : padded(origin.member(), origin.members()) + "-";
    return "part-" + padded(origin.block().fileNumber(), fileCount - 1) + "-" + member;
  }

  private static String padded(long number, long greatest) {
    int digits = Math.max(LEAST_DIGITS, Long.toString(greatest).length());
    return Strings.padStart(Long.toString(number), digits, '0');
  }

  private Folder work() {
    return requireNonNull(results).work();
  }
}
