package io.platen.apex.state;

/** A user's class, which a checkpoint holds by name. */
public final class StoredClass {
  private StoredClass() {}

  public static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the class " + name + " is not on the class path", e);
    }
  }
}
