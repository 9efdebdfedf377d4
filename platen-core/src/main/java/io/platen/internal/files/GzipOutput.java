package io.platen.internal.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * One gzip member, whose blocks are compressed side by side. Each knows the end of the one before
 * it, and ends on a whole byte, so that together they are one deflate stream. The bytes do not
 * depend on the number of cores.
 */
final class GzipOutput extends OutputStream {
  private static final int BLOCK = 1 << 17;

  /** How far back deflate can refer. */
  private static final int HISTORY = 1 << 15;

  /** Within a few percent of the size at 6, the usual level, in much less time. */
  private static final int LEVEL = 5;

  /** Deflate, with no name or time, from an unknown system. */
  private static final byte[] HEADER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, (byte) 0xFF};

  /** How many blocks may wait: of one stream, and of all together. */
  private static final int AHEAD = Math.min(64, 2 * ForkJoinPool.getCommonPoolParallelism() + 4);

  private final OutputStream out;
  private final OrderedTasks<ByteArrayOutputStream> blocks;
  private final CRC32 checksum = new CRC32();

  /** What is already compressed up to {@link #start}, and then what is not up to {@link #end}. */
  private byte[] bytes = new byte[0];

  private int start;
  private int end;
  private long size;
  private boolean closed;

  GzipOutput(OutputStream out) throws IOException {
    this.out = out;
    this.blocks = new OrderedTasks<>(GzipOutput::execute, AHEAD, block -> block.writeTo(out));
    out.write(HEADER);
  }

  private static void execute(Runnable task) {
    ForkJoinPool pool = ForkJoinPool.commonPool();
    if (pool.getQueuedSubmissionCount() < 2 * AHEAD) {
      pool.execute(task);
    } else {
      task.run();
    }
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] more, int from, int length) throws IOException {
    if (closed) {
      throw new IOException("the compressed data has been ended");
    }
    checksum.update(more, from, length);
    size += length;
    for (int done = 0, count; done < length; done += count) {
      count = Math.min(length - done, start + BLOCK - end);
      if (end + count > bytes.length) {
        bytes = Arrays.copyOf(bytes, Math.min(start + BLOCK, 4 * (end + count)));
      }
      System.arraycopy(more, from + done, bytes, end, count);
      end += count;
      if (end - start == BLOCK) {
        endBlock(false);
      }
    }
  }

  private void endBlock(boolean last) throws IOException {
    byte[] block = bytes;
    int from = start;
    int to = end;
    start = Math.min(HISTORY, to);
    end = start;
    bytes = Arrays.copyOfRange(block, to - start, to);
    blocks.add(() -> deflate(block, from, to, last));
  }

  private static ByteArrayOutputStream deflate(byte[] block, int from, int to, boolean last) {
    var packed = new ByteArrayOutputStream();
    var deflater = new Deflater(LEVEL, true);
    try {
      deflater.setDictionary(block, 0, from);
      deflater.setInput(block, from, to - from);
      if (last) {
        deflater.finish();
      }
      byte[] part = new byte[(to - from) / 2 + 64];
      int count;
      do {
        count = deflater.deflate(part, 0, part.length, Deflater.SYNC_FLUSH);
        packed.write(part, 0, count);
      } while (last ? !deflater.finished() : count == part.length);
    } finally {
      deflater.end();
    }
    return packed;
  }

  @Override
  public void flush() throws IOException {
    if (end > start) {
      endBlock(false);
    }
    blocks.drain();
    out.flush();
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    try (out) {
      endBlock(true);
      blocks.drain();
      ByteBuffer trailer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
      out.write(trailer.putInt((int) checksum.getValue()).putInt((int) size).array());
    }
  }
}
