package io.platen.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;

/** The members of a zip file. */
final class Zip {
  private Zip() {}

  static List<ArchiveMember> members(Source file) throws IOException {
    ZipFile zip = ZipFile.builder().setSeekableByteChannel(new BlockChannel(file)).get();
    List<ArchiveMember> members = new ArrayList<>();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      if (entry.isUnixSymlink()) {
        throw new IOException(entry.getName() + " is a link");
      } else if (!entry.isDirectory()) {
        var stamp = new Stamp(entry.getSize(), entry.getTime());
        members.add(new ArchiveMember(file, entry.getName(), stamp, () -> open(zip, entry)));
      }
    }
    return members;
  }

  /** The library leaves the checksum to its caller. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    var checksum = new CRC32();
    return new ProxyInputStream(new CheckedInputStream(zip.getInputStream(entry), checksum)) {
      @Override
      protected void afterRead(int count) throws IOException {
        if (count < 0 && checksum.getValue() != entry.getCrc()) {
          throw new IOException("it is damaged: its checksum is wrong");
        }
      }
    };
  }
}
