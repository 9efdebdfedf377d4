package io.platen.internal.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.output.ProxyOutputStream;

/** Waits for the disk. Without that, a power cut can leave a new name on a file that is short. */
public final class Disk {
  /** A file system serves the requests that wait together with one write of its journal. */
  private static final int AT_ONCE = 32;

  /** So many are not worth starting threads for. */
  private static final int FEW = 3;

  private Disk() {}

  /** A stream whose failures name this file. A full disk says only that it is full. */
  public static OutputStream naming(String file, OutputStream out) {
    return new ProxyOutputStream(out) {
      @Override
      protected void handleIOException(IOException failure) throws IOException {
        throw cannotWrite(file, failure);
      }
    };
  }

  private static FileSystemException cannotWrite(String file, IOException failure) {
    String reason =
        failure instanceof FileSystemException named && named.getReason() != null
            ? named.getReason()
            : "cannot write: " + failure.getMessage();
    return new FileSystemException(file, null, reason);
  }

  /** Returns when these files' bytes, or the names in these directories, are on the disk. */
  public static void force(List<Path> paths) throws IOException {
    if (paths.size() <= FEW) {
      for (Path path : paths) {
        force(path);
      }
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
    try {
      List<Future<Path>> tasks = new ArrayList<>();
      for (Path path : paths) {
        tasks.add(
            pool.submit(
                () -> {
                  force(path);
                  return path;
                }));
      }
      for (Future<Path> task : tasks) {
        OrderedTasks.resultOf(task);
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static void force(Path path) throws IOException {
    // A FileChannel would fail in a thread that an engine has interrupted.
    try (var file = AsynchronousFileChannel.open(path, StandardOpenOption.READ)) {
      file.force(true);
    } catch (NoSuchFileException | AccessDeniedException | UnsupportedOperationException e) {
      // Its reader has taken it already, or it cannot be asked, as in a zip file or a drop box.
    } catch (IOException e) {
      // Some network file systems refuse this for a directory.
      if (!Files.isDirectory(path)) {
        throw cannotWrite(path.toString(), e);
      }
    }
  }
}
