package io.platen.internal.structure;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.problem.Code;
import io.platen.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The form in which a position holds states, open totals and parents. Users store it. */
final class SavedSequence {
  private static final int VERSION = 1;

  @FunctionalInterface
  interface Writing {
    void to(DataOutput out) throws IOException;
  }

  @FunctionalInterface
  interface Reading {
    void from(DataInput in) throws IOException;
  }

  private SavedSequence() {}

  /** {@code shape} stands for all that the content's meaning depends on. */
  static String encode(int shape, Writing content) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(bytes)) {
      out.writeByte(VERSION);
      out.writeInt(shape);
      content.to(out);
      out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  /** A damaged total would otherwise be taken for the file's fault. */
  private static byte[] verified(String text, String source) {
    boolean wellFormed =
        text.length() >= 8 && text.length() % 4 != 1 && text.matches("[-_A-Za-z0-9]*+");
    byte[] bytes = wellFormed ? Base64.getUrlDecoder().decode(text) : new byte[0];
    int end = bytes.length - Integer.BYTES;
    if (end < 0 || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
      throw new IllegalArgumentException(
          source
              + ": the position is damaged, or was saved with a schema that has no states or structure; start from the top");
    }
    return bytes;
  }

  private static int checksum(byte[] bytes, int length) {
    var crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  static void decode(String text, String source, int shape, Reading content) {
    try (var in = new DataInputStream(new ByteArrayInputStream(verified(text, source)))) {
      if (in.readByte() != VERSION || in.readInt() != shape) {
        throw new IOException("another version or shape");
      }
      content.from(in);
    } catch (IOException | IndexOutOfBoundsException | ClassCastException e) {
      throw new IllegalArgumentException(
          source
              + ": the position was not saved with this schema's states and structure; start from the top",
          e);
    }
  }

  /** Writes what a cell can hold: null, a String, a BigDecimal or bytes. */
  static void writeObject(DataOutput out, @Nullable Object value) throws IOException {
    out.writeByte(
        value == null
            ? 0
            : value instanceof String ? 's' : value instanceof BigDecimal ? 'd' : 'b');
    if (value != null) {
      byte[] bytes = value instanceof byte[] raw ? raw : value.toString().getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    }
  }

  static @Nullable Object readObject(DataInput in) throws IOException {
    int kind = in.readByte();
    if (kind == 0) {
      return null;
    }
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return switch (kind) {
      case 's' -> new String(bytes, UTF_8);
      case 'd' -> new BigDecimal(new String(bytes, UTF_8));
      default -> bytes;
    };
  }

  static <T> T readObject(DataInput in, Class<T> kind) throws IOException {
    return kind.cast(Objects.requireNonNull(readObject(in)));
  }

  static void writeProblem(DataOutput out, Problem problem) throws IOException {
    out.writeLong(problem.offset());
    out.writeLong(problem.line());
    out.writeInt(problem.column());
    out.writeInt(problem.width());
    writeObject(out, problem.type());
    writeObject(out, problem.field());
    writeObject(out, problem.text());
    out.writeUTF(problem.code().name());
    writeObject(out, problem.reason());
    writeObject(out, problem.raw());
  }

  static Problem readProblem(DataInput in, String source) throws IOException {
    return new Problem(
        source,
        in.readLong(),
        in.readLong(),
        in.readInt(),
        in.readInt(),
        (String) readObject(in),
        (String) readObject(in),
        (String) readObject(in),
        Code.valueOf(in.readUTF()),
        readObject(in, String.class),
        readObject(in, byte[].class));
  }
}
