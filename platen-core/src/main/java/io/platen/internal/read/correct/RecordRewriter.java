package io.platen.internal.read.correct;

import io.platen.internal.layout.Framing;
import io.platen.internal.read.decode.Decoder;
import io.platen.internal.read.frame.Frame;
import io.platen.internal.read.frame.Framer;
import io.platen.internal.read.frame.Window;
import io.platen.internal.read.select.Selector;
import io.platen.internal.text.Encoding;
import io.platen.problem.Correction;
import io.platen.row.Row;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the bytes of a corrected record, and refuses them unless they read as a good one. */
final class RecordRewriter {
  private final Schema schema;
  private final Encoding encoding;
  private final Selector selector;
  private final Decoder decoder;
  private @Nullable Row checked;

  RecordRewriter(Schema schema, Encoding encoding, Selector selector) {
    this.schema = schema;
    this.encoding = encoding;
    this.selector = selector;
    this.decoder = new Decoder(schema, encoding);
  }

  /**
   * Puts the corrected record in the frame, and gives its type.
   *
   * @param original the record's type before the fix; null if it had none
   */
  RecordType rewrite(Correction fix, byte[] record, @Nullable RecordType original, Frame frame)
      throws UnfitFix {
    String text = fix.text();
    if (text != null) {
      byte[] bytes = encoded(text);
      RecordType type = put(bytes, frame);
      if (type.leaves().stream().anyMatch(leaf -> leaf.field().isBinary())) {
        throw new UnfitFix("the record has binary fields, so give an object of field values");
      }
      read(type, frame);
      requireOneRecord(bytes);
      return type;
    }
    RecordType meant = typeMeant(fix.values(), original);
    var edit = new FieldEdit(schema, encoding, meant, record, meant == original);
    RecordType type = put(edit.apply(fix.values()), frame);
    if (!type.name().equals(meant.name())) {
      throw new UnfitFix("the corrected " + meant + " would be read as the type " + type);
    }
    Row after = read(type, frame);
    if (type == meant) {
      edit.requireOthersKept(after);
    }
    return type;
  }

  private byte[] encoded(String text) throws UnfitFix {
    byte[] bytes = encoding.encodeValue(text);
    if (!new String(bytes, encoding.charset()).equals(text)) {
      throw new UnfitFix("its text has no form in " + encoding.charset());
    }
    return bytes;
  }

  /** What follows a line end would otherwise be dropped, or become part of a value. */
  private void requireOneRecord(byte[] record) throws UnfitFix {
    Framing framing = schema.layout().file().framing();
    if (framing.hasHeaders()) {
      return;
    }
    var window = new Window(record.length);
    window.load(record, true);
    var found = new Frame();
    if (Framer.of(schema, encoding, selector).next(window, found) != Framer.Answer.RECORD
        || found.to() - found.from() != record.length) {
      throw new UnfitFix(
          "in the file, its text would not be just one record; "
              + (framing instanceof Framing.Lines
                  ? "it may have no line end after it, and may not be a comment"
                  : "check its length"));
    }
  }

  private RecordType typeMeant(Map<String, @Nullable Object> values, @Nullable RecordType original)
      throws UnfitFix {
    Object name = schema.namesTypes() ? values.get(Schema.TYPE_KEY) : null;
    if (original != null && (name == null || original.name().equals(name))) {
      return original;
    }
    return schema.types().stream()
        .filter(type -> !schema.namesTypes() || type.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new UnfitFix(
                    "give the record's whole text, or name its type under \""
                        + Schema.TYPE_KEY
                        + "\", one of "
                        + schema.types()));
  }

  private RecordType put(byte[] record, Frame frame) throws UnfitFix {
    frame.replace(record);
    RecordType type = selector.select(frame.bytes(), frame.from(), frame.to());
    if (type == null) {
      throw new UnfitFix(selector.reason());
    }
    return type;
  }

  /**
   * A record that stayed bad would give a problem whose "raw" is not in the file, and so could
   * never be corrected.
   */
  private Row read(RecordType type, Frame frame) throws UnfitFix {
    if (checked == null) {
      checked = new Row(schema);
      checked.cells().keepAllFaults();
    }
    if (!decoder.decode(type, frame.bytes(), frame.from(), frame.to(), checked)) {
      FieldEdit.refuseFaults(checked, "the record is still bad: ");
    }
    return checked;
  }
}
