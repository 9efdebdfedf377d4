package io.platen.compile;

import io.platen.row.Cells;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * A step that is never inlined. The JIT compiler would inline a rare path once a few records had
 * taken it, and have no budget left for the usual paths of the later fields.
 */
public final class Aside implements Step<Object> {
  private static final MethodType RUN =
      MethodType.methodType(void.class, Cells.class, Object.class, int.class, int.class);

  /** The field of an ordinary class is no constant, which is what hides the method. */
  private final MethodHandle method;

  /**
   * For a static method of the class that owns {@code lookup}, with the parameters of {@link #run}.
   */
  public Aside(MethodHandles.Lookup lookup, String name) {
    try {
      method = lookup.findStatic(lookup.lookupClass(), name, RUN);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  @Override
  public void run(Cells cells, Object other, int at, int slot) {
    try {
      method.invokeExact(cells, other, at, slot);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new LinkageError("a step threw a checked exception", e);
    }
  }
}
