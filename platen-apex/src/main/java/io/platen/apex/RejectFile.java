package io.platen.apex;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datatorrent.api.Context.DAGContext;
import com.datatorrent.api.Context.OperatorContext;
import io.platen.format.JsonLines;
import io.platen.problem.Problem;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One partition's rejects, as JSON Lines under the application's directory. Each line names its
 * window, so that a restored operator can drop the lines that it is about to write again.
 */
final class RejectFile implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(RejectFile.class);
  private static final Pattern WINDOW = Pattern.compile("\\{\"window\":\"(\\d+)\",");

  private final FileSystem fs;
  private final Path path;
  private final String operator;
  private @Nullable FSDataOutputStream out;
  private boolean unflushed;

  RejectFile(OperatorContext context) throws IOException {
    operator = context.getName();
    String name = operator.replaceAll("[^\\p{L}\\p{N}_-]", "_") + "-" + context.getId() + ".jsonl";
    path = new Path(context.getValue(DAGContext.APPLICATION_PATH), "rejects/" + name);
    FileSystem owner = path.getFileSystem(new Configuration());
    // The checksummed one holds back the last partial chunk, even when flushed.
    fs = owner instanceof LocalFileSystem local ? local.getRaw() : owner;
    keepUpTo(context.getValue(OperatorContext.ACTIVATION_WINDOW_ID));
  }

  void write(long window, Problem problem) throws IOException {
    append("{\"window\":\"" + window + "\"," + JsonLines.of(problem).substring(1));
  }

  void flush() throws IOException {
    if (out != null && unflushed) {
      out.hflush();
      unflushed = false;
    }
  }

  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
    }
  }

  /** Copies, since not every file system can truncate. A crash half way leaves the original. */
  private void keepUpTo(long restoredWindow) throws IOException {
    Path original = path.suffix(".old");
    if (!fs.exists(original)) {
      if (!fs.exists(path)) {
        return;
      } else if (!fs.rename(path, original)) {
        throw new IOException("cannot rename " + path);
      }
    }
    fs.delete(path, false);
    try (var lines = new BufferedReader(new InputStreamReader(fs.open(original), UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher window = WINDOW.matcher(line);
        if (window.lookingAt() && Long.parseLong(window.group(1)) <= restoredWindow) {
          append(line + "\n");
        }
      }
    }
    flush();
    fs.delete(original, false);
  }

  private void append(String line) throws IOException {
    if (out == null) {
      out = fs.create(path, false);
      LOG.warn("Nothing takes the rejects of operator \"{}\", so they go to {}", operator, path);
    }
    out.write(line.getBytes(UTF_8));
    unflushed = true;
  }
}
