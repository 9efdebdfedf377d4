/**
 * Carries tuples between containers. The engine's own codec fails on Java records, {@code
 * java.time} and classes with no default constructor; {@link io.platen.apex.stream.TuplePort} does
 * not.
 */
@NullMarked
package io.platen.apex.stream;

import org.jspecify.annotations.NullMarked;
