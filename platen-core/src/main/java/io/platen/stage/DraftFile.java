package io.platen.stage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file that is being written. Compressed, it is a series of gzip members, one of which
 * ends at each {@link #mark}, so that the bytes up to any mark are a valid file.
 */
final class DraftFile extends OutputStream {
  private static final int BUFFER_SIZE = 1 << 16;

  private final Folder folder;
  private final String temporary;
  private final String key;
  private final boolean gzip;
  private final CountingOutputStream disk;
  private @Nullable OutputStream member;
  private long size;
  private long synced = -1;

  DraftFile(Folder folder, String temporary, String key, boolean gzip) throws IOException {
    this.folder = folder;
    this.temporary = temporary;
    this.key = key;
    this.gzip = gzip;
    this.disk = new CountingOutputStream(folder.create(temporary));
  }

  /**
   * Takes over the good part of an earlier attempt's file. A copy works on every file system, and
   * an attempt that has not yet noticed its own end cannot write to it.
   */
  void copy(Draft draft) throws IOException {
    if (!folder.exists(draft.temporary())) {
      throw vanished(folder, draft.temporary());
    }
    try (InputStream in = folder.open(draft.temporary())) {
      if (IOUtils.copyLarge(in, disk, 0, draft.length()) < draft.length()) {
        throw wrongLength(folder, draft, disk.getByteCount());
      }
    }
    size = draft.size();
  }

  String temporary() {
    return temporary;
  }

  String key() {
    return key;
  }

  /** The bytes written, before compression. */
  long size() {
    return size;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) {
      return;
    }
    if (gzip && member == null) {
      member = new GZIPOutputStream(CloseShieldOutputStream.wrap(disk), BUFFER_SIZE);
    }
    (member == null ? disk : member).write(bytes, offset, length);
    size += length;
  }

  /** Makes all that was written outlast a power cut. */
  Draft mark(long records, long windows, String state) throws IOException {
    if (member != null) {
      member.close();
      member = null;
    }
    disk.flush();
    // An open file that was deleted takes writes without complaint.
    if (!folder.exists(temporary)) {
      throw vanished(folder, temporary);
    }
    if (disk.getByteCount() != synced) {
      folder.sync(temporary);
      synced = disk.getByteCount();
    }
    return new Draft(temporary, key, disk.getByteCount(), size, records, windows, state);
  }

  /** Lets go of the file. What was written after the last mark may be lost. */
  void release() throws IOException {
    disk.close();
  }

  static IOException vanished(Folder folder, String temporary) {
    return new IOException(
        "the temporary file %s has vanished, and its records with it"
            .formatted(folder.locate(temporary)));
  }

  static IOException wrongLength(Folder folder, Draft draft, long found) {
    return new IOException(
        "the temporary file %s has %d bytes, but %d were written to it"
            .formatted(folder.locate(draft.temporary()), found, draft.length()));
  }
}
