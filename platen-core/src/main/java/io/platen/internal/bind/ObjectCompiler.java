package io.platen.internal.bind;

import io.platen.internal.compile.Step;
import io.platen.internal.compile.Steps;
import io.platen.internal.compile.Template;
import io.platen.internal.layout.Field;
import io.platen.internal.layout.Group;
import io.platen.internal.layout.Member;
import io.platen.internal.layout.Repeat;
import io.platen.internal.layout.Shape;
import io.platen.internal.layout.TypeNames;
import io.platen.internal.row.Cells;
import io.platen.internal.row.Fault;
import io.platen.internal.row.Getter;
import io.platen.schema.RecordType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles the making of a user's class from a group of fields, and finds every mismatch first. */
final class ObjectCompiler {
  private static final MethodType MAKES =
      MethodType.methodType(Object.class, Cells.class, int.class);
  private static final MethodType ASSIGNS =
      MethodType.methodType(void.class, Object.class, Cells.class, int.class);

  private final Conversions conversions;
  private final RecordType record;
  private final boolean skipsBlanks;
  private final List<String> mismatches = new ArrayList<>();
  private List<Constant> constants = List.of();

  ObjectCompiler(Conversions conversions, RecordType record, boolean skipsBlanks) {
    this.conversions = conversions;
    this.record = record;
    this.skipsBlanks = skipsBlanks;
  }

  Getter compile(Mapping mapping, Class<?> target) {
    constants = mapping.constants;
    return compile(mapping.fields, target);
  }

  Getter compile(Group fields, Class<?> given) {
    Class<?> target =
        JavaType.choices(given).contains(given)
            ? given
            : new ClassNames(conversions.schema()).choose(given, record);
    Getter getter = group(fields, JavaType.of(target), Site.of(record, conversions));
    if (!mismatches.isEmpty()) {
      throw new IllegalArgumentException(
          target.getName() + " does not fit the schema: " + String.join("; ", mismatches));
    }
    return getter;
  }

  private Getter group(Group group, JavaType type, Site site) {
    Class<?> target = type.raw();
    if (target.isAssignableFrom(HashMap.class)) {
      return maps(group, type, site);
    }
    try {
      Construction plan = construction(group, type, site.within(target));
      return Template.instantiate(ObjectGetter.class, Getter.class, plan);
    } catch (InstantiationException e) {
      mismatches.add(target.getName() + " " + e.getMessage());
    } catch (IllegalAccessException | java.lang.reflect.InaccessibleObjectException e) {
      mismatches.add(target.getName() + " cannot be reached: " + e.getMessage());
    }
    return (cells, slot) -> null;
  }

  private Getter maps(Group group, JavaType type, Site site) {
    String name = site.isRecord() ? Binders.typeName(conversions.schema(), record) : null;
    JavaType values = type.resolve(Map.class.getTypeParameters()[1]);
    Getter maps =
        MapCompiler.hashMaps(
            group,
            name,
            !site.isRecord(),
            values.equals(JavaType.OBJECT) && !site.conversions().hasFields()
                ? null
                : member -> Handles.getter(value(member.shape(), values, site.of(member))));
    return constantsAt(site).isEmpty() ? maps : withConstants(maps, constants);
  }

  /** Each field and constant goes to a parameter of the constructor, or else to a property. */
  private Construction construction(Group group, JavaType type, Site site)
      throws InstantiationException, IllegalAccessException {
    List<Member> members = group.valued();
    List<String> inputs = new ArrayList<>(Names.of(group));
    constantsAt(site).forEach(constant -> inputs.add(constant.name()));
    Creator creator = Creator.of(type, inputs);
    String className = type.raw().getSimpleName();
    int parameters = creator.parameters().size();
    MethodHandle[] arguments = new MethodHandle[parameters];
    List<Step<Cells>> checks = new ArrayList<>();
    List<Step<Object>> assignments = new ArrayList<>();
    int[] pairs = Names.pair(inputs, creator.names(), site::generatedNames);
    for (int i = 0; i < pairs.length; i++) {
      int index = pairs[i];
      Member member = i < members.size() ? members.get(i) : null;
      Constant constant = member == null ? constants.get(i - members.size()) : null;
      if (index < 0) {
        mismatches.add(
            constant != null
                ? noPlaceFor(constant, className)
                : "%s has no %s for field \"%s\""
                    .formatted(className, creator.wording(), site.prefix() + inputs.get(i)));
        continue;
      }
      Properties.Property property =
          index < parameters
              ? null
              : creator.property(index, to -> rank(member, constant, to, site));
      JavaType to = property == null ? creator.parameters().get(index) : property.type();
      MethodHandle value =
          member == null
              ? constant(Objects.requireNonNull(constant), to, className)
              : value(member.shape(), to, site.of(member));
      int slot = member == null ? 0 : member.slot();
      Fault ifNull = member != null && to.raw().isPrimitive() ? Targets.nullFault(to.raw()) : null;
      if (property == null) {
        arguments[index] = Handles.shifted(value, slot);
        if (ifNull != null) {
          checks.add(new NotNull(slot, ifNull));
        }
      } else {
        MethodHandle setter = property.setter();
        MethodHandle typed = value.asType(MAKES.changeReturnType(setter.type().parameterType(1)));
        boolean skips =
            skipsBlanks && member != null && member.shape() instanceof Field && !to.isOptional();
        MethodHandle assign = MethodHandles.collectArguments(setter, 1, typed).asType(ASSIGNS);
        assignments.add(new Assign(assign, slot, skips, ifNull, className));
      }
    }
    return new Construction(
        className,
        Steps.fuse(checks, !site.isRecord()),
        create(creator, arguments),
        Steps.fuse(assignments, !site.isRecord()));
  }

  private MethodHandle create(Creator creator, @Nullable MethodHandle[] arguments) {
    List<MethodHandle> values = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      JavaType type = creator.parameters().get(i);
      if (arguments[i] == null && type.raw().isPrimitive()) {
        mismatches.add(
            "no field gives the " + type + " component \"" + creator.names().get(i) + "\" a value");
      }
      MethodType makes = MAKES.changeReturnType(creator.handle().type().parameterType(i));
      MethodHandle absent =
          type.isOptional() ? giving(Optional.empty(), Optional.class) : MethodHandles.empty(makes);
      values.add(Objects.requireNonNullElse(arguments[i], absent));
    }
    return Handles.calling(creator.handle(), values).asType(MAKES);
  }

  private List<Constant> constantsAt(Site site) {
    return site.isRecord() ? constants : List.of();
  }

  @SuppressWarnings("unchecked") // The getter makes nothing else.
  private static Getter withConstants(Getter maps, List<Constant> constants) {
    return (cells, slot) -> {
      var map = (HashMap<String, Object>) Objects.requireNonNull(maps.get(cells, slot));
      constants.forEach(constant -> map.put(constant.name(), constant.value()));
      return map;
    };
  }

  private static MethodHandle giving(Object value, Class<?> type) {
    return MethodHandles.dropArguments(
        MethodHandles.constant(type, value), 0, Cells.class, int.class);
  }

  private MethodHandle constant(Constant constant, JavaType type, String className) {
    Object value = constant.as(type.raw());
    if (value == null) {
      mismatches.add(noPlaceFor(constant, className));
      return MethodHandles.empty(MAKES.changeReturnType(type.raw()));
    }
    return giving(value, type.raw());
  }

  private static String noPlaceFor(Constant constant, String className) {
    return "%s has no member \"%s\" that can hold the constant %s"
        .formatted(className, constant.name(), constant.value());
  }

  /** Of overloaded setters, one that takes the value as it is goes before one that converts it. */
  private static int rank(
      @Nullable Member member, @Nullable Constant constant, JavaType type, Site site) {
    if (member == null) {
      return Objects.requireNonNull(constant).as(type.raw()) != null ? 0 : 2;
    } else if (!(member.shape() instanceof Field field)
        || Targets.handle(field, type.raw()) != null) {
      return 0;
    } else {
      return field(field, type, site.of(member)) != null ? 1 : 2;
    }
  }

  private static @Nullable MethodHandle field(Field field, JavaType type, Site site) {
    Conversion conversion = site.conversion(type);
    return conversion == null ? Targets.handle(field, type.raw()) : conversion.handle(field, type);
  }

  /** A handle from {@code (Cells, int slot)} to the value, or to a zero after a mismatch. */
  private MethodHandle value(Shape shape, JavaType type, Site site) {
    Class<?> raw = type.raw();
    MethodHandle handle;
    if (type.isOptional()) {
      Getter present = Handles.getter(value(shape, type.item(), site));
      handle = Handles.of((cells, slot) -> Optional.ofNullable(present.get(cells, slot)));
    } else if (shape instanceof Field field) {
      handle = field(field, type, site);
    } else if (shape instanceof Repeat repeat) {
      handle = repeat(repeat, type, site);
    } else {
      handle = raw.isPrimitive() ? null : Handles.of(group((Group) shape, type, site));
    }
    if (handle == null) {
      String kind =
          shape instanceof Field field
              ? TypeNames.withArticle(field.type())
              : shape instanceof Repeat ? "a list" : "a group";
      mismatches.add(
          "field \""
              + site.path()
              + "\" is "
              + kind
              + ", which "
              + type
              + " cannot hold without loss");
      return MethodHandles.empty(MAKES.changeReturnType(raw));
    }
    return handle;
  }

  private @Nullable MethodHandle repeat(Repeat repeat, JavaType type, Site site) {
    Class<?> raw = type.raw();
    if (!raw.isArray() && !raw.isAssignableFrom(ArrayList.class)) {
      return null;
    }
    // Fillers have no slot, and so no value.
    Getter item =
        repeat.item().slots() == 0
            ? (cells, slot) -> null
            : Handles.getter(value(repeat.item(), type.item(), site.item()));
    return Handles.of(
        raw.isArray()
            ? new ArrayGetter(item, repeat.item().slots(), raw.getComponentType())
            : Lists.of(item, repeat.item().slots()));
  }
}
