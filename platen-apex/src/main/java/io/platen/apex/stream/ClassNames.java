package io.platen.apex.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Names a user's classes in full in each tuple, since a partition sees only some of a stream. Kryo
 * would decode the name and rebuild its tables each time; this compares bytes.
 */
@SuppressWarnings("rawtypes") // As in Kryo's signatures.
final class ClassNames extends DefaultClassResolver {
  /** What Kryo writes in place of a registered class's number. */
  private static final int BY_NAME = NAME + 2;

  private final Map<Class<?>, byte[]> written = new HashMap<>();
  private final List<Known> read = new ArrayList<>();

  private static final class Known {
    final byte[] name;
    final Registration registration;

    Known(byte[] name, Registration registration) {
      this.name = name;
      this.registration = registration;
    }
  }

  @Override
  protected void writeName(Output output, Class type, Registration registration) {
    byte[] name = written.computeIfAbsent(type, key -> key.getName().getBytes(UTF_8));
    output.writeVarInt(BY_NAME, true);
    output.writeVarInt(name.length, true);
    output.writeBytes(name);
  }

  /** The input is always one whole tuple, in an array. */
  @Override
  protected Registration readName(Input input) {
    int length = input.readVarInt(true);
    int from = input.position();
    input.setPosition(from + length);
    for (Known known : read) {
      if (Arrays.equals(input.getBuffer(), from, from + length, known.name, 0, known.name.length)) {
        return known.registration;
      }
    }
    byte[] name = Arrays.copyOfRange(input.getBuffer(), from, from + length);
    try {
      Class<?> type = Class.forName(new String(name, UTF_8), false, kryo.getClassLoader());
      var known = new Known(name, kryo.getRegistration(type));
      read.add(known);
      return known.registration;
    } catch (ClassNotFoundException e) {
      throw new KryoException(e);
    }
  }
}
