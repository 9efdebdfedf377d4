/** Timing and checking whole processes: the command, and the programs that it races. */
@NullMarked
package io.platen.benchmarks.process;

import org.jspecify.annotations.NullMarked;
