package io.platen.apex;

import com.datatorrent.api.DAG;
import com.datatorrent.api.Module;
import io.platen.apex.block.BacklogPartitioner;
import io.platen.apex.internal.input.InputSettings;
import io.platen.problem.Problem;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads the files of some directories in blocks: a {@link BlockScanner} joined to as many {@link
 * BlockRecordReader}s as its backlog needs. It takes the place of Malhar's {@code
 * FSRecordReaderModule}, under the same property names.
 */
public final class BlockRecordReaderModule implements Module {
  /** Each record's bytes, for {@link FixedWidthParser}. */
  public final transient ProxyOutputPort<byte[]> records = new ProxyOutputPort<>();

  /**
   * Each record with its file and offset, and each problem in file order, for {@link RecordParser}.
   */
  public final transient ProxyOutputPort<PositionedRecord> positioned = new ProxyOutputPort<>();

  /** Records whose end or type cannot be found, and files that cannot be read. */
  public final transient ProxyOutputPort<Problem> problems = new ProxyOutputPort<>();

  /** One for each file, once all its records are committed. */
  public final transient ProxyOutputPort<FileVerdict> verdicts = new ProxyOutputPort<>();

  /** How records are told apart where there is no schema, under Malhar's names. */
  private enum Mode {
    DELIMITED_RECORD,
    FIXED_WIDTH_RECORD
  }

  private final InputSettings files = new InputSettings();
  private final BlockScanner scanner = new BlockScanner(files);
  private Mode mode = Mode.DELIMITED_RECORD;
  private int recordLength;
  private String charset = "UTF-8";
  private @Nullable String lineDelimiter;
  private @Nullable String jsonSchema;
  private int minReaders = 1;
  private int maxReaders;
  private long repartitionCheckInterval = 120_000;

  /** Creates a module, which needs {@link #setFiles} before it runs. */
  public BlockRecordReaderModule() {
    files.watch = true;
  }

  @Override
  public void populateDAG(DAG dag, Configuration configuration) {
    String schema = framing();
    int most = maxReaders == 0 ? minReaders : maxReaders;
    var partitioner =
        new BacklogPartitioner<BlockRecordReader>(minReaders, most, repartitionCheckInterval);
    scanner.setJsonSchema(schema);
    scanner.setReaders(most);
    dag.addOperator("FileSplitter", scanner);
    BlockRecordReader reader = dag.addOperator("BlockReader", new BlockRecordReader());
    reader.setJsonSchema(schema);
    partitioner.applyTo(dag, reader);
    dag.addStream("BlockMetadata", scanner.blocks, reader.blocks);

    records.set(reader.records);
    positioned.set(reader.positioned);
    problems.set(reader.problems);
    verdicts.set(scanner.verdicts);
  }

  private String framing() {
    if (jsonSchema != null) {
      return jsonSchema;
    } else if (mode == Mode.DELIMITED_RECORD) {
      return Framings.lines(charset, lineDelimiter);
    } else if (recordLength < 1) {
      throw new IllegalStateException(
          "the mode FIXED_WIDTH_RECORD needs the property recordLength");
    }
    return Framings.fixed(recordLength);
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /**
   * Sets the schema whose charset and framing say where records end. It overrides {@code mode},
   * {@code recordLength}, {@code charset} and {@code lineDelimiter}.
   */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }

  public String getValidateFirst() {
    return scanner.getValidateFirst();
  }

  /**
   * Sets what a file must pass before any of its records is emitted: {@code none} (the default),
   * {@code totals} (order and totals), or {@code everything}. The scanner then reads it first.
   */
  public void setValidateFirst(String validateFirst) {
    scanner.setValidateFirst(validateFirst);
  }

  public String getMode() {
    return mode.name();
  }

  /** Sets {@code DELIMITED_RECORD}, the default, or {@code FIXED_WIDTH_RECORD}. */
  public void setMode(String mode) {
    this.mode = Mode.valueOf(mode.strip().toUpperCase(Locale.ROOT));
  }

  public int getRecordLength() {
    return recordLength;
  }

  /** Sets the bytes in each record, for {@code FIXED_WIDTH_RECORD}. */
  public void setRecordLength(int recordLength) {
    this.recordLength = recordLength;
  }

  public String getCharset() {
    return charset;
  }

  /** Sets the charset of lines. Default UTF-8. */
  public void setCharset(String charset) {
    this.charset = charset;
  }

  public @Nullable String getLineDelimiter() {
    return lineDelimiter;
  }

  /** Sets what ends a line. Default: LF, CRLF or CR. */
  public void setLineDelimiter(@Nullable String lineDelimiter) {
    this.lineDelimiter = lineDelimiter;
  }

  public int getMinReaders() {
    return minReaders;
  }

  /** Sets the initial and minimum number of readers. Default 1. */
  public void setMinReaders(int minReaders) {
    this.minReaders = minReaders;
  }

  public int getMaxReaders() {
    return maxReaders;
  }

  /** Sets the maximum number of readers. By default it equals the minimum. */
  public void setMaxReaders(int maxReaders) {
    this.maxReaders = maxReaders;
  }

  public long getRepartitionCheckInterval() {
    return repartitionCheckInterval;
  }

  /** Sets the milliseconds between checks of the backlog. Default 120,000. */
  public void setRepartitionCheckInterval(long repartitionCheckInterval) {
    this.repartitionCheckInterval = repartitionCheckInterval;
  }

  public String getFiles() {
    return files.files;
  }

  /** Sets the directories, files or globs, separated by commas. Required. */
  public void setFiles(String value) {
    files.files = value;
  }

  public @Nullable String getFilePatternRegularExp() {
    return files.pattern;
  }

  /** Sets a regular expression that a file's own name, or its path, must match as a whole. */
  public void setFilePatternRegularExp(@Nullable String value) {
    files.pattern = value;
  }

  public boolean isRecursive() {
    return files.recursive;
  }

  /** Sets whether directories within the directories are read too, as they are by default. */
  public void setRecursive(boolean value) {
    files.recursive = value;
  }

  public boolean isWatch() {
    return files.watch;
  }

  /**
   * Sets whether to keep looking for files, as by default, or to end after those that are there.
   */
  public void setWatch(boolean value) {
    files.watch = value;
  }

  public long getScanIntervalMillis() {
    return files.scanIntervalMillis;
  }

  /** Sets the milliseconds between scans for new files. Default 5,000. */
  public void setScanIntervalMillis(long value) {
    files.scanIntervalMillis = value;
  }

  public long getQuietMillis() {
    return files.quietMillis;
  }

  /** Sets how long a watched file must stay unchanged. Default 10,000. */
  public void setQuietMillis(long value) {
    files.quietMillis = value;
  }

  public @Nullable String getCorrections() {
    return files.corrections;
  }

  /**
   * Sets an error file to which fixes have been added. A watching reader picks up changes to it.
   */
  public void setCorrections(@Nullable String name) {
    files.corrections = name;
  }

  public boolean isOnlyCorrected() {
    return files.onlyCorrected;
  }

  /**
   * Sets whether only the corrected records, and those that were rejected because of them, are
   * emitted.
   */
  public void setOnlyCorrected(boolean only) {
    files.onlyCorrected = only;
  }

  public @Nullable String getMarker() {
    return files.marker;
  }

  /**
   * Sets a suffix such as {@code .done}, so that each watched file waits for a marker file with
   * that suffix.
   */
  public void setMarker(@Nullable String value) {
    files.marker = value;
  }

  public @Nullable String getLedger() {
    return files.ledger;
  }

  /** Sets the directory that remembers loaded files. Required while watching. */
  public void setLedger(@Nullable String value) {
    files.ledger = value;
  }

  public long getBlockSize() {
    return scanner.getBlockSize();
  }

  /** Sets the bytes in a block. Default 32 MiB. */
  public void setBlockSize(long blockSize) {
    scanner.setBlockSize(blockSize);
  }

  public int getBlocksThreshold() {
    return scanner.getBlocksThreshold();
  }

  /** Sets the most blocks in a window. The default, 0, sends enough to keep the readers busy. */
  public void setBlocksThreshold(int blocksThreshold) {
    scanner.setBlocksThreshold(blocksThreshold);
  }

  public boolean isSequentialFileRead() {
    return scanner.isSequentialFileRead();
  }

  /** Sets whether all blocks of a file go to one reader, which keeps its records in order. */
  public void setSequentialFileRead(boolean sequentialFileRead) {
    scanner.setSequentialFileRead(sequentialFileRead);
  }
}
