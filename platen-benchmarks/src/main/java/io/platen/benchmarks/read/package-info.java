/** The contests of reading: from bytes to typed values, and of framing alone. */
@NullMarked
package io.platen.benchmarks.read;

import org.jspecify.annotations.NullMarked;
