package io.platen.apex.stream;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import org.jspecify.annotations.Nullable;

/** A tuple on its way. Any Kryo that reads an envelope gets the tuple itself. */
@DefaultSerializer(Envelope.Opener.class)
record Envelope(@Nullable Object tuple) {

  /** Public because Kryo instantiates it. */
  public static final class Opener extends Serializer<Object> {
    // The engine makes a new serializer after every checkpoint; a Kryo is too dear for that.
    private static final ThreadLocal<Kryo> KRYO = ThreadLocal.withInitial(TupleKryo::new);

    @Override
    public void write(Kryo outer, Output output, Object envelope) {
      KRYO.get().writeClassAndObject(output, ((Envelope) envelope).tuple());
    }

    @Override
    public @Nullable Object read(Kryo outer, Input input, Class<Object> type) {
      try {
        return KRYO.get().readClassAndObject(input);
      } catch (RuntimeException | LinkageError e) {
        // The engine's codec logs this, then waits for ever. Interrupted, it fails the operator.
        Thread.currentThread().interrupt();
        throw e;
      }
    }
  }
}
