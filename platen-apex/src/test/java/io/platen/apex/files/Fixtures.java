package io.platen.apex.files;

import com.datatorrent.common.util.FSStorageAgent;
import java.io.IOException;
import java.io.InputStream;

/** Checkpoints of earlier releases. Never write one anew: add one for each new version. */
final class Fixtures {
  private Fixtures() {}

  static <T> T restore(Class<T> operator, int version) throws IOException {
    String name = "/checkpoints/" + operator.getSimpleName() + "." + version;
    try (InputStream in = Fixtures.class.getResourceAsStream(name)) {
      return operator.cast(FSStorageAgent.retrieve(in));
    }
  }
}
