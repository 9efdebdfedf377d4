package io.platen.apex.fs;

import com.google.common.base.Throwables;
import io.platen.source.Source;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/** The bytes of a file on a Hadoop file system, as they are stored. */
public record HadoopSource(FileSystem fileSystem, Path path, String name, long size)
    implements Source {

  /** Whether a failure came from the cluster, and not from a file's content or permissions. */
  public static boolean mayPass(IOException failure) {
    return Throwables.getCausalChain(failure).stream().anyMatch(Outage.class::isInstance);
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
      throw e instanceof AccessControlException ? e : new Outage(e);
    }
    return new FilterInputStream(in) {
      @Override
      public int read(byte[] bytes, int from, int count) throws IOException {
        try {
          return super.read(bytes, from, count);
        } catch (IOException e) {
          throw new Outage(e);
        }
      }
    };
  }

  private static final class Outage extends IOException {
    private static final long serialVersionUID = 1L;

    Outage(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }
}
