/** Races Platen against its peers. A contender's results are checked before it is timed. */
@NullMarked
package io.platen.benchmarks;

import org.jspecify.annotations.NullMarked;
