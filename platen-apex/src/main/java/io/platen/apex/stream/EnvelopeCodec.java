package io.platen.apex.stream;

import com.datatorrent.netlet.util.Slice;
import com.datatorrent.stram.codec.DefaultStatefulStreamCodec;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sending half of the engine's default codec, with each tuple put in an {@link Envelope}. */
final class EnvelopeCodec extends DefaultStatefulStreamCodec<Object> {
  /**
   * A replay must send each tuple to the partition that it went to before, so an identity hash will
   * not do, nor the hash of a record or map, which may take in that of an array or enum.
   */
  private static final ClassValue<Boolean> HAS_OWN_HASH =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          try {
            Method hashCode = type.getMethod("hashCode");
            boolean implicit = type.isRecord() && Modifier.isFinal(hashCode.getModifiers());
            return hashCode.getDeclaringClass() != Object.class
                && hashCode.getDeclaringClass() != Enum.class
                && !implicit
                && !Map.class.isAssignableFrom(type);
          } catch (NoSuchMethodException e) {
            throw new AssertionError(e);
          }
        }
      };

  private final Envelope envelope = new Envelope();
  private Slice lastSent = new Slice(new byte[0]);

  @Override
  public DataStatePair toDataStatePair(@Nullable Object tuple) {
    envelope.tuple = tuple;
    DataStatePair pair = super.toDataStatePair(envelope);
    lastSent = pair.data;
    return pair;
  }

  /** The publisher asks this about the tuple that it has just serialized. */
  @Override
  public int getPartition(@Nullable Object tuple) {
    return tuple != null && HAS_OWN_HASH.get(tuple.getClass())
        ? tuple.hashCode()
        : BytesCodec.hash(lastSent.buffer, lastSent.offset, lastSent.length);
  }
}
