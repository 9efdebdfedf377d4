/** Seeded workloads: a layout, its file, and the values that every contender must find in it. */
@NullMarked
package io.platen.benchmarks.data;

import org.jspecify.annotations.NullMarked;
