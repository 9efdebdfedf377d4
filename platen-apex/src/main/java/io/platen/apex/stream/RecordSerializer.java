package io.platen.apex.stream;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Writes a Java record's fields, and reads them back through its canonical constructor. */
final class RecordSerializer extends Serializer<Object> {
  private final Field[] fields;
  private final Constructor<?> constructor;

  RecordSerializer(Class<?> type) {
    RecordComponent[] components = type.getRecordComponents();
    fields = new Field[components.length];
    try {
      for (int i = 0; i < fields.length; i++) {
        fields[i] = type.getDeclaredField(components[i].getName());
      }
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(fields).map(Field::getType).toArray(Class<?>[]::new));
    } catch (ReflectiveOperationException e) {
      throw new KryoException(e);
    }
    AccessibleObject.setAccessible(fields, true);
    constructor.setAccessible(true);
  }

  @Override
  public void write(Kryo kryo, Output output, Object record) {
    try {
      for (Field field : fields) {
        kryo.writeClassAndObject(output, field.get(record));
      }
    } catch (IllegalAccessException e) {
      throw new KryoException(e);
    }
  }

  @Override
  public Object read(Kryo kryo, Input input, Class<Object> type) {
    Object[] values = new Object[fields.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = kryo.readClassAndObject(input);
    }
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new KryoException("cannot rebuild a " + type.getName(), e);
    }
  }
}
