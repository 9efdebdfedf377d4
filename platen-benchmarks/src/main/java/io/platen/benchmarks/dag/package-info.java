/** Whole applications on the embedded engine, from the start of a JVM to its end. */
@NullMarked
package io.platen.benchmarks.dag;

import org.jspecify.annotations.NullMarked;
