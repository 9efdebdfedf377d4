import io.platen.apex.custom.CustomReader;
import io.platen.apex.custom.ReaderContext;
import java.security.SecureRandom;
import java.util.Map;

/** Emits as many values of 32 random bytes as the attribute "count" says. */
public class RandomBytes implements CustomReader {
  private final SecureRandom random = new SecureRandom();

  @Override
  public boolean step(ReaderContext context) {
    long made = context.state().getLong("made", 0);
    if (made >= context.attributes().getLong("count")) {
      return false;
    }
    byte[] value = new byte[32];
    random.nextBytes(value);
    context.emit(1, Map.of("value", value));
    context.state().put("made", made + 1);
    return true;
  }
}
