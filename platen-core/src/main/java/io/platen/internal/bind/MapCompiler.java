package io.platen.internal.bind;

import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Getter;
import io.platen.internal.row.Values;
import io.platen.schema.Schema;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles the making of maps from groups of fields. */
final class MapCompiler {
  /** More values than these are too much code for one method. */
  private static final int MOST_COLLECTED = 8;

  private MapCompiler() {}

  /** {@code typeName} goes first, if there is one. */
  static Getter valueMaps(Group group, @Nullable String typeName, boolean nested) {
    List<Entry> entries =
        entries(group, typeName, m -> getter(m.shape(), inner -> valueMaps(inner, null, true)));
    ValueMap.Keys keys = ValueMap.Keys.of(entries.stream().map(Entry::key).toList());
    Getter values = entries.size() <= MOST_COLLECTED ? collected(entries) : stored(entries, nested);
    return (cells, slot) ->
        new ValueMap(keys, (Object[]) Objects.requireNonNull(values.get(cells, slot)));
  }

  /** Makes the array after its values, so that storing them needs no work for the collector. */
  private static Getter collected(List<Entry> entries) {
    MethodHandle array =
        MethodHandles.identity(Object[].class).asCollector(Object[].class, entries.size());
    List<MethodHandle> values =
        entries.stream()
            .map(entry -> Handles.shifted(Handles.of(entry.value()), entry.slot()))
            .toList();
    return Handles.getter(Handles.calling(array, values));
  }

  private static Getter stored(List<Entry> entries, boolean nested) {
    List<Step<@Nullable Object[]>> steps = new ArrayList<>();
    for (Entry entry : entries) {
      steps.add(new Store(steps.size(), entry.value(), entry.slot()));
    }
    Step<@Nullable Object[]> fill = Steps.fuse(steps, nested);
    int size = entries.size();
    return (cells, slot) -> {
      @Nullable Object[] values = new Object[size];
      fill.run(cells, values, 0, slot);
      return values;
    };
  }

  static Getter hashMaps(Group group, @Nullable String typeName, boolean nested) {
    return hashMaps(group, typeName, nested, null);
  }

  /** {@code values} is null where each field has its own Java class. */
  static Getter hashMaps(
      Group group,
      @Nullable String typeName,
      boolean nested,
      @Nullable Function<Member, Getter> values) {
    Function<Member, Getter> own = m -> getter(m.shape(), inner -> hashMaps(inner, null, true));
    List<Entry> entries = entries(group, typeName, values == null ? own : values);
    Step<Map<String, @Nullable Object>> fill = Steps.fuse(entries, nested);
    int capacity = (int) Math.ceil(entries.size() / 0.75);
    return (cells, slot) -> {
      Map<String, @Nullable Object> map = new HashMap<>(capacity);
      fill.run(cells, map, 0, slot);
      return map;
    };
  }

  private static List<Entry> entries(
      Group group, @Nullable String typeName, Function<Member, Getter> values) {
    List<Entry> entries = new ArrayList<>();
    if (typeName != null) {
      entries.add(new Entry(Schema.TYPE_KEY, (cells, slot) -> typeName, 0));
    }
    for (Member member : group.valued()) {
      entries.add(new Entry(member.name(), values.apply(member), member.slot()));
    }
    return entries;
  }

  private static Getter getter(Shape shape, Function<Group, Getter> groups) {
    if (shape instanceof Repeat repeat) {
      return Lists.of(getter(repeat.item(), groups), repeat.item().slots());
    }
    return shape instanceof Field field ? Values.getter(field) : groups.apply((Group) shape);
  }

  private record Entry(String key, Getter value, int slot)
      implements Step<Map<String, @Nullable Object>> {
    @Override
    public void run(Cells cells, Map<String, @Nullable Object> map, int at, int base) {
      map.put(key, value.get(cells, base + slot));
    }
  }

  private record Store(int index, Getter value, int slot) implements Step<@Nullable Object[]> {
    @Override
    public void run(Cells cells, @Nullable Object[] values, int at, int base) {
      values[index] = value.get(cells, base + slot);
    }
  }
}
