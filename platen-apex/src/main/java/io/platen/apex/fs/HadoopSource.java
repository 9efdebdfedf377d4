package io.platen.apex.fs;

import com.google.common.base.Throwables;
import io.platen.source.Source;
import io.platen.source.Stamp;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** The bytes of a file on a Hadoop file system, as they are stored. */
public record HadoopSource(FileSystem fileSystem, Path path, String name) implements Source {

  /** Whether a failure came from the cluster, and not from a file's content or permissions. */
  public static boolean mayPass(IOException failure) {
    return Throwables.getCausalChain(failure).stream().anyMatch(Outage.class::isInstance);
  }

  @Override
  public long size() throws IOException {
    Stamp stamp = stamp();
    return stamp == null ? -1 : stamp.size();
  }

  @Override
  public @Nullable Stamp stamp() throws IOException {
    try {
      FileStatus status = fileSystem.getFileStatus(path);
      return status.isFile() ? new Stamp(status.getLen(), status.getModificationTime()) : null;
    } catch (IOException e) {
      throw sorted(e);
    }
  }

  @Override
  public String id() {
    return fileSystem.makeQualified(path).toString();
  }

  @Override
  public InputStream open(long offset) throws IOException {
    FSDataInputStream in = null;
    try {
      in = fileSystem.open(path);
      in.seek(offset);
    } catch (IOException e) {
      if (in != null) {
        in.close();
      }
      throw sorted(e);
    }
    return new FilterInputStream(in) {
      @Override
      public int read(byte[] bytes, int from, int count) throws IOException {
        try {
          return super.read(bytes, from, count);
        } catch (IOException e) {
          throw sorted(e);
        }
      }
    };
  }

  private IOException sorted(IOException failure) {
    return failure instanceof FileNotFoundException
        ? new NoSuchFileException(name)
        : failure instanceof AccessControlException
            ? new AccessDeniedException(name)
            : new Outage(failure);
  }

  private static final class Outage extends IOException {
    private static final long serialVersionUID = 1L;

    Outage(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }
}
