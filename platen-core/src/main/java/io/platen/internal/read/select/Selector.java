package io.platen.internal.read.select;

import io.platen.internal.read.decode.Decoder;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Sizer;
import io.platen.internal.read.frame.Widths;
import io.platen.internal.read.frame.Window;
import io.platen.internal.text.BoundedPattern;
import io.platen.internal.text.Characters;
import io.platen.internal.text.Encoding;
import io.platen.internal.text.Quoting;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Gives each record of one source its type, and tells the framer how long that makes it. */
public final class Selector implements Sizer {
  /** More than the bytes of any character, with the shifts around it. */
  private static final int MOST_BYTES_A_COLUMN = 8;

  private final Schema schema;
  private final Encoding encoding;
  private final Chooser chooser;
  private final int reach;
  private final Characters characters;
  private final int bytesAColumn;
  private final Widths widths;
  private final @Nullable RecordType onlyType;

  /** The bytes of every record; 0 if they differ. */
  private final int onlySize;

  private @Nullable Decoder decoder;
  private @Nullable Row row;
  private String reason = "";

  /** The type by which the framer was told the record's size. */
  private @Nullable RecordType sized;

  /**
   * A selector of records that stand alone.
   *
   * @throws IllegalArgumentException if the schema has states or a structure
   */
  public Selector(Schema schema, Encoding encoding) {
    this(schema, encoding, new TypeKeys(schema, encoding)::firstFit);
    if (schema.layout().sequence().matters()) {
      throw new IllegalArgumentException(
          "with \"states\" or a \"structure\", records must be read in order from their file; use a file reader, such as ComplexDataReader");
    }
  }

  public Selector(Schema schema, Encoding encoding, Chooser chooser) {
    this.schema = schema;
    this.encoding = encoding;
    this.chooser = chooser;
    this.reach = new TypeKeys(schema, encoding).reach();
    this.characters = new Characters(encoding);
    this.widths = new Widths(schema, encoding);
    this.bytesAColumn =
        schema.layout().file().countsBytes() || encoding.isSingleByte() ? 1 : MOST_BYTES_A_COLUMN;
    RecordType first = schema.types().get(0);
    this.onlyType =
        first.layout().matches().isEmpty() && !schema.layout().sequence().matters() ? first : null;
    this.onlySize =
        onlyType != null && bytesAColumn == 1 && !first.layout().shrinks() ? first.length() : 0;
  }

  /** The type of the record that the framer has just found. */
  public @Nullable RecordType select(Frame frame) {
    return sized == null ? select(frame.bytes(), frame.from(), frame.to()) : sized;
  }

  /** The type of a record; null if it has none, for {@link #reason}. */
  @Override
  public @Nullable RecordType select(byte[] bytes, int from, int to) {
    if (onlyType != null) {
      return onlyType;
    }
    RecordType type;
    try {
      type = chooser.choose(bytes, from, to);
    } catch (BoundedPattern.GaveUp e) {
      reason = "record " + e.getMessage() + BoundedPattern.GaveUp.ADVICE;
      return null;
    }
    if (type == null) {
      int shown = Math.min(to - from, (reach == 0 ? 20 : Math.min(reach, 20)) * encoding.unit());
      String start =
          schema.layout().firstBinaryColumn() >= 0
              ? Quoting.hex(bytes, from, from + shown)
              : Quoting.quote(new String(bytes, from, shown, encoding.charset()));
      reason = "no record type fits a record that starts with " + start + chooser.context();
    }
    return type;
  }

  @Override
  public int size(Window window) {
    return onlySize > 0 ? onlySize : extent(window, false);
  }

  @Override
  public int binaryExtent(Window window) {
    return extent(window, true);
  }

  private int extent(Window window, boolean ofBinary) {
    // The margin lets a last line end be told from a record of no type.
    if (onlyType == null && !window.ended() && window.available() <= (reach + 16L) * bytesAColumn) {
      return MORE;
    }
    // What the chooser sees must not depend on how full the window is.
    int seen = (int) Math.min(window.available(), (long) reach * bytesAColumn);
    RecordType type = select(window.bytes(), window.position(), window.position() + seen);
    if (!ofBinary && sized != type) {
      sized = type;
    }
    if (type == null) {
      return UNKNOWN;
    }
    int columns = ofBinary ? type.layout().binaryEnd() : type.length();
    if (type.layout().shrinks() && columns > 0) {
      int measured = measure(type, window);
      if (measured < 0) {
        return measured;
      }
      columns = ofBinary ? Math.max(0, Math.min(measured, columns)) : measured;
    }
    return widths.bytesOf(window, columns);
  }

  private int measure(RecordType type, Window window) {
    long most = (long) type.length() * bytesAColumn;
    if (window.available() < most && !window.ended()) {
      return MORE;
    }
    if (decoder == null || row == null) {
      decoder = new Decoder(schema, encoding);
      row = new Row(schema);
    }
    int from = window.position();
    int to =
        characters.skip(
            window.bytes(), from, window.limit(), bytesAColumn == 1 ? 0 : type.length());
    to = bytesAColumn == 1 || to < 0 ? from + (int) Math.min(most, window.available()) : to;
    int columns = decoder.measure(type, window.bytes(), from, to, row);
    if (columns < 0) {
      reason = row.problem().reason();
    }
    return columns < 0 ? UNKNOWN : columns;
  }

  @Override
  public String reason() {
    return reason;
  }
}
