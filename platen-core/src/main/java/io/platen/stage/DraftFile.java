package io.platen.stage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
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
  private final Disk disk;
  private @Nullable OutputStream member;
  private long size;
  private long synced = -1;

  DraftFile(Folder folder, String temporary, String key, boolean gzip) throws IOException {
    this.folder = folder;
    this.temporary = temporary;
    this.key = key;
    this.gzip = gzip;
    this.disk = new Disk(folder.create(temporary));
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
      byte[] buffer = new byte[BUFFER_SIZE];
      while (disk.length < draft.length()) {
        int read = in.read(buffer, 0, (int) Math.min(BUFFER_SIZE, draft.length() - disk.length));
        if (read < 0) {
          throw wrongLength(folder, draft, disk.length);
        }
        disk.write(buffer, 0, read);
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
      member = new GZIPOutputStream(disk, BUFFER_SIZE);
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
    if (disk.length != synced) {
      folder.sync(temporary);
      synced = disk.length;
    }
    return new Draft(temporary, key, disk.length, size, records, windows, state);
  }

  /** Lets go of the file. What was written after the last mark may be lost. */
  void release() throws IOException {
    disk.file.close();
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

  /** Counts what reaches the file, and stays open when a gzip member is closed. */
  private final class Disk extends OutputStream {
    private final OutputStream file;
    private long length;

    Disk(OutputStream file) {
      this.file = file;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
      try {
        file.write(bytes, offset, count);
      } catch (IOException e) {
        throw new IOException(
            "cannot write " + folder.locate(temporary) + ": " + e.getMessage(), e);
      }
      length += count;
    }

    @Override
    public void flush() throws IOException {
      file.flush();
    }
  }
}
