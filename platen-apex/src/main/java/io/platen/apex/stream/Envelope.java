package io.platen.apex.stream;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import org.jspecify.annotations.Nullable;

/** A tuple on its way. Any Kryo that reads an envelope gets the tuple itself. */
@DefaultSerializer(Envelope.Opener.class)
final class Envelope {
  @Nullable Object tuple;

  /** Public because Kryo instantiates it. */
  public static final class Opener extends Serializer<Object> {
    // The engine makes a new serializer after every checkpoint; a Kryo is too dear for that.
    private static final ThreadLocal<Kryo> TREES = ThreadLocal.withInitial(TupleKryo::forTrees);
    private static final ThreadLocal<Kryo> GRAPHS = ThreadLocal.withInitial(TupleKryo::new);

    /** Tracking references costs more than the rest of the work, and only a cycle needs it. */
    @Override
    public void write(Kryo outer, Output output, Object envelope) {
      Object tuple = ((Envelope) envelope).tuple;
      int start = output.position();
      try {
        output.writeBoolean(false);
        TREES.get().writeClassAndObject(output, tuple);
      } catch (KryoException tooDeep) {

        output.setPosition(start);
        output.writeBoolean(true);
        GRAPHS.get().writeClassAndObject(output, tuple);
      }
    }

    @Override
    public @Nullable Object read(Kryo outer, Input input, Class<Object> type) {
      try {
        return (input.readBoolean() ? GRAPHS : TREES).get().readClassAndObject(input);
      } catch (RuntimeException | LinkageError e) {
        // The engine's codec logs this, then waits for ever. Interrupted, it fails the operator.
        Thread.currentThread().interrupt();
        throw e;
      }
    }
  }
}
