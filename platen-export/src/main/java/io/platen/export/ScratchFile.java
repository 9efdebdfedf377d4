package io.platen.export;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** A temporary file. On Unix it loses its name as it is opened, so it cannot be left behind. */
record ScratchFile(FileChannel file, DataOutputStream out) implements Closeable {
  static ScratchFile open() throws IOException {
    FileChannel file =
        FileChannel.open(
            Files.createTempFile("platen-", ".sheet"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    return new ScratchFile(
        file, new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file))));
  }

  /** All that was written, from its start. */
  FileChannel rewind() throws IOException {
    out.flush();
    return file.position(0);
  }

  DataInput read() throws IOException {
    return new DataInputStream(new BufferedInputStream(Channels.newInputStream(rewind())));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
