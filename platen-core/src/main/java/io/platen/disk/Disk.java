package io.platen.disk;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Waits for the disk. Without that, a power cut can leave a new name on a file that is short. */
public final class Disk {
  /** A file system serves the requests that wait together with one write of its journal. */
  private static final int AT_ONCE = 32;

  private Disk() {}

  /** Renames a file once its bytes are on the disk, and returns when its name is too. */
  public static void move(Path from, Path to, CopyOption... options) throws IOException {
    force(from);
    Files.move(from, to, options);
    forceName(to);
  }

  /** Returns when a file, or a directory with all that it holds, is on the disk under its name. */
  public static void sync(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      try (Stream<Path> tree = Files.walk(path)) {
        forceAll(tree.toList());
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    } else {
      force(path);
    }
    forceName(path);
  }

  /** A stream whose failures name their file. A full disk says only that it is full. */
  public static OutputStream naming(String file, OutputStream out) {
    return new ProxyOutputStream(out) {
      @Override
      protected void handleIOException(IOException failure) throws IOException {
        throw cannotWrite(file, failure);
      }
    };
  }

  private static FileSystemException cannotWrite(String file, IOException failure) {
    return new FileSystemException(file, null, "cannot write: " + failure.getMessage());
  }

  /** Returns when these files' bytes, or the names in these directories, are on the disk. */
  public static void forceAll(List<Path> paths) throws IOException {
    if (paths.size() == 1) {
      force(paths.get(0));
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
    try {
      List<Callable<Path>> tasks = new ArrayList<>();
      paths.forEach(
          path ->
              tasks.add(
                  () -> {
                    force(path);
                    return path;
                  }));
      for (Future<Path> done : pool.invokeAll(tasks)) {
        done.get();
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while waiting for the disk", e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static void forceName(Path path) throws IOException {
    Path directory = path.toAbsolutePath().getParent();
    if (directory != null) {
      force(directory);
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
