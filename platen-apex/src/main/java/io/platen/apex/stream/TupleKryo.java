package io.platen.apex.stream;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.commons.lang3.SerializationUtils;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The engine's Kryo, taught what Java has gained since 2014. */
// Kryo's own signatures use raw types.
@SuppressWarnings({"rawtypes", "unchecked"})
final class TupleKryo extends Kryo {
  /** Deeper than any schema nests. */
  private static final int TREE_DEPTH = 128;

  TupleKryo() {
    super(new ClassNames(), new MapReferenceResolver());
    setClassLoader(Thread.currentThread().getContextClassLoader());
    var instantiation = new DefaultInstantiatorStrategy();
    instantiation.setFallbackInstantiatorStrategy(new StdInstantiatorStrategy());
    setInstantiatorStrategy(instantiation);
    List.of(byte[].class, Date.class, BigDecimal.class).forEach(this::register);
    List.of(ArrayList.class, HashMap.class, LinkedHashMap.class).forEach(this::register);
    register(LocalDate.class, serializer(TupleKryo::writeDate, TupleKryo::readDate));
    register(LocalTime.class, serializer(TupleKryo::writeTime, TupleKryo::readTime));
    register(
        LocalDateTime.class,
        serializer(
            (Output out, LocalDateTime value) -> {
              writeDate(out, value.toLocalDate());
              writeTime(out, value.toLocalTime());
            },
            in -> LocalDateTime.of(readDate(in), readTime(in))));
    register(
        Optional.class,
        serializer(
            (Output out, Optional value) -> writeClassAndObject(out, value.orElse(null)),
            in -> Optional.ofNullable(readClassAndObject(in))));
  }

  /** Tracks no references, and so throws on meeting a cycle. */
  static Kryo forTrees() {
    Kryo kryo = new TupleKryo();
    kryo.setReferences(false);
    kryo.setMaxDepth(TREE_DEPTH);
    return kryo;
  }

  @Override
  public Serializer getDefaultSerializer(Class type) {
    if (type.isAnnotationPresent(DefaultSerializer.class)) {
      return super.getDefaultSerializer(type);
    }
    if (type.isRecord()) {
      return new RecordSerializer(type);
    }
    if (type == EnumMap.class) {
      return javaSerialization();
    }
    if (Map.class.isAssignableFrom(type) && cannotBeRefilled(type)) {
      return new MapSerializer() {
        @Override
        protected Map create(Kryo kryo, Input input, Class<Map> unused) {
          return new LinkedHashMap<>();
        }
      };
    }
    if (Collection.class.isAssignableFrom(type)
        && !EnumSet.class.isAssignableFrom(type)
        && cannotBeRefilled(type)) {
      return new CollectionSerializer() {
        @Override
        protected Collection create(Kryo kryo, Input input, Class<Collection> actual) {
          return Set.class.isAssignableFrom(actual) ? new LinkedHashSet<>() : new ArrayList<>();
        }
      };
    }
    return super.getDefaultSerializer(type);
  }

  /** Kryo would copy the fields, which the JDK's classes hide or mark as transient. */
  @Override
  protected Serializer newDefaultSerializer(Class type) {
    return isOfJdk(type) && Serializable.class.isAssignableFrom(type)
        ? javaSerialization()
        : super.newDefaultSerializer(type);
  }

  /** Views and immutable collections arrive as plain ones with the same content and order. */
  private static boolean cannotBeRefilled(Class<?> type) {
    return !Modifier.isPublic(type.getModifiers())
        || Arrays.stream(type.getDeclaredConstructors())
            .noneMatch(constructor -> constructor.getParameterCount() == 0);
  }

  private static boolean isOfJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static Serializer<Serializable> javaSerialization() {
    return serializer(
        (out, value) -> {
          byte[] bytes = SerializationUtils.serialize(value);
          out.writeInt(bytes.length, true);
          out.writeBytes(bytes);
        },
        in -> SerializationUtils.deserialize(in.readBytes(in.readInt(true))));
  }

  private static void writeDate(Output out, LocalDate date) {
    out.writeInt(date.getYear(), true);
    out.writeByte(date.getMonthValue());
    out.writeByte(date.getDayOfMonth());
  }

  private static LocalDate readDate(Input in) {
    return LocalDate.of(in.readInt(true), in.readByte(), in.readByte());
  }

  private static void writeTime(Output out, LocalTime time) {
    out.writeLong(time.toNanoOfDay(), true);
  }

  private static LocalTime readTime(Input in) {
    return LocalTime.ofNanoOfDay(in.readLong(true));
  }

  private static <T> Serializer<T> serializer(
      BiConsumer<Output, T> writer, Function<Input, T> reader) {
    return new Serializer<>() {
      @Override
      public void write(Kryo kryo, Output output, T value) {
        writer.accept(output, value);
      }

      @Override
      public T read(Kryo kryo, Input input, Class<T> type) {
        return reader.apply(input);
      }
    };
  }
}
