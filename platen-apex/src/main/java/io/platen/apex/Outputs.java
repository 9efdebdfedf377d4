package io.platen.apex;

import io.platen.apex.state.StoredClass;
import io.platen.apex.stream.TuplePort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An operator's ports of objects, each with the class that its {@code TUPLE_CLASS} names. */
final class Outputs {
  private final List<TuplePort<Object>> numbered = new ArrayList<>();
  private final Map<TuplePort<?>, String> classNames = new HashMap<>();

  TuplePort<Object> port() {
    List<TuplePort<Object>> made = new ArrayList<>();
    made.add(RowPorts.objectPort(name -> classNames.put(made.get(0), name)));
    return made.get(0);
  }

  /** A port with the next number, from 1. */
  TuplePort<Object> numbered() {
    numbered.add(port());
    return get(count());
  }

  int count() {
    return numbered.size();
  }

  TuplePort<Object> get(int number) {
    if (number < 1 || number > numbered.size()) {
      throw new IllegalArgumentException(
          "the output ports have the numbers 1 to " + count() + ", not " + number);
    }
    return numbered.get(number - 1);
  }

  /** {@code Map} where the port names no class. */
  Class<?> classOf(TuplePort<?> port) {
    String name = classNames.get(port);
    return name == null ? Map.class : StoredClass.load(name);
  }
}
