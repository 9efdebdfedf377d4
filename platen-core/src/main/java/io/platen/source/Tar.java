package io.platen.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.jspecify.annotations.Nullable;

/**
 * The members of a tar file, which may be compressed. They can only be reached from its top, so a
 * member leaves its stream for a later one to go on with.
 */
final class Tar {
  private record Parked(TarArchiveInputStream in, int index) {}

  private final Source file;
  private final Source content;
  private final AtomicReference<@Nullable Parked> parked = new AtomicReference<>();
  private int entries;

  Tar(Source file) {
    this.file = file;
    this.content = Compressed.byName(new Unheld(file));
  }

  /** Reads the whole file, and so finds any damage before a record is out. */
  List<ArchiveMember> members() throws IOException {
    List<ArchiveMember> members = new ArrayList<>();
    try (InputStream bytes = content.open(0);
        var in = entriesOf(bytes)) {
      long end = 0;
      for (TarArchiveEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        int index = entries++;
        if (!entry.isCheckSumOK()) {
          throw new IOException("the header of entry " + entries + " is damaged");
        } else if (entry.isLink() || entry.isSymbolicLink()) {
          throw new IOException(entry.getName() + " is a link");
        } else if (!entry.isDirectory()) {
          var stamp = new Stamp(entry.getRealSize(), entry.getLastModifiedTime().toMillis());
          members.add(new ArchiveMember(file, entry.getName(), stamp, () -> open(index)));
        }
        in.transferTo(OutputStream.nullOutputStream());
        end = in.getBytesRead();
      }
      checkEnd(in.getBytesRead() - end, bytes);
    }
    return members;
  }

  /** With the least block size, it reads nothing past the archive's end. */
  private static TarArchiveInputStream entriesOf(InputStream bytes) {
    return new TarArchiveInputStream(bytes, TarConstants.DEFAULT_RCDSIZE, UTF_8.name());
  }

  /** The library takes a cut header, or a second archive after the first, for the end. */
  private static void checkEnd(long bytesAfterLastMember, InputStream rest) throws IOException {
    if (bytesAfterLastMember < 2 * TarConstants.DEFAULT_RCDSIZE) {
      throw new EOFException();
    }
    for (int next = rest.read(); next >= 0; next = rest.read()) {
      if (next != 0) {
        throw new IOException("more follows its end");
      }
    }
  }

  private InputStream open(int index) throws IOException {
    Parked last = parked.getAndSet(null);
    Parked start =
        last != null && last.index() < index ? last : new Parked(entriesOf(content.open(0)), -1);
    for (int at = start.index(); at < index; at++) {
      if (start.in().getNextEntry() == null) {
        throw Guarded.changed(file);
      }
    }
    return new FilterInputStream(start.in()) {
      private boolean closed;

      @Override
      public void close() {
        if (!closed && index + 1 < entries) {
          parked.set(new Parked(start.in(), index));
        }
        closed = true;
      }
    };
  }

  /** A file whose streams need no closing. */
  private record Unheld(Source inner) implements Wrapper {
    @Override
    public long size() throws IOException {
      return inner.size();
    }

    @Override
    public InputStream open(long offset) throws IOException {
      return Channels.newInputStream(new BlockChannel(inner).position(offset));
    }
  }
}
