package io.platen.apex.write;

import com.datatorrent.common.util.BaseOperator;
import com.google.common.base.Splitter;
import io.platen.apex.internal.write.FileNames;
import io.platen.apex.internal.write.Lines;
import io.platen.apex.state.StoredFormat;
import io.platen.format.Csv;
import io.platen.format.FormatterProvider;
import io.platen.format.JsonLines;
import io.platen.internal.layout.Structure;
import io.platen.internal.write.Rolling;
import io.platen.internal.write.RouteKeys;
import io.platen.internal.write.record.FileLevel;
import io.platen.schema.Schema;
import io.platen.write.FixedWidth;
import java.util.List;
import java.util.Locale;
import javax.validation.constraints.AssertTrue;
import org.jspecify.annotations.Nullable;

/** The properties of {@link io.platen.apex.FlatFileWriter}, and what follows from them. */
public abstract class WriterSettings extends BaseOperator {
  private static final String FIXED = "fixed";
  private static final String JSON_LINES = "jsonl";
  private static final String CSV = "csv";

  private String filePath = "";
  private @Nullable String fileName;
  private @Nullable String jsonSchema;
  private String format = FIXED;
  private String keyFields = "";
  private String tupleSeparator = "\n";
  private long maxLength = 128 << 20;
  private long maxRecords;
  private long rotationWindows = 120;
  private int maxOpenFiles = 100;

  /** For the writer alone. */
  protected WriterSettings() {}

  protected final Schema schema() {
    return jsonSchema == null ? Lines.schema() : Schema.parse(jsonSchema);
  }

  protected final FormatterProvider provider() {
    if (jsonSchema == null) {
      return new Lines(tupleSeparator);
    }
    return switch (format) {
      case FIXED -> new FixedWidth();
      case JSON_LINES -> new JsonLines();
      case CSV -> new Csv();
      default -> StoredFormat.decode(format);
    };
  }

  protected final FileNames names(int partition) {
    boolean named = jsonSchema != null && (format.equals(JSON_LINES) || format.equals(CSV));
    String usual = (keyFields.isBlank() ? "" : "#/") + "part." + (named ? format : "txt");
    return new FileNames(fileName == null ? usual : fileName, partition, !keyFields.isBlank());
  }

  protected final RouteKeys keys(Schema schema) {
    return new RouteKeys(
            schema,
            provider(),
            Splitter.on(',').trimResults().omitEmptyStrings().splitToList(keyFields))
        .requireEverywhere();
  }

  protected final Rolling rolling() {
    Structure structure = schema().layout().sequence().structure();
    if (structure != null && format.equals(FIXED) && !new FileLevel(structure).isDivisible()) {
      return new Rolling(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE, maxOpenFiles);
    }
    return new Rolling(
        orNever(maxLength), orNever(maxRecords), orNever(rotationWindows), maxOpenFiles);
  }

  private static long orNever(long limit) {
    return limit == 0 ? Long.MAX_VALUE : limit;
  }

  /** The engine asks this before it launches, so a wrong setting is refused at once. */
  @AssertTrue
  protected final boolean isValid() {
    if (filePath.isBlank()) {
      throw new IllegalStateException("FlatFileWriter needs its property filePath");
    } else if (jsonSchema == null && !format.equals(FIXED)) {
      throw new IllegalStateException(
          "FlatFileWriter needs its property jsonSchema for this format");
    }
    Schema schema = schema();
    provider().create(schema);
    names(0);
    keys(schema);
    return rolling().openFiles() > 0;
  }

  public String getFilePath() {
    return filePath;
  }

  /** Sets the directory, on any Hadoop file system. Required. */
  public void setFilePath(String directory) {
    filePath = directory;
  }

  public @Nullable String getFileName() {
    return fileName;
  }

  /**
   * Sets the files' names, such as {@code #/ads-$$$.txt.gz}. {@code $} stands for the numbers of
   * the partition and the file, and {@code #} for the key. A name that ends in .gz is compressed.
   */
  public void setFileName(@Nullable String pattern) {
    fileName = pattern;
  }

  public @Nullable String getJsonSchema() {
    return jsonSchema;
  }

  /** Sets the records' schema. With none, tuples must be bytes, text or problems. */
  public void setJsonSchema(@Nullable String jsonSchema) {
    this.jsonSchema = jsonSchema;
  }

  public String getFormat() {
    return format;
  }

  /**
   * Sets {@code fixed} (the default), {@code jsonl}, {@code csv}, or a FormatterProvider's class.
   */
  public void setFormat(String name) {
    String known = name.strip().toLowerCase(Locale.ROOT);
    format = List.of(FIXED, JSON_LINES, CSV).contains(known) ? known : name;
  }

  /** Sets a format with settings of its own: a record, or a class with a default constructor. */
  public void useFormat(FormatterProvider provider) {
    format = StoredFormat.encode(provider);
  }

  public String getKeyFields() {
    return keyFields;
  }

  /** Sets the comma-separated fields whose values decide a record's file. */
  public void setKeyFields(String fields) {
    keyFields = fields;
  }

  public String getTupleSeparator() {
    return tupleSeparator;
  }

  /** Sets what follows each tuple where there is no schema. Default: a line feed. */
  public void setTupleSeparator(String separator) {
    tupleSeparator = separator;
  }

  public long getMaxLength() {
    return maxLength;
  }

  /**
   * Sets the bytes, before compression, after which a file is finished. Default 128 MiB; 0 for no
   * limit.
   */
  public void setMaxLength(long bytes) {
    maxLength = bytes;
  }

  public long getMaxRecords() {
    return maxRecords;
  }

  /**
   * Sets the number of records after which a file is finished. By default, or with 0, there is no
   * limit.
   */
  public void setMaxRecords(long count) {
    maxRecords = count;
  }

  public long getRotationWindows() {
    return rotationWindows;
  }

  /** Sets for how many windows a file stays open. Default 120; 0 for no limit. */
  public void setRotationWindows(long count) {
    rotationWindows = count;
  }

  public int getMaxOpenFiles() {
    return maxOpenFiles;
  }

  /** Sets how many keys have an open file in each partition. Default 100. */
  public void setMaxOpenFiles(int count) {
    maxOpenFiles = count;
  }
}
