import io.platen.apex.custom.CustomReader;
import io.platen.apex.custom.ReaderContext;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** Reads the file of the attribute "file", in which one byte gives the length of each record. */
public class LengthPrefixed implements CustomReader {
  private InputStream in;

  @Override
  public void open(ReaderContext context) throws IOException {
    in = context.open(context.attributes().getString("file"), context.state().getLong("offset", 0));
  }

  @Override
  public boolean step(ReaderContext context) throws IOException {
    int length = in.read();
    if (length < 0) {
      return false;
    }
    long offset = context.state().getLong("offset", 0);
    byte[] payload = in.readNBytes(length);
    if (payload.length < length) {
      throw new EOFException("the file ends inside the record at byte " + offset);
    }
    context.emit(1, Map.of("length", length, "payload", payload));
    context.state().put("offset", offset + 1 + length);
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
