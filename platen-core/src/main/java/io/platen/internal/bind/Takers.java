package io.platen.internal.bind;

import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Setter;
import io.platen.internal.text.Quoting;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compiles the steps that take a user's values into cells, and finds every mismatch first. A step's
 * object is never null, and its slots start out null.
 */
final class Takers {
  private final Schema schema;
  private final List<String> mismatches = new ArrayList<>();
  private final RecordType record;
  private final Conversions conversions;
  private boolean fillsAll = true;

  Takers(Schema schema, RecordType record, Conversions conversions) {
    this.schema = schema;
    this.record = record;
    this.conversions = conversions;
  }

  Step<Object> record(Class<?> given) {
    var whole = Site.of(record, conversions);
    return checked(given, group(record.layout().fields(), JavaType.of(given), whole));
  }

  /** Whether the steps give every slot a value or a null, so that none need be cleared first. */
  boolean fillsAll() {
    return fillsAll;
  }

  static boolean fitsExactly(Group group, Class<?> given) {
    List<String> names = List.copyOf(Accessors.of(JavaType.of(given)).keySet());
    return names.size() == group.valued().size() && Names.cover(group, names);
  }

  private Step<Object> checked(Class<?> given, Step<Object> step) {
    if (!mismatches.isEmpty()) {
      throw new IllegalArgumentException(
          given.getName() + " does not fit the schema: " + String.join("; ", mismatches));
    }
    return step;
  }

  private Step<Object> group(Group group, JavaType type, Site outer) {
    Class<?> given = type.raw();
    Site site = outer.within(given);
    List<Member> members = group.valued();
    if (Map.class.isAssignableFrom(given)) {
      fillsAll = false;
      return MapTaker.of(
          members,
          members.stream().map(m -> value(m.shape(), JavaType.OBJECT, site.of(m))).toList(),
          site.prefix(),
          site.isRecord() && schema.namesTypes());
    }
    Map<String, Accessors.Accessor> accessors = Accessors.of(type);
    List<String> names = List.copyOf(accessors.keySet());
    int[] pairs = Names.pair(Names.of(group), names);
    Names.pairFlags(pairs, Names.of(group), names);
    List<Step<Object>> steps = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (int i = 0; i < pairs.length; i++) {
      Member member = members.get(i);
      Accessors.Accessor accessor = pairs[i] < 0 ? null : accessors.remove(names.get(pairs[i]));
      if (accessor == null) {
        missing.add(Quoting.quote(site.of(member).path()));
      } else {
        steps.add(member(member, accessor, site.of(member)));
      }
    }
    fillsAll &= missing.isEmpty();
    // A class may have more than the record, or less. With both, a name is likely misspelt.
    if (!missing.isEmpty() && (!accessors.isEmpty() || steps.isEmpty())) {
      mismatches.add(
          given.getSimpleName()
              + " has no component, getter or public field for "
              + String.join(", ", missing)
              + (accessors.isEmpty() ? "" : ", while no field takes its " + accessors.keySet()));
    }
    return Steps.fuse(steps, !site.isRecord());
  }

  private Step<Object> member(Member member, Accessors.Accessor accessor, Site site) {
    JavaType type = accessor.type();
    Step<Object> value = value(member.shape(), type, site);
    if (value instanceof Plain plain && member.shape() instanceof Field field) {
      return MemberTakers.ofField(accessor.getter(), field, plain.setter(), member.slot());
    }
    fillsAll = false;
    return MemberTakers.ofShape(accessor.getter(), value, member.slot());
  }

  /** A value that its field takes as it is. */
  private record Plain(Setter setter) implements Step<Object> {
    @Override
    public void run(Cells cells, Object value, int at, int slot) {
      setter.set(cells, slot, value);
    }
  }

  private Step<Object> value(Shape shape, JavaType type, Site site) {
    String path = site.path();
    if (type.isOptional()) {
      Step<Object> present = value(shape, type.item(), site);
      return (cells, value, at, slot) ->
          ((Optional<?>) value).ifPresent(inner -> present.run(cells, inner, 0, slot));
    } else if (shape instanceof Field field) {
      return field(field, type, site);
    }
    fillsAll = false;
    Class<?> raw = type.raw();
    if (shape instanceof Repeat repeat) {
      boolean list = raw.isArray() || Collection.class.isAssignableFrom(raw);
      require(list || raw == Object.class, path, "a list", type);
      // Fillers have no slot, and so nothing to take.
      Step<Object> item =
          repeat.item().slots() > 0
              ? value(repeat.item(), type.item(), site.item())
              : (cells, value, at, slot) -> {};
      return new ListTaker(repeat, item, path);
    }
    return raw.isRecord() ? group((Group) shape, type, site) : anyGroup((Group) shape, site);
  }

  private Step<Object> field(Field field, JavaType type, Site site) {
    Setter setter = Setter.of(schema, field);
    Conversion conversion = site.conversion(type);
    String kind = TypeNames.withArticle(field.type());
    if (conversion == null) {
      require(setter.takes(type.boxed()), site.path(), kind, type);
      return new Plain(setter);
    }
    // A map's values are known only when they come.
    boolean fits = conversion.type().isAssignableFrom(type.boxed()) || type.raw() == Object.class;
    require(
        fits && conversion.write() != null && setter.takes(conversion.stored()),
        site.path(),
        kind,
        type);
    return (cells, value, at, slot) -> conversion.set(setter, cells, slot, value);
  }

  /** Where only the object itself can tell which class it has. */
  private Step<Object> anyGroup(Group group, Site site) {
    var steps = new GroupSteps(group, site);
    String path = site.path();
    return (cells, value, at, slot) -> {
      Class<?> given = value instanceof Map ? Map.class : value.getClass();
      if (given != Map.class && (given.isArray() || given.getName().startsWith("java."))) {
        ShapeFaults.noGroup(cells, path);
      } else {
        steps.of(given).run(cells, value, 0, slot);
      }
    };
  }

  private record ClassStep(Class<?> from, Step<Object> step) {}

  /** A group's step for each class. The schema's store holds them, so that no class is pinned. */
  private final class GroupSteps {
    private final Group group;
    private final Site site;

    /** Its key in the store, which is quicker to compare than a group. */
    private final Object name = new Object();

    /** Threads may race for it, which only costs a look-up. */
    private volatile WeakReference<ClassStep> last = new WeakReference<>(null);

    GroupSteps(Group group, Site site) {
      this.group = group;
      this.site = site;
    }

    Step<Object> of(Class<?> given) {
      ClassStep known = last.get();
      if (known == null || known.from() != given) {
        known = conversions.code(name, given, () -> compile(given));
        last = new WeakReference<>(known);
      }
      return known.step();
    }

    private ClassStep compile(Class<?> given) {
      var takers = new Takers(schema, record, conversions);
      return new ClassStep(
          given, takers.checked(given, takers.group(group, JavaType.of(given), site)));
    }
  }

  private void require(boolean suits, String path, String kind, JavaType type) {
    if (!suits) {
      mismatches.add("field \"" + path + "\" is " + kind + ", and cannot take " + type);
    }
  }
}
