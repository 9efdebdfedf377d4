package io.platen.apex.embedded;

import com.datatorrent.api.StorageAgent;
import com.datatorrent.common.util.FSStorageAgent;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/**
 * Checkpoints in the engine's own format, in a local directory. The engine's agents start several
 * processes for each one, and leave a directory of their own behind.
 */
record LocalCheckpoints(String directory) implements StorageAgent, Serializable {
  private static final String UNFINISHED = ".tmp";

  @Override
  public void save(Object operator, int operatorId, long windowId) throws IOException {
    Path unfinished = Files.createTempFile(folder(operatorId), null, UNFINISHED);
    try (OutputStream out = Files.newOutputStream(unfinished)) {
      FSStorageAgent.store(out, operator);
    }
    Files.move(unfinished, file(operatorId, windowId), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public Object load(int operatorId, long windowId) throws IOException {
    try (InputStream in = Files.newInputStream(file(operatorId, windowId))) {
      return FSStorageAgent.retrieve(in);
    }
  }

  @Override
  public void delete(int operatorId, long windowId) throws IOException {
    Files.deleteIfExists(file(operatorId, windowId));
  }

  @Override
  public long[] getWindowIds(int operatorId) throws IOException {
    try (Stream<Path> files = Files.list(folder(operatorId))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> !name.endsWith(UNFINISHED))
          .mapToLong(Long::parseLong)
          .toArray();
    }
  }

  private Path file(int operatorId, long windowId) throws IOException {
    return folder(operatorId).resolve(Long.toString(windowId));
  }

  private Path folder(int operatorId) throws IOException {
    return Files.createDirectories(Path.of(directory, Integer.toString(operatorId)));
  }
}
