package io.platen.internal.write.record;

import io.platen.format.Existing;
import io.platen.internal.layout.Framing;
import io.platen.internal.read.select.Chooser;
import io.platen.internal.row.Fault;
import io.platen.internal.text.Encoding;
import io.platen.internal.write.encode.Encoder;
import io.platen.internal.write.format.BufferingFormatter;
import io.platen.row.Row;
import io.platen.schema.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Encodes and frames each record as its schema says. */
public final class RecordFormatter extends BufferingFormatter {
  /** Past this, a block that is still open is completed, so that the output can be handed on. */
  private static final int MOST_BUFFERED = 1 << 20;

  private final Schema schema;
  private final MarginWriter margins;
  private final Encoder encoder;
  private final FrameWriter enframer;
  private final FrameCheck frames;
  private boolean atStart = true;

  public RecordFormatter(Schema schema, List<String> titles, Chooser chooser) {
    this.schema = schema;

    encoder = new Encoder(schema, chooser);
    enframer = FrameWriter.of(schema);
    frames = new FrameCheck(schema, chooser);
    margins = new MarginWriter(schema, titles, enframer, frames);
  }

  @Override
  public void reset(OutputStream target) {
    enframer.seal(out);
    out.reset(target);
    atStart = true;
  }

  /** Whether the bytes of a record after the first depend on no other, as they do in blocks. */
  public boolean formatsRecordsAlone() {
    return !schema.layout().sequence().matters()
        && !schema.layout().file().framing().equals(new Framing.Descriptors(true));
  }

  /** In place of {@link #reset}: starts on records that will follow others. */
  public void follow(OutputStream target) {
    reset(target);
    atStart = false;
  }

  @Override
  public void header() throws IOException {
    margins.header(out);
    atStart =
        schema.layout().file().margins().firstLines() == 0 && margins.byteOrderMark().length == 0;
  }

  @Override
  public void footer() throws IOException {
    margins.footer(out);
  }

  @Override
  public boolean write(Row row) throws IOException {
    if (!encoder.encode(row)) {
      return false;
    }
    byte[] bytes = encoder.bytes();
    int length = encoder.length();
    Fault fault = frames.objection(encoder, atStart);
    fault = fault == null ? enframer.objection(length) : fault;
    if (fault != null) {
      row.cells().failRecord(fault);
      return false;
    }
    enframer.add(bytes, encoder.from(), length, out);
    atStart = false;
    if (!enframer.isOpen()) {
      out.endRecord();
    } else if (out.size() > MOST_BUFFERED) {
      flush();
    }
    return true;
  }

  /** The record that was last written, without its framing. */
  byte[] last() {
    return encoder.toByteArray();
  }

  @Override
  public void append(OutputStream target, Existing file) throws IOException {
    follow(target);
    Framing framing = schema.layout().file().framing();
    boolean text = !framing.hasHeaders();
    Encoding encoding = schema.layout().encoding();
    byte[] mark = encoding.encode("\ufeff");
    if (schema.layout().file().margins().hasFooter()) {
      throw file.refusal("it ends with what \"skipLastLines\" or \"skipLastBytes\" skips");
    } else if (encoding.unit() > 1
        && text
        && file.startsWith(new byte[] {mark[mark.length - 1], mark[mark.length - 2]})) {
      throw file.refusal("its bytes are in the other order; name that in \"charset\"");
    } else if (framing instanceof Framing.Lines lines) {
      byte[] end = FrameWriter.endOf(schema);
      if (file.endsWith(encoding.encode("\u001a"))) {
        throw file.refusal("it ends with a Ctrl-Z");
      }
      boolean ended =
          file.endsWith(end)
              || (lines.delimiter() == null
                  && Stream.of("\n", "\r").map(encoding::encode).anyMatch(file::endsWith));
      out.put(ended ? new byte[0] : end);
    } else if (framing instanceof Framing.Fixed && isCut(file)) {
      throw file.refusal("it does not end with a whole record");
    }
  }

  /** Whether a file of fixed records has, as far as its size and its end tell, something else. */
  private boolean isCut(Existing file) {
    int length = schema.types().get(0).length();
    boolean even =
        schema.types().stream()
            .allMatch(type -> type.length() == length && !type.layout().shrinks());
    boolean bytes =
        schema.layout().file().countsBytes() || schema.layout().encoding().isSingleByte();
    return (even && bytes)
        ? (file.size()
                    - schema.layout().file().margins().firstBytes()
                    - margins.byteOrderMark().length)
                % length
            != 0
        : schema.layout().firstBinaryColumn() < 0
            && file.endsWith(schema.layout().encoding().encode("\n"));
  }

  @Override
  public void flush() throws IOException {
    enframer.seal(out);
    out.flush();
  }
}
