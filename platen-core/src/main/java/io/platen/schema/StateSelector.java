package io.platen.schema;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Your own code for choosing a record's state, called wherever the schema allows more than one.
 * Where a schema has no "states", its record types are the states.
 *
 * <p>The result must depend only on the argument: the selector may be called more than once for a
 * record, on several threads, and again after a restart.
 */
@FunctionalInterface
public interface StateSelector {
  /** The name of the record's state; null if it is unknown. */
  @Nullable String select(Question record);

  /** Receives the selector's properties, where an operator creates it. */
  default void configure(Map<String, String> properties) {}

  /** The record that is about to be read. It is valid only during the call. */
  interface Question {
    /** The state of the record before; null for the first. */
    @Nullable String previousState();

    /** The state that Platen would choose from the schema alone; null if none fits. */
    @Nullable String standardChoice();

    /**
     * The record's bytes. Where its length depends on the answer, they are as many as the longest
     * type takes, and so may reach into later records.
     */
    byte[] bytes();

    /** The same, as text. */
    String text();
  }
}
