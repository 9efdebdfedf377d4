package io.platen.internal.files;

import io.platen.source.Folder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written under a hidden name, until a {@link Commit} publishes it. Each {@link
 * #mark} ends a compressed member, so that the bytes up to any mark are a valid file. After {@link
 * #close}, the next write opens it again.
 */
public final class StagedFile extends OutputStream {
  private static final int BUFFER = 1 << 13;

  private final Folder folder;
  private final String name;
  private final String shownAs;
  private final Compression compression;
  private final WriteBack writeBack;
  private @Nullable OutputStream disk;
  private @Nullable OutputStream member;
  private long length;
  private long size;

  /**
   * Makes the file.
   *
   * @param shownAs what a failure to write calls it
   */
  public StagedFile(Folder folder, String name, String shownAs, Compression compression)
      throws IOException {
    this.folder = folder;
    this.name = name;
    this.shownAs = shownAs;
    this.compression = compression;
    writeBack = new WriteBack(folder, name);
    disk = counted(folder.create(name));
  }

  /** A name that no listing takes for data. */
  public static String newName() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    return ".platen-" + new UUID(random.nextLong(), random.nextLong() ^ System.nanoTime()) + ".tmp";
  }

  private OutputStream counted(OutputStream file) {
    return new BufferedOutputStream(
        new ProxyOutputStream(Disk.naming(shownAs, file)) {
          @Override
          protected void afterWrite(int count) throws IOException {
            length += count;
            writeBack.reached(length);
          }
        },
        BUFFER);
  }

  public Folder folder() {
    return folder;
  }

  /** Its hidden name. */
  public String name() {
    return name;
  }

  /** The bytes that were written, before compression. */
  public long size() {
    return size;
  }

  /**
   * Begins with the stored bytes of another file in its folder. A copy works on every file system,
   * and a writer that has not yet noticed its own end cannot write to it.
   *
   * @param contentSize what those bytes add to {@link #size}
   */
  public void copy(String other, long count, long contentSize) throws IOException {
    Commit.requireFile(folder, other);
    try (InputStream in = folder.open(other, 0)) {
      long copied = IOUtils.copyLarge(in, disk(), 0, count);
      if (copied < count) {
        throw Commit.wrongLength(folder, other, count, copied);
      }
    }
    size += contentSize;
  }

  private OutputStream disk() throws IOException {
    if (disk == null) {
      Commit.requireFile(folder, name);
      disk = counted(folder.append(name));
    }
    return disk;
  }

  private OutputStream member() throws IOException {
    if (member == null) {
      member =
          compression == Compression.NONE
              ? disk()
              : new BufferedOutputStream(
                  compression.compress(CloseShieldOutputStream.wrap(disk())), BUFFER);
    }
    return member;
  }

  @Override
  public void write(int value) throws IOException {
    member().write(value);
    size++;
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    if (count > 0) {
      member().write(bytes, from, count);
      size += count;
    }
  }

  @Override
  public void flush() throws IOException {
    if (member != null) {
      member.flush();
    }
  }

  /** Hands all that was written to the file system, and returns the file's stored length. */
  public long mark() throws IOException {
    if (member != null && compression != Compression.NONE) {
      member.close();
    }
    member = null;
    if (disk != null) {
      disk.flush();
    }
    writeBack.await();
    return length;
  }

  /** Ends the file, and returns its stored length. */
  public long finish() throws IOException {
    if (mark() == 0 && compression != Compression.NONE) {
      // An empty compressed file still has its header.
      member();
    }
    close();
    return length;
  }

  @Override
  public void close() throws IOException {
    try {
      mark();
    } finally {
      OutputStream open = disk;
      disk = null;
      member = null;
      if (open != null) {
        open.close();
      }
    }
  }

  /** Lets go of the file, whose bytes after the last mark nobody wants. */
  public void release() {
    IOUtils.closeQuietly(disk);
    disk = null;
    member = null;
  }

  /** Removes it, unless it has been published. */
  public void discard() throws IOException {
    release();
    folder.delete(name);
  }
}
