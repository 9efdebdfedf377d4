package io.platen.apex;

import com.datatorrent.api.Context.OperatorContext;
import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import io.platen.apex.block.BlockCutter;
import io.platen.apex.fs.Locations;
import io.platen.apex.internal.input.InputSettings;
import io.platen.apex.internal.input.Inputs;
import io.platen.apex.stream.TuplePort;
import io.platen.internal.files.watch.Outcome;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.IOException;
import java.util.function.BiConsumer;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/**
 * Finds files on any Hadoop file system, once or as they arrive, and cuts them into blocks for
 * {@link BlockRecordReader}. {@link BlockRecordReaderModule} has a property for each setting.
 */
@DefaultSerializer(CompatibleFieldSerializer.class)
public final class BlockScanner extends BlockCutter {
  /** One for each file, once all its records are committed. */
  public final transient TuplePort<FileVerdict> verdicts = new TuplePort<>();

  private InputSettings files;
  private String validateFirst = "none";
  private @Nullable String jsonSchema;

  /** For the engine, which restores checkpoints. */
  BlockScanner() {
    this(new InputSettings());
  }

  /**
   * Creates a scanner of these files.
   *
   * @hidden
   */
  public BlockScanner(InputSettings files) {
    this.files = files;
  }

  @Override
  protected Schema framing() {
    return Framings.schema(jsonSchema);
  }

  @Override
  protected Inputs inputs(OperatorContext context, Locations locations) throws IOException {
    return files.open(context, locations, jsonSchema + "\n" + validateFirst);
  }

  /** An archive is held as a whole. */
  @Override
  protected boolean holds(Source stored) throws IOException {
    Validation validation = Validation.named(validateFirst);
    return validation != Validation.NONE && validation.failsAnyIn(framing(), stored, row -> true);
  }

  @Override
  protected boolean finishesFiles() {
    return verdicts.isConnected() || files.finishesFiles(framing());
  }

  /** Or a change of partitions could take the rest of a file away from its header. */
  @Override
  protected boolean keepsFilesWhole() {
    return isSequentialFileRead() && getReaders() > 1 && isOrdered();
  }

  boolean isOrdered() {
    return framing().layout().sequence().matters();
  }

  @Override
  protected boolean keepsOutcomes() {
    return files.watch;
  }

  @Override
  protected @Nullable BiConsumer<String, Outcome> judge() {
    return verdicts.isConnected()
        ? (source, outcome) -> verdicts.emit(FileVerdict.of(source, outcome))
        : null;
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  boolean isValid() {
    files.check("BlockRecordReaderModule");
    return !framing().types().isEmpty();
  }

  InputSettings inputSettings() {
    return files;
  }

  public String getValidateFirst() {
    return validateFirst;
  }

  /** Sets what a file must pass before any of its records is emitted. Default {@code none}. */
  public void setValidateFirst(String validateFirst) {
    this.validateFirst = Validation.named(validateFirst).property();
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the reader's schema. Default: UTF-8 lines. */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }
}
