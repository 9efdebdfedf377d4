/** Writing, from POJOs to bytes. */
@NullMarked
package io.platen.benchmarks.write;

import org.jspecify.annotations.NullMarked;
