package io.platen.internal.bind;

import io.platen.internal.row.Cells;
import io.platen.internal.row.Getter;
import io.platen.internal.row.Values;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Member;
import java.util.List;

/** Method handles and reflection, as binding needs them. */
final class Handles {
  private static final MethodType GETS =
      MethodType.methodType(Object.class, Cells.class, int.class);

  private Handles() {}

  /** The method of {@link Values} with this name and result. */
  static MethodHandle value(String name, Class<?> result) {
    try {
      return MethodHandles.lookup().findStatic(Values.class, name, GETS.changeReturnType(result));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  static MethodHandle of(Getter getter) {
    try {
      return MethodHandles.lookup().findVirtual(Getter.class, "get", GETS).bindTo(getter);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Getter.get", e);
    }
  }

  static Getter getter(MethodHandle handle) {
    MethodHandle exact = handle.asType(GETS);
    return (cells, slot) -> {
      try {
        return (Object) exact.invokeExact(cells, slot);
      } catch (Throwable thrown) {
        Construction.refuse(cells, "a list", thrown);
        return null;
      }
    };
  }

  /** The same value, {@code by} slots on. */
  static MethodHandle shifted(MethodHandle value, int by) {
    try {
      MethodHandle sum =
          MethodHandles.lookup()
              .findStatic(
                  Integer.class, "sum", MethodType.methodType(int.class, int.class, int.class));
      return MethodHandles.filterArguments(value, 1, MethodHandles.insertArguments(sum, 0, by));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Integer.sum", e);
    }
  }

  /** Takes a handle's arguments from values, so that it too goes from {@code (Cells, int slot)}. */
  static MethodHandle calling(MethodHandle target, List<MethodHandle> values) {
    MethodHandle call = MethodHandles.dropArguments(target, values.size(), Cells.class, int.class);
    for (int i = values.size() - 1; i >= 0; i--) {
      MethodType gets = GETS.changeReturnType(target.type().parameterType(i));
      call = MethodHandles.foldArguments(call, i, values.get(i).asType(gets));
    }
    return call;
  }

  static MethodHandle constructor(Constructor<?> constructor) throws IllegalAccessException {
    open(constructor);
    return MethodHandles.lookup().unreflectConstructor(constructor).asFixedArity();
  }

  /** Makes a member of a user's class accessible, or says what its module must declare. */
  static void open(Member member) {
    if (!((AccessibleObject) member).trySetAccessible()) {
      Class<?> owner = member.getDeclaringClass();
      Module platen = Handles.class.getModule();
      throw new InaccessibleObjectException(
          "the module %s must declare \"opens %s%s;\""
              .formatted(
                  owner.getModule().getName(),
                  owner.getPackageName(),
                  platen.isNamed() ? " to " + platen.getName() : ""));
    }
  }
}
