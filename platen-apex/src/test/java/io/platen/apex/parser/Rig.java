package io.platen.apex.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.datatorrent.api.Sink;
import com.datatorrent.lib.util.KeyValPair;
import io.platen.apex.FixedWidthParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A parser with a list on each port, driven as users' unit tests drive Malhar's. */
final class Rig {
  final FixedWidthParser parser;
  final List<Object> objects = new ArrayList<>();
  final List<Map<String, Object>> maps = new ArrayList<>();
  final List<KeyValPair<String, String>> errors = new ArrayList<>();

  Rig(FixedWidthParser parser) {
    this.parser = parser;
    parser.out.setSink(sink(objects::add));
    parser.parsedOutput.setSink(Rig.<Map<String, Object>>sink(maps::add));
    parser.err.setSink(Rig.<KeyValPair<String, String>>sink(errors::add));
    parser.setup(null);
    parser.activate(null);
    parser.beginWindow(0);
  }

  static Rig of(String schema, Class<?> target) {
    var parser = new FixedWidthParser();
    parser.setJsonSchema(schema);
    parser.setClazz(target);
    return new Rig(parser);
  }

  /** A schema of these fields, and no class. */
  static Rig fields(String fields) {
    return of(schema(fields), null);
  }

  /** A schema whose one field, {@code v}, has these further keys. */
  static Rig field(String keys) {
    return fields("{name:'v'," + keys + "}");
  }

  static String schema(String fields) {
    return "{fields:[" + fields + "]}";
  }

  @SuppressWarnings("unchecked") // The caller knows its port's type.
  static <T> Sink<Object> sink(Consumer<T> consumer) {
    return new Sink<>() {
      @Override
      public void put(Object tuple) {
        consumer.accept((T) tuple);
      }

      @Override
      public int getCount(boolean reset) {
        return 0;
      }
    };
  }

  /** Sends one tuple, after which the lists hold what came of it alone. */
  Rig send(byte[] tuple) {
    List.of(objects, maps, errors).forEach(List::clear);
    parser.in.process(tuple);
    return this;
  }

  Rig send(String tuple) {
    return send(tuple.getBytes(UTF_8));
  }

  Map<String, Object> map(String tuple) {
    send(tuple);
    assertThat(errors).isEmpty();
    assertThat(maps).hasSize(1);
    return maps.get(0);
  }

  Object value(String tuple) {
    return map(tuple).get("v");
  }

  Object object(String tuple) {
    map(tuple);
    assertThat(objects).hasSize(1);
    return objects.get(0);
  }

  String reason(String tuple) {
    String reason = send(tuple).reason();
    assertThat(errors.get(0).getKey()).isEqualTo(tuple);
    return reason;
  }

  String reason() {
    assertThat(maps).isEmpty();
    assertThat(objects).isEmpty();
    assertThat(errors).hasSize(1);
    return errors.get(0).getValue();
  }
}
